//! All that follows from a person's first result on a puzzle: its record, ratings and repetition.

use super::repetition;
use crate::engine::Theme;
use crate::game::PlayerId;
use crate::model::{Purpose, Puzzle, PuzzleTry};
use crate::notation::{write_fen, write_move};
use crate::rules::Move;
use crate::service::Transaction;
use crate::service::play::ratings;
use crate::store::Result;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Solved,
    /// In the puzzle's present position.
    Wrong(Move),
    /// They have been shown the answer, or its next move.
    GaveUp,
}

/// Does nothing at a person's later results on the same puzzle. Only a result that `is_telling`
/// corrects the puzzle's own rating.
pub(super) async fn record(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
    outcome: Outcome,
    is_telling: bool,
) -> Result<()> {
    let tried = describe(tx, player, puzzle, outcome)?;
    if !tx.db.puzzle_tries().add(&tried).await? {
        return Ok(());
    }
    ratings::rate_puzzle(tx, player, puzzle, tried.solved, is_telling).await?;
    if puzzle.is_homework() {
        return Ok(());
    }
    repetition::record(tx, player, puzzle, tried.solved && !tried.hinted).await
}

fn describe(
    tx: &Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
    outcome: Outcome,
) -> Result<PuzzleTry> {
    let progress = &puzzle.progress;
    let wrong_move = match outcome {
        Outcome::Wrong(mv) => Some(write_move(&puzzle.position(), mv)),
        Outcome::Solved | Outcome::GaveUp => None,
    };
    let (homework, exercise) = match progress.purpose {
        Some(Purpose::Homework { id, number, .. }) => (Some(id), Some(number as i64 - 1)),
        _ => (None, None),
    };
    let themes = Theme::of(&puzzle.intended()?).into_iter();
    Ok(PuzzleTry {
        puzzle: puzzle.id,
        player,
        tried_at: tx.wall_clock(),
        variant: puzzle.solution.variant(),
        start: write_fen(&puzzle.solution.start()),
        themes: themes.map(|theme| theme.name().to_owned()).collect(),
        solved: outcome == Outcome::Solved && !progress.failed.contains(&player),
        hinted: progress.is_hinted,
        wrong_ply: wrong_move.is_some().then_some(progress.plies as i64),
        wrong_move,
        homework,
        exercise,
    })
}
