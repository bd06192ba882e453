//! The accounts that the operator has banned, as the bot sees them. `operator` adds and lifts bans.

use crate::game::PlayerId;
use crate::store::{Result, Tx};

query_group!(bans: Bans);

impl Bans<'_> {
    pub(crate) async fn include(self, player: PlayerId) -> Result<bool> {
        if self.tx.not_banned == Some(player) {
            return Ok(false);
        }
        let query = sqlx::query("SELECT player FROM bans WHERE player = $1").bind(player);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// The banned players who may still have games and events.
    pub(crate) async fn unenforced(self) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar("SELECT player FROM bans WHERE is_enforced = 0");
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// False if the ban has been lifted, or another process has enforced it.
    pub(crate) async fn mark_enforced(self, player: PlayerId) -> Result<bool> {
        let sql = "UPDATE bans SET is_enforced = 1 WHERE player = $1 AND is_enforced = 0";
        let marked = sqlx::query(sql).bind(player).execute(self.tx.db()).await?;
        Ok(marked.rows_affected() == 1)
    }
}
