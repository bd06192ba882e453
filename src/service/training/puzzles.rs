//! Puzzles: choosing one, and judging the tries at it.

use std::time::Duration;

use super::puzzle_book;
use crate::game::{Origin, PlayerId, PuzzleId, Rating};
use crate::model::{Ladder, Progress, Puzzle};
use crate::rules::{Move, Variant};
use crate::service::play::ratings;
use crate::service::{Refusal, Result, Transaction};
use crate::store::{self, StoreError, new_id};

/// How long a right move keeps others off the board.
const CLAIM: Duration = Duration::from_mins(1);
/// How long a race must have stood still before anybody may end it for all.
const RACE: Duration = Duration::from_mins(2);
/// How many of an origin's latest puzzles are not set again.
const REMEMBERED: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The solver may try again after a mistake.
    Alone,
    /// Everybody gets one try: the first right move claims the board, and a wrong one resets it
    /// for the others.
    Race,
}

/// Sets a puzzle near a difficulty, or else the player's strength, that is new to them and to its origin.
pub(crate) async fn set(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    variant: Variant,
    difficulty: Option<i64>,
) -> Result<Puzzle> {
    let rating = tx
        .db
        .ratings()
        .get(player, Ladder::Puzzles(variant))
        .await?;
    let strength = rating.map_or(Rating::default().cautious() as i64, Rating::points);
    let strength = difficulty.unwrap_or(strength);
    let recent = tx.db.puzzles().recent(origin, REMEMBERED).await?;
    let mut seen = tx.db.puzzles().met_by(player).await?;
    seen.extend(recent.into_iter().map(|past| past.start));
    let (rating, solution) = puzzle_book::pick(variant, strength, &seen, &mut fastrand::Rng::new())
        .ok_or_else(|| StoreError::broken("a puzzle of the book cannot be read"))?;
    let progress = Progress {
        changed: tx.now(),
        ..Progress::default()
    };
    let puzzle = Puzzle {
        id: new_id(),
        origin,
        solution,
        rating,
        progress,
    };
    tx.db.puzzles().save(&puzzle).await?;
    tx.db
        .puzzles()
        .record_meeting(player, &puzzle, false)
        .await?;
    Ok(puzzle)
}

/// An unfinished puzzle that was set from `origin`, held against other writers.
pub(crate) async fn lock_open(
    tx: &mut Transaction,
    id: PuzzleId,
    origin: Origin,
) -> store::Result<Option<Puzzle>> {
    let puzzle = tx.db.puzzles().lock(id).await?;
    Ok(puzzle.filter(|puzzle| puzzle.origin == origin && !puzzle.is_over()))
}

/// Refuses a player who may not move in the puzzle now.
pub(crate) fn may_try(
    tx: &Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
    mode: Mode,
) -> Result<()> {
    if mode == Mode::Race && puzzle.progress.failed.contains(&player) {
        return Err(Refusal::PuzzleTryUsed.into());
    }
    must_not_interrupt(tx, player, puzzle)
}

/// Judges a move in a locked puzzle, and says whether it was right.
pub(crate) async fn attempt(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &mut Puzzle,
    mv: Move,
    mode: Mode,
) -> Result<bool> {
    may_try(tx, player, puzzle, mode)?;
    if puzzle.solution.moves()[puzzle.progress.plies] != mv
        && let Some(alternative) = puzzle.alternative_with(mv)?
    {
        puzzle.solution = alternative;
    }
    let (progress, solution) = (&mut puzzle.progress, puzzle.solution.moves());
    let (plies, is_right) = (progress.plies, solution[progress.plies] == mv);
    if is_right {
        progress.plies = (plies + 2).min(solution.len());
        progress.solver = Some((player, tx.now()));
    } else {
        if !progress.failed.contains(&player) {
            progress.failed.push(player);
        }
        if mode == Mode::Race {
            (progress.plies, progress.solver) = (0, None);
        }
    }
    if progress.plies != plies {
        progress.changed = tx.now();
    }
    if !is_right || puzzle.is_over() {
        ratings::rate_puzzle(tx, player, puzzle, is_right).await?;
    }
    tx.db.puzzles().save(puzzle).await?;
    Ok(is_right)
}

/// Gives up a locked puzzle, which ends it for everybody.
pub(crate) async fn reveal(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &mut Puzzle,
    mode: Mode,
) -> Result<()> {
    must_not_interrupt(tx, player, puzzle)?;
    let wait = (puzzle.progress.changed + RACE).since(tx.now());
    if mode == Mode::Race && !wait.is_zero() {
        return Err(Refusal::PuzzleStillOpen(wait).into());
    }
    ratings::rate_puzzle(tx, player, puzzle, false).await?;
    puzzle.progress.revealed = true;
    Ok(tx.db.puzzles().save(puzzle).await?)
}

fn must_not_interrupt(tx: &Transaction, player: PlayerId, puzzle: &Puzzle) -> Result<()> {
    match puzzle.progress.solver {
        Some((solver, at)) if solver != player && tx.now().since(at) < CLAIM => {
            Err(Refusal::PuzzleClaimed.into())
        }
        _ => Ok(()),
    }
}
