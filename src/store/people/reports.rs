//! The names and lines that people have reported.

use crate::game::{Origin, PlayerId};
use crate::model::{Player, Report};
use crate::store::database::columns::first_id_at;
use crate::store::people::players::player_columns;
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

    /// The players of a chat's latest games.
    pub(crate) async fn players_in(self, chat: Origin, games: u32) -> Result<Vec<Player>> {
        let query = sqlx::query_as(concat!(
            "WITH latest AS (SELECT white, black FROM places JOIN games ON id = subject
                             WHERE chat = $1 ORDER BY subject DESC LIMIT $2)
             SELECT ",
            player_columns!(),
            " FROM players WHERE id IN (SELECT white FROM latest UNION SELECT black FROM latest)"
        ));
        let query = query.bind(chat).bind(i64::from(games));
        Ok(query.fetch_all(self.tx.db()).await?)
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
