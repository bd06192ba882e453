//! Each person's first result on each puzzle.

use crate::model::PuzzleTry;
use crate::store::database::columns::Flag;
use crate::store::{Result, Tx};

query_group!(puzzle_tries: PuzzleTries);

impl PuzzleTries<'_> {
    /// False if the person has a result on that puzzle already.
    pub(crate) async fn add(self, tried: &PuzzleTry) -> Result<bool> {
        let added = sqlx::query(
            "INSERT INTO puzzle_tries (puzzle, player, tried_at, variant, start, themes, solved,
                 hinted, wrong_move, wrong_ply, homework, exercise)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING",
        )
        .bind(tried.puzzle)
        .bind(tried.player)
        .bind(tried.tried_at)
        .bind(tried.variant)
        .bind(&tried.start)
        .bind(tried.themes.join(" "))
        .bind(Flag(tried.solved))
        .bind(Flag(tried.hinted))
        .bind(tried.wrong_move.as_deref())
        .bind(tried.wrong_ply)
        .bind(tried.homework)
        .bind(tried.exercise)
        .execute(self.tx.db())
        .await?;
        Ok(added.rows_affected() == 1)
    }
}
