//! Puzzles: choosing one, and judging the tries at it.

use std::time::Duration;

use super::{Refusal, Result, Transaction, puzzle_book, ratings};
use crate::game::{Origin, PlayerId, PuzzleId, Rating};
use crate::rules::{Move, Variant};
use crate::store::{self, Ladder, Progress, Puzzle, StoreError, Tx, new_id};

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
    let rating = tx.ratings().get(player, Ladder::Puzzles(variant)).await?;
    let strength = rating.map_or(Rating::default().cautious() as i64, Rating::points);
    let strength = difficulty.unwrap_or(strength);
    let recent = tx.puzzles().recent(origin, REMEMBERED).await?;
    let mut seen = tx.puzzles().met_by(player).await?;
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
    tx.puzzles().save(&puzzle).await?;
    tx.puzzles().record_meeting(player, &puzzle, false).await?;
    Ok(puzzle)
}

/// An unfinished puzzle that was set from `origin`, held against other writers.
pub(crate) async fn lock_open(
    tx: &mut Tx,
    id: PuzzleId,
    origin: Origin,
) -> store::Result<Option<Puzzle>> {
    let puzzle = tx.puzzles().lock(id).await?;
    Ok(puzzle.filter(|puzzle| puzzle.origin == origin && !puzzle.is_over()))
}

/// Refuses a player who may not move in the puzzle now.
pub(crate) fn may_try(tx: &Tx, player: PlayerId, puzzle: &Puzzle, mode: Mode) -> Result<()> {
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
    tx.puzzles().save(puzzle).await?;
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
    Ok(tx.puzzles().save(puzzle).await?)
}

fn must_not_interrupt(tx: &Tx, player: PlayerId, puzzle: &Puzzle) -> Result<()> {
    match puzzle.progress.solver {
        Some((solver, at)) if solver != player && tx.now().since(at) < CLAIM => {
            Err(Refusal::PuzzleClaimed.into())
        }
        _ => Ok(()),
    }
}
