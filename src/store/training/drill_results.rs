//! How each pupil has fared in each kind of drill.

use crate::game::PlayerId;
use crate::model::DrillResult;
use crate::store::database::columns::Flag;
use crate::store::{Result, Tx};

from_row!(DrillResult: drill, tried, passed);

query_group!(drill_results: DrillResults);

impl DrillResults<'_> {
    pub(crate) async fn of(self, player: PlayerId) -> Result<Vec<DrillResult>> {
        let sql = "SELECT drill, tried, passed FROM drill_results WHERE player = $1";
        let query = sqlx::query_as(sql).bind(player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn record(self, player: PlayerId, drill: &str, passed: bool) -> Result<()> {
        sqlx::query(
            "INSERT INTO drill_results (player, drill, tried, passed) VALUES ($1, $2, 1, $3)
             ON CONFLICT (player, drill) DO UPDATE
             SET tried = drill_results.tried + 1, passed = drill_results.passed + $3",
        )
        .bind(player)
        .bind(drill)
        .bind(Flag(passed))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
