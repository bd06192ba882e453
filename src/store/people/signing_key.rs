//! The key that signs the live board's links. It is stored, so that links outlive a restart and
//! hold in every process.

use crate::store::{Result, Tx};

query_group!(signing_key: SigningKey);

impl SigningKey<'_> {
    /// The stored key. If there is none yet, `fresh` becomes it.
    pub(crate) async fn get_or_insert(self, fresh: &str) -> Result<String> {
        sqlx::query("INSERT INTO signing_key VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(fresh)
            .execute(self.tx.db())
            .await?;
        let stored = sqlx::query_scalar("SELECT secret FROM signing_key");
        Ok(stored.fetch_one(self.tx.db()).await?)
    }
}
