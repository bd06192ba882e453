//! Each person's best run of puzzles in a variant, and the run that is under way.

use crate::game::{Moment, PlayerId, PuzzleId};
use crate::rules::Variant;
use crate::store::{Result, Tx};

/// A run that is under way.
#[derive(Clone, Copy, sqlx::FromRow)]
pub(crate) struct OpenRun {
    pub player: PlayerId,
    pub variant: Variant,
    pub puzzle: PuzzleId,
}

query_group!(runs: Runs);

impl Runs<'_> {
    pub(crate) async fn best(self, player: PlayerId, variant: Variant) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT best FROM runs WHERE player = $1 AND variant = $2");
        let query = query.bind(player).bind(variant);
        Ok(query.fetch_optional(self.tx.db()).await?.unwrap_or(0))
    }

    pub(crate) async fn open_of(self, player: PlayerId) -> Result<Vec<OpenRun>> {
        let sql =
            "SELECT player, variant, puzzle FROM runs WHERE player = $1 AND ends_at IS NOT NULL";
        let query = sqlx::query_as(sql).bind(player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn out_of_time(self, most: u32) -> Result<Vec<OpenRun>> {
        let sql = "SELECT player, variant, puzzle FROM runs WHERE ends_at <= $1 LIMIT $2";
        let query = sqlx::query_as(sql).bind(self.tx.now());
        Ok(query.bind(i64::from(most)).fetch_all(self.tx.db()).await?)
    }

    /// Records the puzzle that a run is on, and keeps its score if that is the best.
    pub(crate) async fn save(self, run: OpenRun, score: i64, ends_at: Moment) -> Result<()> {
        sqlx::query(
            "INSERT INTO runs (player, variant, best, puzzle, ends_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, variant) DO UPDATE SET puzzle = $4, ends_at = $5,
                 best = CASE WHEN runs.best > $3 THEN runs.best ELSE $3 END",
        )
        .bind(run.player)
        .bind(run.variant)
        .bind(score)
        .bind(run.puzzle)
        .bind(ends_at)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Does nothing if the run has moved on to another puzzle.
    pub(crate) async fn close(self, run: OpenRun) -> Result<()> {
        sqlx::query(
            "UPDATE runs SET puzzle = NULL, ends_at = NULL
             WHERE player = $1 AND variant = $2 AND puzzle = $3",
        )
        .bind(run.player)
        .bind(run.variant)
        .bind(run.puzzle)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
