//! Spaced repetition. A missed puzzle comes back at growing intervals, and so does a combination
//! that a person missed or allowed in their own game.

use std::time::Duration;

use super::puzzle_choice;
use crate::game::{GameId, Moment, Origin, PlayerId};
use crate::model::{OwnGame, OwnMistake, Progress, Purpose, Puzzle, Repetition};
use crate::rules::{Line, Variant};
use crate::service::actor::Actor;
use crate::service::play::fair_play::{self, Question};
use crate::service::{Refusal, Result, Transaction};
use crate::store;

/// The days until a puzzle comes back: after a miss, and after each solve that follows.
const INTERVALS: [u64; 5] = [1, 3, 7, 21, 60];
/// So that somebody who practises each evening need not wait for the same minute.
const EARLY: Duration = Duration::from_hours(4);
/// How many due puzzles are looked through for one that fair play allows.
const CANDIDATES: u32 = 20;

/// Makes a combination of a person's game their puzzle, due at once. Its solver is the side to move
/// at the line's start. A position that they already have is left as it is.
pub(in crate::service) async fn add_from_game(
    tx: &mut Transaction,
    player: PlayerId,
    game: GameId,
    solution: &Line,
    mistake: OwnMistake,
) -> store::Result<()> {
    let mut solution = solution.clone();
    if solution.len().is_multiple_of(2) {
        solution.truncate(solution.len().saturating_sub(1));
    }
    // A review may end after its player has asked to be forgotten.
    let is_erased = tx.db.players().lock(player).await?.account.is_none();
    let known = tx.db.repetitions().get(player, &solution.start()).await?;
    if is_erased || known.is_some() || solution.is_empty() {
        return Ok(());
    }
    let repetition = Repetition {
        solution,
        source: Some(OwnGame { game, mistake }),
        solves: 0,
        due_at: Some(tx.wall_clock()),
    };
    tx.db.repetitions().save(player, &repetition).await
}

pub(crate) async fn count_due(tx: &mut Transaction, player: PlayerId) -> store::Result<i64> {
    let now = tx.wall_clock();
    tx.db.repetitions().count_due(player, now).await
}

/// Sets the puzzle that has been due the longest, in one variant or in any.
pub(crate) async fn set(
    tx: &mut Transaction,
    actor: &Actor,
    variant: Option<Variant>,
) -> Result<Puzzle> {
    let origin = puzzle_choice::private_origin_of(actor)?;
    set_in(tx, actor.player, origin, variant).await
}

pub(super) async fn set_in(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    variant: Option<Variant>,
) -> Result<Puzzle> {
    let (now, mut why_not) = (tx.wall_clock(), Refusal::NothingToRepeat);
    let repetitions = tx.db.repetitions();
    for mut due in repetitions.due(player, variant, now, CANDIDATES).await? {
        if due.source.is_some()
            && let Some(refusal) = own_game_refusal(tx, player, &due.solution).await?
        {
            why_not = refusal;
            continue;
        }
        // If it is skipped, the others come first.
        due.due_at = Some(now);
        tx.db.repetitions().save(player, &due).await?;
        let progress = Progress {
            purpose: Some(Purpose::Repetition(due.source)),
            ..Progress::default()
        };
        return puzzle_choice::add(tx, player, origin, (0, due.solution), progress).await;
    }
    Err(why_not.into())
}

/// A puzzle from a person's game is the engine's word on a position that they may well reach again.
pub(super) async fn own_game_refusal(
    tx: &mut Transaction,
    player: PlayerId,
    solution: &Line,
) -> store::Result<Option<Refusal>> {
    fair_play::refusal(tx, player, None, Question::Review(solution.positions())).await
}

/// Takes in a person's first result on a puzzle. It `is_clean` if they solved it with no help.
pub(super) async fn record(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
    is_clean: bool,
) -> store::Result<()> {
    let (now, solution) = (tx.wall_clock(), puzzle.intended()?);
    let known = tx.db.repetitions().get(player, &solution.start()).await?;
    let is_due = |known: &Repetition| known.due_at.is_some_and(|due_at| due_at <= now);
    let solves = match known.filter(is_due) {
        _ if !is_clean => 0,
        Some(known) => known.solves + 1,
        None => return Ok(()),
    };
    let repetition = Repetition {
        solution,
        source: puzzle.own_game(),
        solves,
        due_at: due_at(solves, now),
    };
    tx.db.repetitions().save(player, &repetition).await
}

/// In how many days a puzzle that has just been tried comes back, if it does.
pub(super) async fn days_until_return(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
) -> store::Result<Option<u64>> {
    let (now, start) = (tx.wall_clock(), puzzle.solution.start());
    let known = tx.db.repetitions().get(player, &start).await?;
    let later = known.and_then(|known| known.due_at).filter(|&at| at > now);
    Ok(later.map(|at| at.since(now).as_secs().div_ceil(24 * 60 * 60)))
}

fn due_at(solves: i64, now: Moment) -> Option<Moment> {
    let days = INTERVALS.get(usize::try_from(solves).ok()?)?;
    Some(now + Duration::from_hours(24 * days).saturating_sub(EARLY))
}
