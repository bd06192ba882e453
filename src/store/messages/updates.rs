//! The updates that have been handled, so that a repeat changes nothing.

use crate::model::Platform;
use crate::store::{Result, Tx, unix_millis};

query_group!(updates: Updates);

impl Updates<'_> {
    /// Records an update. False if it has been seen before.
    pub(crate) async fn record(self, platform: Platform, event: &str) -> Result<bool> {
        let added = sqlx::query("INSERT INTO seen VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(platform)
            .bind(event)
            .bind(unix_millis())
            .execute(self.tx.db())
            .await?;
        Ok(added.rows_affected() == 1)
    }
}
