//! The engine's reviews of games and imports.

use crate::game::Subject;
use crate::store::{Result, Tx};

query_group!(reviews: Reviews);

impl Reviews<'_> {
    /// The review of a game or an import, as JSON.
    pub(crate) async fn get(self, subject: Subject) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT report FROM reviews WHERE subject = $1");
        Ok(query.bind(subject).fetch_optional(self.tx.db()).await?)
    }

    pub(crate) async fn add(self, subject: Subject, report: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO reviews (subject, report) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        query
            .bind(subject)
            .bind(report)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }
}
