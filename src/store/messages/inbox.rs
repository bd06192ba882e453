//! Batches of updates that were confirmed to their platform before they were handled.

use crate::model::Platform;
use crate::store::{Result, Tx, unix_millis};

query_group!(inbox: Inbox);

impl Inbox<'_> {
    /// Keeps a batch, which is named by the id of its last update.
    pub(crate) async fn add(self, platform: Platform, last: i64, updates: &str) -> Result<()> {
        sqlx::query("INSERT INTO inbox VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(platform)
            .bind(last)
            .bind(updates)
            .bind(unix_millis())
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Oldest first.
    pub(crate) async fn batches(self, platform: Platform) -> Result<Vec<String>> {
        let sql = "SELECT updates FROM inbox WHERE platform = $1 ORDER BY last_update";
        let query = sqlx::query_scalar(sql).bind(platform);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Removes the batches that end before the update `first_kept`.
    pub(crate) async fn remove_before(self, platform: Platform, first_kept: i64) -> Result<()> {
        sqlx::query("DELETE FROM inbox WHERE platform = $1 AND last_update < $2")
            .bind(platform)
            .bind(first_kept)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }
}
