//! Finding out what an id stands for. No two things share an id, whatever their kind.

use super::Transaction;
use crate::game::{Game, GameId, Subject};
use crate::model::{Analysis, Puzzle};
use crate::store::Result;

/// Something with a board. Acting on it takes a further check of who is asking, such as
/// [`Seated::new`](super::play::games::Seated::new).
pub(crate) enum Board {
    Game(Box<Game>),
    Analysis(Box<Analysis>),
    Puzzle(Box<Puzzle>),
}

/// In a write transaction, it is held against other writers.
pub(crate) async fn lock(tx: &mut Transaction, subject: Subject) -> Result<Option<Board>> {
    Ok(if let Some(game) = lock_game(tx, subject.as_id()).await? {
        Some(Board::Game(game.into()))
    } else if let Some(analysis) = tx.db.analyses().lock(subject.as_id()).await? {
        Some(Board::Analysis(analysis.into()))
    } else {
        let puzzle = tx.db.puzzles().lock(subject.as_id()).await?;
        puzzle.map(|puzzle| Board::Puzzle(puzzle.into()))
    })
}

pub(crate) async fn lock_game(tx: &mut Transaction, id: GameId) -> Result<Option<Game>> {
    tx.db.games().lock(id).await
}
