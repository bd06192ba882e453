//! Moves each tournament's entrants and pairings out of its `state` column and into rows.
//!
//! A game that scored in a tournament without being played used to be stored as aborted. It gets
//! the result that the table has.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::{Ending, GameId, Moment, PlayerId, TournamentId, Unrated};
use crate::rules::Side;
use crate::store::{Result, Store, Tx, from_json, to_json};
use crate::tournament::{Entrant, Format, Pairing, Plan, Score, State};

#[derive(Deserialize)]
struct OldState {
    entrants: Vec<OldEntrant>,
    pairings: Vec<OldPairing>,
    #[serde(flatten)]
    rest: State,
}

#[derive(Deserialize)]
struct OldEntrant {
    player: PlayerId,
    rating: i64,
    withdrawn: bool,
    free_since: Moment,
}

#[derive(Deserialize)]
struct OldPairing {
    round: u32,
    first: usize,
    second: Option<usize>,
    game: Option<GameId>,
    earlier_game: Option<GameId>,
    score: Option<Score>,
}

#[derive(sqlx::FromRow)]
struct TournamentRow {
    plan: String,
    state: String,
}

#[derive(sqlx::FromRow)]
struct GameRow {
    white: PlayerId,
    state: String,
}

pub(super) async fn run(store: &Store) -> Result<()> {
    let ids: Vec<TournamentId> = sqlx::query_scalar("SELECT id FROM tournaments")
        .fetch_all(store.read().await?.db())
        .await?;
    for id in ids {
        let mut tx = store.begin().await?;
        convert(&mut tx, id).await?;
        tx.commit().await?;
    }
    Ok(())
}

async fn convert(tx: &mut Tx, id: TournamentId) -> Result<()> {
    let sql = locking!(
        tx,
        "SELECT plan, state FROM tournaments WHERE id = $1 AND state LIKE '%\"entrants\"%'",
        "FOR UPDATE"
    );
    let query = sqlx::query_as::<_, TournamentRow>(sql).bind(id);
    let Some(row) = query.fetch_optional(tx.db()).await? else {
        return Ok(());
    };
    let (plan, old): (Plan, OldState) = (from_json(&row.plan)?, from_json(&row.state)?);
    let entrant = |old: OldEntrant| Entrant {
        withdrawn: old.withdrawn,
        free_since: old.free_since,
        ..Entrant::new(old.player, old.rating)
    };
    let mut entrants: Vec<_> = old.entrants.into_iter().map(entrant).collect();
    let mut state = old.rest;
    for old in old.pairings {
        let pairing = Pairing {
            number: state.pairings_made,
            round: old.round,
            first: old.first,
            second: old.second,
            game: old.game,
            earlier_game: old.earlier_game,
            score: old.score,
        };
        state.pairings_made += 1;
        for (seat, entrant) in pairing.entrants().enumerate() {
            entrants[entrant].count(&pairing, seat);
        }
        tx.pairings().save(id, &pairing).await?;
        if plan.format == Format::Arena {
            tx.pairings().add_arena_points(id, &pairing).await?;
        }
        for game in pairing.games() {
            tx.places().inherit(game, id.into()).await?;
        }
        if let Some((game, score)) = pairing
            .game
            .zip(pairing.score.filter(|score| !score.played))
        {
            give_result(tx, game, entrants[pairing.first].player, score).await?;
        }
    }
    for (number, entrant) in entrants.iter().enumerate() {
        tx.entrants().save(id, number, entrant).await?;
    }
    let query = sqlx::query("UPDATE tournaments SET state = $2 WHERE id = $1");
    query
        .bind(id)
        .bind(to_json(&state))
        .execute(tx.db())
        .await?;
    Ok(())
}

/// `first` is the player whose points stand first in the score.
async fn give_result(tx: &mut Tx, game: GameId, first: PlayerId, score: Score) -> Result<()> {
    let sql = "SELECT white, state FROM games WHERE id = $1 AND result = 'aborted'";
    let query = sqlx::query_as::<_, GameRow>(sql).bind(game);
    let Some(row) = query.fetch_optional(tx.db()).await? else {
        return Ok(());
    };
    let (ending, result) = match score.points[usize::from(row.white != first)] {
        2 => (Ending::Forfeited(Side::Black), "white"),
        0 => (Ending::Forfeited(Side::White), "black"),
        _ => (Ending::DrawAgreed, "draw"),
    };
    let mut state: Value = from_json(&row.state)?;
    (state["ending"], state["unrated"]) = (json!(ending), json!(Unrated::Unplayed));
    let query =
        sqlx::query("UPDATE games SET state = $2, result = $3, is_listed = 1 WHERE id = $1");
    let query = query.bind(game).bind(to_json(&state)).bind(result);
    query.execute(tx.db()).await?;
    let Some((game, outcome)) = tx.games().get(game).await?.zip(ending.outcome()) else {
        return Ok(());
    };
    for (side, player) in Side::BOTH.into_iter().zip(game.players()) {
        if tx.players().get(player).await?.account.is_some() {
            tx.tallies().add(&game, side, outcome).await?;
        }
    }
    Ok(())
}
