//! Taking a tournament's next step: its start, a round and its games, or its end.

use std::collections::HashMap;

use super::{Locked, entries, schedule, tables};
use crate::blocking::off_thread;
use crate::game::{Fixture, Game, PlayerId, Seat, Series, Terms, TournamentId};
use crate::service::play::new_games;
use crate::service::play::{ballots, seeks};
use crate::service::{GameService, Transaction};
use crate::store::Result;
use crate::tournament::{Absence, Draw, Pairing, Past, Tournament};

/// Takes the step that is due, if there is one. The pairs are searched for on another thread, and
/// before the write transaction begins. If the field changes meanwhile, the step stays due.
pub(crate) async fn advance(service: &GameService, id: TournamentId) -> Result<()> {
    if let Some(draw) = draw(service, id).await? {
        apply(service, id, draw).await?;
    }
    schedule::keep(service, id).await
}

pub(super) async fn draw(service: &GameService, id: TournamentId) -> Result<Option<Draw>> {
    let mut tx = service.read().await?;
    let now = tx.wall_clock();
    let found = tx.db.tournaments().get(id).await?;
    let Some(tournament) = found.filter(|tournament| tournament.is_due(now)) else {
        return Ok(None);
    };
    let absences = absences(&mut tx, &tournament).await?;
    let past = match tournament.draw_needs_the_past(now) {
        true => tables::past(&mut tx, &tournament, usize::MAX).await?,
        false => Past::Pairings(Vec::new()),
    };
    drop(tx);
    Ok(Some(
        off_thread(move || tournament.draw(&absences, &past, now)).await,
    ))
}

pub(super) async fn apply(service: &GameService, id: TournamentId, draw: Draw) -> Result<()> {
    let mut tx = service.begin().await?;
    let Some(mut tournament) = Locked::new(&mut tx, id).await? else {
        return Ok(());
    };
    let absences = absences(&mut tx, &tournament).await?;
    let Some(ready) = tournament.advance(draw, &absences) else {
        return Ok(());
    };
    let mut games = Vec::new();
    for index in ready {
        let Some(game) = start_game(&mut tx, &tournament, &tournament.pairings[index]).await?
        else {
            return Ok(());
        };
        tournament.pairings[index].game = Some(game.id);
        games.push(game);
    }
    let is_time_up = (tournament.state.ends_at).is_some_and(|end| end <= tx.wall_clock());
    match tournament.has_changed() || is_time_up {
        true => tournament.save(&mut tx, &games).await?,
        false => tournament.save_quietly(&mut tx).await?,
    }
    tx.commit().await
}

async fn absences(
    tx: &mut Transaction,
    tournament: &Tournament,
) -> Result<HashMap<PlayerId, Absence>> {
    let mut absences = HashMap::new();
    for player in tournament.idle_players() {
        if !entries::can_reach(tx, tournament.id, player).await? {
            absences.insert(player, Absence::Unreachable);
        } else if tournament.plan.is_live() && tx.db.games().has_live_game(player).await? {
            absences.insert(player, Absence::InAnotherGame);
        }
    }
    Ok(absences)
}

/// Gives nothing if another process has just started a live game for one of the players.
async fn start_game(
    tx: &mut Transaction,
    tournament: &Tournament,
    pairing: &Pairing,
) -> Result<Option<Game>> {
    let plan = tournament.plan;
    let players: Vec<_> = pairing.entrants().map(|at| tournament.player(at)).collect();
    for &player in &players {
        if plan.is_live() && seeks::is_taken(tx, player).await? {
            return Ok(None);
        }
    }
    let terms = Terms {
        start: plan.variant.start(),
        side: plan.variant.first_mover(),
        clock: Some(plan.clock),
        is_balloted: plan.is_balloted,
        is_casual: plan.is_casual,
    };
    let [first, second] = [0, 1].map(|seat| Seat::Player(players[seat]));
    let mut game = ballots::new_game(&terms, first, second, tx.now());
    game.state.series = plan.is_balloted.then(|| Series::of(2));
    game.state.fixture = Some(Fixture {
        tournament: tournament.id,
        round: pairing.round,
    });
    game.state.is_followed = true;
    new_games::add_to_event(tx, &mut game).await?;
    tx.db
        .places()
        .inherit(game.id, tournament.id.into())
        .await?;
    Ok(Some(game))
}
