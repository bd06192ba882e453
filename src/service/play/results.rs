//! What a finished game means beyond its ratings: a tournament's table, a match's next game, or a
//! pupil's progress.

use super::ballots;
use super::new_games;
use crate::game::{Ending, Game, Outcome, PlayerId};
use crate::rules::Side;
use crate::service::clubs::homework_tasks;
use crate::service::events::tournaments::Locked;
use crate::service::people::sharing;
use crate::service::study::insights;
use crate::service::{Change, Transaction};
use crate::store::Result;
use crate::tournament::Score;

pub(in crate::service) async fn follow_up(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    insights::queue::add(tx, game).await?;
    if let Some(drill) = game
        .state
        .drill
        .as_ref()
        .filter(|_| game.outcome().is_some())
    {
        let passed = game.has_met_its_goal() && !drill.had_hint;
        for pupil in game.players() {
            if drill.homework.is_none() {
                let results = tx.db.drill_results();
                results.record(pupil, &drill.kind, passed).await?;
            }
            homework_tasks::drill_ended(tx, pupil, game, drill, passed).await?;
        }
    }
    let Some(fixture) = game.state.fixture else {
        if let Some(new) = &next_game(tx, game).await? {
            let (old, origin) = (&*game, None);
            tx.notify(Change::Rematch { old, new, origin }).await?;
        }
        return Ok(());
    };
    let Some(mut tournament) = Locked::new(tx, fixture.tournament).await? else {
        return Ok(());
    };
    let Some(index) = tournament.pairing_of(game.id) else {
        return Ok(());
    };
    let next = next_game(tx, game).await?;
    if let Some(next) = &next {
        tournament.play_on(index, next.id);
    } else {
        let pairing = tournament.pairings[index];
        let earlier = match pairing.earlier_game {
            Some(earlier) => tx.db.games().get(earlier).await?,
            None => None,
        };
        let games: Vec<_> = earlier.iter().chain([&*game]).collect();
        let score = score(&games, tournament.player(pairing.first));
        let no_show = forfeited_by(game).and_then(|side| game.seat(side).player());
        if let Some(mover) = game
            .seat(!game.turn())
            .player()
            .filter(|_| game.own_plies() == 1)
        {
            tournament.note_move(mover);
        }
        tournament.record(index, score, no_show, tx.wall_clock());
    }
    tournament.save(tx, next.as_slice()).await
}

/// Starts the next game of a match, if it has one.
async fn next_game(tx: &mut Transaction, game: &mut Game) -> Result<Option<Game>> {
    if !game.match_goes_on() {
        return Ok(None);
    }
    let mut next = ballots::successor(game, tx.now());
    next.state.fixture = game.state.fixture;
    new_games::add(tx, &mut next).await?;
    sharing::carry_over(tx, next.id, game.id).await?;
    game.state.rematch = Some(next.id);
    tx.db.games().save(game).await?;
    Ok(Some(next))
}

fn forfeited_by(game: &Game) -> Option<Side> {
    match game.state.ending? {
        Ending::Forfeited(side) => Some(side),
        _ => None,
    }
}

/// A pairing goes to whoever has won more of its games, and a forfeit is a lost game like any other.
/// `first` is the player whose points stand first.
fn score(games: &[&Game], first: PlayerId) -> Score {
    let lead = |game: &&Game| match game.outcome() {
        Some(Outcome::Win(side)) if game.side_of(first) == Some(side) => 1,
        Some(Outcome::Win(_)) => -1,
        Some(Outcome::Draw) | None => 0,
    };
    Score {
        points: match games.iter().map(lead).sum::<i32>() {
            1.. => [2, 0],
            0 => [1, 1],
            _ => [0, 2],
        },
        played: games.iter().any(|game| forfeited_by(game).is_none()),
    }
}
