//! Leased work that is put back: by its holder for later, or because its holder has died.

use strum::VariantArray;

use crate::store::{OutboxMessage, Result, Signal, Store, Tx, unix_millis};

/// Chats are found through the few messages that are behind, so that they need no index for this.
macro_rules! leased_chats {
    () => {
        " WHERE lease_until > $1 AND id IN (SELECT chat FROM posts WHERE due_at IS NOT NULL)"
    };
}

impl Tx {
    /// What this process writes beside a lease that it takes.
    pub(in crate::store) fn holder(&self) -> i64 {
        self.store.process.into()
    }

    /// Counts a refusal, and holds the message back while the rest of its chat goes on. A message
    /// that has changed since it was read stays due.
    pub(crate) async fn hold_back(&mut self, message: &OutboxMessage, until: i64) -> Result<()> {
        sqlx::query(
            "UPDATE posts SET failures = failures + 1, due_at = $3 WHERE id = $1 AND wanted = $2",
        )
        .bind(message.id)
        .bind(message.wanted)
        .bind(until)
        .execute(self.db())
        .await?;
        Ok(())
    }
}

impl Store {
    pub(in crate::store) async fn other_lease_holders(&self) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar(concat!(
            "SELECT holder FROM chats",
            leased_chats!(),
            " UNION SELECT holder FROM games WHERE lease_until > $1 AND bot_due_at IS NOT NULL
              UNION SELECT holder FROM jobs WHERE lease_until > $1"
        ));
        let mut tx = self.read().await?;
        let mut holders: Vec<i64> = query.bind(unix_millis()).fetch_all(tx.db()).await?;
        holders.retain(|&holder| holder != i64::from(self.process));
        Ok(holders)
    }

    pub(in crate::store) async fn release_leases(&self, holders: &[i64]) -> Result<()> {
        for &holder in holders {
            for statement in [
                concat!(
                    "UPDATE chats SET lease_until = 0",
                    leased_chats!(),
                    " AND holder = $2"
                ),
                "UPDATE games SET lease_until = 0
                 WHERE lease_until > $1 AND bot_due_at IS NOT NULL AND holder = $2",
                "UPDATE jobs SET lease_until = 0 WHERE lease_until > $1 AND holder = $2",
            ] {
                // One table at a time: handlers lock these in other orders.
                let mut tx = self.begin_unsynced().await?;
                let release = sqlx::query(statement).bind(unix_millis()).bind(holder);
                release.execute(tx.db()).await?;
                Signal::VARIANTS
                    .iter()
                    .for_each(|&signal| tx.signal(signal));
                tx.commit().await?;
            }
        }
        Ok(())
    }
}
