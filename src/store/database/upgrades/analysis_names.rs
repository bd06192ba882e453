//! Takes players' names out of the analyses of games that were played here, which once copied them.
//!
//! Such an analysis did not record its game. It is linked to a finished game whose moves are all in
//! its tree, and whose players have the names in its tags or have erased their data since.

use std::collections::HashMap;

use crate::blocking::off_thread;
use crate::game::{AnalysisId, GameId, PlayerId};
use crate::model::Analysis;
use crate::notation::pdn::{self, AnnotatedGame, NodeId};
use crate::notation::{read_move, write_fen};
use crate::store::{Result, Store};

#[derive(sqlx::FromRow)]
struct Candidate {
    id: GameId,
    moves: String,
    /// `None` for the bot, and empty for an erased player.
    white: Option<String>,
    black: Option<String>,
}

pub(super) async fn run(store: &Store) -> Result<()> {
    let mut tx = store.read().await?;
    let sql = r#"SELECT id FROM analyses WHERE played IS NULL AND pdn LIKE '%[White "%'"#;
    let ids: Vec<AnalysisId> = sqlx::query_scalar(sql).fetch_all(tx.db()).await?;
    if ids.is_empty() {
        return Ok(());
    }
    let players: Vec<(String, PlayerId)> = sqlx::query_as("SELECT name, id FROM players")
        .fetch_all(tx.db())
        .await?;
    drop(tx);
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (name, id) in players {
        by_name.entry(key(&name)).or_default().push(id);
    }
    for id in ids {
        let Some(mut analysis) = store.read().await?.analyses().get(id).await? else {
            continue;
        };
        let Some(played) = find_game(store, &analysis, &by_name).await? else {
            continue;
        };
        analysis.game.tags.clear();
        let text = off_thread(move || pdn::write_annotated(&analysis.game)).await;
        let mut tx = store.begin().await?;
        sqlx::query("UPDATE analyses SET played = $2, pdn = $3, title = '' WHERE id = $1 AND played IS NULL")
            .bind(id)
            .bind(played)
            .bind(text)
            .execute(tx.db())
            .await?;
        tx.commit().await?;
    }
    Ok(())
}

/// A name without its punctuation, some of which a PDN tag changes.
fn key(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric(), "")
}

async fn find_game(
    store: &Store,
    analysis: &Analysis,
    by_name: &HashMap<String, Vec<PlayerId>>,
) -> Result<Option<GameId>> {
    let game = &analysis.game;
    // Any other event is that of an uploaded game.
    if (game.tag("Event")).is_some_and(|event| !["Damka", "?", ""].contains(&event)) {
        return Ok(None);
    }
    let names = ["White", "Black"].map(|tag| key(game.tag(tag).unwrap_or_default()));
    // Both players may be gone, or one may have faced the bot: the empty name finds the erased.
    let mut players = vec![analysis.owner];
    for name in [&names[0], &names[1], ""] {
        players.extend(by_name.get(name).into_iter().flatten());
    }
    let start = game.tree.start();
    for player in players {
        let candidates: Vec<Candidate> = sqlx::query_as(
            "SELECT id, moves, (SELECT name FROM players WHERE players.id = games.white) AS white,
                 (SELECT name FROM players WHERE players.id = games.black) AS black
             FROM games WHERE (games.white = $1 OR games.black = $1) AND result IS NOT NULL
             AND variant = $2 AND start = $3 AND id < $4 ORDER BY LENGTH(moves) DESC, id DESC",
        )
        .bind(player)
        .bind(start.variant())
        .bind(write_fen(&start))
        .bind(analysis.id)
        .fetch_all(store.read().await?.db())
        .await?;
        let fits = |candidate: &&Candidate| {
            let seats = [&candidate.white, &candidate.black].into_iter();
            let is_named = |(seat, tag): (&Option<String>, &String)| {
                (seat.as_deref()).is_none_or(|name| name.is_empty() || key(name) == *tag)
            };
            seats.zip(&names).all(is_named) && has_line(game, &candidate.moves)
        };
        if let Some(found) = candidates.iter().find(fits) {
            return Ok(Some(found.id));
        }
    }
    Ok(None)
}

fn has_line(game: &AnnotatedGame, moves: &str) -> bool {
    let tree = &game.tree;
    let step = |node, text| tree.child(node, read_move(&tree.position(node), text).ok()?);
    let end = moves.split_ascii_whitespace().try_fold(NodeId::ROOT, step);
    end.is_some_and(|end| end != NodeId::ROOT || tree.is_empty())
}
