//! Puzzles that have been set in a chat. Each keeps its own solution, so that it outlives the
//! collection that it came from.

use serde::{Deserialize, Serialize};

use super::columns::{read_line, write_moves};
use super::{ChatId, Result, Tx, from_json, to_json};
use crate::game::{Id, Moment, PlayerId};
use crate::notation::write_fen;
use crate::rules::{Line, Position};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub id: Id<Puzzle>,
    pub chat: ChatId,
    pub solution: Line,
    pub rating: i64,
    pub progress: Progress,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// How much of the solution has been played.
    pub plies: usize,
    /// Who made the last right move, and when.
    pub solver: Option<(PlayerId, Moment)>,
    /// Who has made a wrong move.
    pub failed: Vec<PlayerId>,
    pub revealed: bool,
}

impl Puzzle {
    pub(crate) fn position(&self) -> Position {
        self.solution.positions()[self.progress.plies]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.progress.revealed || self.progress.plies == self.solution.len()
    }
}

type Row = (i64, String, String, String, i64, String);

impl Tx {
    /// The puzzle, held against other writers until this transaction ends.
    pub(crate) async fn lock_puzzle(&mut self, id: Id<Puzzle>) -> Result<Option<Puzzle>> {
        let sql = locking!(
            self,
            "SELECT chat, variant, start, moves, rating, progress FROM puzzles WHERE id = $1",
            "FOR UPDATE"
        );
        let row: Option<Row> = sqlx::query_as(sql)
            .bind(id.get())
            .fetch_optional(self.db())
            .await?;
        let Some((chat, variant, start, moves, rating, progress)) = row else {
            return Ok(None);
        };
        let solution = read_line(&variant, &start, &moves)?;
        Ok(Some(Puzzle {
            id,
            chat: Id::new(chat),
            solution,
            rating,
            progress: from_json(&progress)?,
        }))
    }

    /// Adds a puzzle, or changes its progress.
    pub(crate) async fn save_puzzle(&mut self, puzzle: &Puzzle) -> Result<()> {
        sqlx::query(
            "INSERT INTO puzzles (id, chat, variant, start, moves, rating, progress)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET progress = $7",
        )
        .bind(puzzle.id.get())
        .bind(puzzle.chat.get())
        .bind(puzzle.solution.variant().name())
        .bind(write_fen(&puzzle.solution.start()))
        .bind(write_moves(&puzzle.solution))
        .bind(puzzle.rating)
        .bind(to_json(&puzzle.progress))
        .execute(self.db())
        .await?;
        Ok(())
    }

    /// The ids and FENs of a chat's latest puzzles, newest first.
    pub(crate) async fn recent_puzzles(
        &mut self,
        chat: ChatId,
        most: u32,
    ) -> Result<Vec<(Id<Puzzle>, String)>> {
        let query = sqlx::query_as(
            "SELECT id, start FROM puzzles WHERE chat = $1 ORDER BY id DESC LIMIT $2",
        );
        let rows: Vec<(i64, String)> = query
            .bind(chat.get())
            .bind(i64::from(most))
            .fetch_all(self.db())
            .await?;
        Ok(rows
            .into_iter()
            .map(|(id, fen)| (Id::new(id), fen))
            .collect())
    }
}
