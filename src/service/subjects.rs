//! Finding out what an id stands for. No two things share an id, whatever their kind.

use super::people::sharing;
use super::study::analyses;
use super::{Reader, Transaction};
use crate::game::{Game, Subject};
use crate::model::{Analysis, Puzzle};
use crate::store::Result;

/// Something with a board. Acting on it takes a further check of who is asking, such as
/// [`Seated::new`](super::play::games::Seated::new).
pub(crate) enum Board {
    Game(Box<Game>),
    Analysis(Box<Analysis>),
    Puzzle(Box<Puzzle>),
}

/// What an id stands for, if the reader may see it in their chat. In a write transaction, it is
/// held against other writers.
pub(crate) async fn lock(
    tx: &mut Transaction,
    reader: Reader,
    subject: Subject,
) -> Result<Option<Board>> {
    Ok(
        if let Some(game) = tx.db.games().lock(subject.as_id()).await? {
            let may_see = sharing::may_see(tx, reader, &game).await?;
            may_see.then(|| Board::Game(game.into()))
        } else if let Some(analysis) = tx.db.analyses().lock(subject.as_id()).await? {
            let may_see = analyses::may_see(tx, reader, &analysis).await?;
            may_see.then(|| Board::Analysis(analysis.into()))
        } else {
            let puzzle = tx.db.puzzles().lock(subject.as_id()).await?;
            let puzzle = puzzle.filter(|puzzle| reader.chat == Some(puzzle.origin));
            puzzle.map(|puzzle| Board::Puzzle(puzzle.into()))
        },
    )
}
