//! What can be done only on the live board: setting up a position in the editor, and solving a
//! puzzle away from the chat that set it, which must then be told.

use super::puzzles;
use crate::game::{AnalysisId, PlayerId};
use crate::model::{Purpose, Puzzle};
use crate::rules::{Line, Position};
use crate::service::clubs::homework;
use crate::service::study::analyses::{self, MOST_BYTES, Start};
use crate::service::{Change, Result, Transaction};

pub(crate) async fn puzzle_changed(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
) -> Result<()> {
    let (old, new) = (puzzle.id, puzzle.id);
    Ok(tx.notify(Change::Puzzle { old, new, player }).await?)
}

/// Sets a puzzle in the place of another: the next of its homework, or any of the same variant.
pub(crate) async fn next_puzzle(
    tx: &mut Transaction,
    player: PlayerId,
    last: &Puzzle,
) -> Result<Puzzle> {
    let mut exercise = None;
    if let Some(Purpose::Homework { id, .. }) = last.progress.purpose
        && let Some(given) = tx.db.homework().get(id).await?
    {
        exercise = homework::next_puzzle(tx, &given, player, last.origin).await?;
    }
    let next = match exercise {
        Some(exercise) => exercise,
        None => puzzles::set(tx, player, last.origin, last.solution.variant(), None).await?,
    };
    let (old, new) = (last.id, next.id);
    tx.notify(Change::Puzzle { old, new, player }).await?;
    Ok(next)
}

/// Starts an analysis from a position that its owner has built. That is work of theirs, so it is
/// never removed to make room for a newer analysis.
pub(crate) async fn set_up(
    tx: &mut Transaction,
    owner: PlayerId,
    position: Position,
) -> Result<AnalysisId> {
    let mut analysis = analyses::create(tx, owner, Start::of(&Line::new(position))).await?;
    analysis.is_edited = true;
    tx.db.analyses().save(&analysis, MOST_BYTES).await?;
    Ok(analysis.id)
}
