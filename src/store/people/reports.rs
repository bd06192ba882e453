//! The names and lines that people have reported.

use crate::game::PlayerId;
use crate::model::Report;
use crate::store::database::columns::first_id_at;
use crate::store::{Result, Tx};

from_row!(Report: id, reporter, player, name, said);

query_group!(reports: Reports);

impl Reports<'_> {
    pub(crate) async fn add(self, report: &Report) -> Result<()> {
        sqlx::query(
            "INSERT INTO reports (id, reporter, player, name, said) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(report.id)
        .bind(report.reporter)
        .bind(report.player)
        .bind(&report.name)
        .bind(&report.said)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Those that a person has made since a time, in Unix milliseconds.
    pub(crate) async fn by(self, reporter: PlayerId, since: i64) -> Result<Vec<Report>> {
        let query = sqlx::query_as(
            "SELECT id, reporter, player, name, said FROM reports WHERE reporter = $1 AND id >= $2",
        );
        let query = query.bind(reporter).bind(first_id_at(since));
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}
