//! Puzzles that have been set in a chat or in the app. Each keeps its own solution, so that it
//! outlives the collection that it came from.

use crate::game::{Origin, PlayerId, PuzzleId};
use crate::model::{Puzzle, Refutation, Refuted};
use crate::notation::write_fen;
use crate::rules::Variant;
use crate::rules::{Line, Move};
use crate::store::database::columns::{Flag, read_line, write_moves};
use crate::store::extended;
use crate::store::messages::chats::chat_columns;
use crate::store::{Chat, Result, Tx, from_json, to_json};

#[derive(sqlx::FromRow)]
struct Row {
    chat: Origin,
    variant: Variant,
    start: String,
    moves: String,
    rating: i64,
    progress: String,
}

/// A puzzle that has been set before.
#[derive(sqlx::FromRow)]
pub(crate) struct PastPuzzle {
    pub id: PuzzleId,
    /// FEN.
    pub start: String,
}

impl Puzzle {
    /// The alternative solution in which `mv` is the next move, if there is one.
    pub(crate) fn alternative_with(&self, mv: Move) -> Result<Option<Line>> {
        let played = [&self.solution.moves()[..self.progress.plies], &[mv]].concat();
        for moves in &self.progress.alternatives {
            let line = self.line_of(moves)?;
            if line.moves().starts_with(&played) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The solution that it was set with, even if the solver has won by another move.
    pub(crate) fn intended(&self) -> Result<Line> {
        match &self.progress.intended {
            Some(moves) => self.line_of(moves),
            None => Ok(self.solution.clone()),
        }
    }

    pub(crate) fn refutations(&self) -> Result<Vec<Refuted>> {
        let read = |stored: &Refutation| {
            Ok(Refuted {
                line: self.line_of(&stored.moves)?,
                ply: stored.ply,
                is_proved: stored.is_proved,
            })
        };
        self.progress.refutations.iter().map(read).collect()
    }

    pub(crate) fn add_refutation(&mut self, refuted: &Refuted) {
        self.progress.refutations.push(Refutation {
            moves: write_moves(&refuted.line),
            ply: refuted.ply,
            is_proved: refuted.is_proved,
        });
    }

    /// Makes a move that wins as well the last of the solution.
    pub(crate) fn end_with(&mut self, mv: Move) {
        self.progress.intended = Some(write_moves(&self.solution));
        self.solution.truncate(self.progress.plies);
        self.solution.play(mv);
    }

    fn line_of(&self, moves: &str) -> Result<Line> {
        let start = Line::new(self.solution.start());
        extended(start, moves.split_ascii_whitespace())
    }
}

#[derive(sqlx::FromRow)]
pub(crate) struct MetPuzzle {
    pub variant: Variant,
    /// Its FEN.
    pub start: String,
}

query_group!(puzzles: Puzzles);

impl Puzzles<'_> {
    /// The puzzle, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: PuzzleId) -> Result<Option<Puzzle>> {
        let sql = locking!(
            self.tx,
            "SELECT chat, variant, start, moves, rating, progress FROM puzzles WHERE id = $1",
            "FOR UPDATE"
        );
        let row: Option<Row> = sqlx::query_as(sql)
            .bind(id)
            .fetch_optional(self.tx.db())
            .await?;
        let Some(row) = row else {
            return Ok(None);
        };
        let solution = read_line(row.variant, &row.start, &row.moves)?;
        Ok(Some(Puzzle {
            id,
            origin: row.chat,
            solution,
            rating: row.rating,
            progress: from_json(&row.progress)?,
        }))
    }

    /// Adds a puzzle, or changes its progress and the solution that it follows.
    pub(crate) async fn save(self, puzzle: &Puzzle) -> Result<()> {
        sqlx::query(
            "INSERT INTO puzzles (id, chat, variant, start, moves, rating, progress)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (id) DO UPDATE SET moves = $5, progress = $7",
        )
        .bind(puzzle.id)
        .bind(puzzle.origin)
        .bind(puzzle.solution.variant())
        .bind(write_fen(&puzzle.solution.start()))
        .bind(write_moves(&puzzle.solution))
        .bind(puzzle.rating)
        .bind(to_json(&puzzle.progress))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn move_to(self, id: PuzzleId, origin: Origin) -> Result<()> {
        let query = sqlx::query("UPDATE puzzles SET chat = $2 WHERE id = $1");
        query.bind(id).bind(origin).execute(self.tx.db()).await?;
        Ok(())
    }

    /// The chat in which an origin's puzzles were set. Those set in the app have none.
    pub(crate) async fn chat(self, origin: Origin) -> Result<Option<Chat>> {
        let sql = concat!("SELECT ", chat_columns!(), " FROM chats WHERE id = $1");
        let query = sqlx::query_as(sql).bind(origin);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The puzzles that a player has been set, or has tried, anywhere.
    pub(crate) async fn met_by(self, player: PlayerId) -> Result<Vec<MetPuzzle>> {
        let query = sqlx::query_as("SELECT variant, start FROM puzzles_met WHERE player = $1");
        Ok(query.bind(player).fetch_all(self.tx.db()).await?)
    }

    /// Records that a player has met a puzzle, and whether it has now been rated for them. False if
    /// that much was known already.
    pub(crate) async fn record_meeting(
        self,
        player: PlayerId,
        puzzle: &Puzzle,
        rated: bool,
    ) -> Result<bool> {
        let recorded = sqlx::query(
            "INSERT INTO puzzles_met (player, start, rated, variant) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, variant, start) DO UPDATE SET rated = $3 WHERE puzzles_met.rated < $3",
        )
        .bind(player)
        .bind(write_fen(&puzzle.solution.start()))
        .bind(Flag(rated))
        .bind(puzzle.solution.variant())
        .execute(self.tx.db())
        .await?;
        Ok(recorded.rows_affected() == 1)
    }

    /// The latest puzzles set from one origin, newest first.
    pub(crate) async fn recent(self, origin: Origin, most: u32) -> Result<Vec<PastPuzzle>> {
        let query = sqlx::query_as(
            "SELECT id, start FROM puzzles WHERE chat = $1 ORDER BY id DESC LIMIT $2",
        );
        let rows = query
            .bind(origin)
            .bind(i64::from(most))
            .fetch_all(self.tx.db())
            .await?;
        Ok(rows)
    }
}
