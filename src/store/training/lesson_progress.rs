//! How far each person has got with each lesson.

use crate::game::PlayerId;
use crate::model::{Lesson, LessonProgress};
use crate::store::database::columns::sql_type;
use crate::store::{Result, Tx};

sql_type!(Lesson: by name);
from_row!(LessonProgress: variant, lesson, solved as i64, finished);

query_group!(lesson_progress: Progress);

impl Progress<'_> {
    pub(crate) async fn of(self, player: PlayerId) -> Result<Vec<LessonProgress>> {
        let sql = "SELECT variant, lesson, solved, finished FROM lesson_progress WHERE player = $1";
        let query = sqlx::query_as(sql).bind(player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Without a new `finished`, the last one stays.
    pub(crate) async fn save(self, player: PlayerId, progress: &LessonProgress) -> Result<()> {
        sqlx::query(
            "INSERT INTO lesson_progress AS old (player, variant, lesson, solved, finished)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, variant, lesson)
             DO UPDATE SET solved = $4, finished = COALESCE(excluded.finished, old.finished)",
        )
        .bind(player)
        .bind(progress.variant)
        .bind(progress.lesson)
        .bind(progress.solved as i64)
        .bind(progress.finished)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
