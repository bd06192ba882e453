//! Reports, bans and bars outlast `/forget`. They go on naming the erased player, and pass to the
//! new one if the account comes back. Only a keyed hash of the account links the two.

use crate::game::PlayerId;
use crate::model::Platform;
use crate::store::{Result, Tx};

/// Whether anything still stands against a player.
macro_rules! is_named {
    ($player:literal) => {
        concat!(
            "(EXISTS (SELECT 1 FROM reports WHERE reports.player = ",
            $player,
            ") OR EXISTS (SELECT 1 FROM bans WHERE bans.player = ",
            $player,
            ") OR EXISTS (SELECT 1 FROM bars WHERE bars.player = ",
            $player,
            "))"
        )
    };
}

query_group!(erased_accounts: ErasedAccounts);

impl ErasedAccounts<'_> {
    /// Keeps the hash, if it is needed. Call it after the blocks have been kept, which makes the key.
    pub(crate) async fn keep(
        self,
        erased: PlayerId,
        platform: Platform,
        account: &str,
    ) -> Result<()> {
        let hash = self.tx.blocks().account_hash(platform, account).await?;
        let query = sqlx::query(concat!(
            "INSERT INTO erased_accounts (player, account_hash) SELECT $1, $2 WHERE ",
            is_named!("$1"),
            " ON CONFLICT DO NOTHING"
        ));
        query.bind(erased).bind(hash).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Gives a new player all that stood against their account.
    pub(super) async fn restore(self, player: PlayerId, hash: &str) -> Result<()> {
        let sql = "DELETE FROM erased_accounts WHERE account_hash = $1 RETURNING player";
        let query = sqlx::query_scalar::<_, PlayerId>(sql).bind(hash);
        let Some(erased) = query.fetch_optional(self.tx.db()).await? else {
            return Ok(());
        };
        for statement in [
            "UPDATE reports SET player = $2 WHERE player = $1",
            "UPDATE bans SET player = $2 WHERE player = $1",
            "UPDATE bars SET player = $2 WHERE player = $1",
        ] {
            let query = sqlx::query(statement).bind(erased).bind(player);
            query.execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// Removes the hashes that nothing needs any more, and says how many.
    pub(in crate::store) async fn prune(self) -> Result<u64> {
        let sql = concat!(
            "DELETE FROM erased_accounts WHERE NOT ",
            is_named!("erased_accounts.player")
        );
        Ok(sqlx::query(sql)
            .execute(self.tx.db())
            .await?
            .rows_affected())
    }
}
