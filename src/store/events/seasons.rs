//! Seasons, and the results that they add up.

use crate::game::{Moment, PlayerId};
use crate::model::{ClubId, Player};
use crate::store::{Result, Tx};
use crate::tournament::{Season, SeasonId};

from_row!(Season: id, host, name, began_at, ended_at);

macro_rules! seasons {
    ($rest:literal) => {
        concat!(
            "SELECT id, host, name, began_at, ended_at FROM seasons WHERE ",
            $rest
        )
    };
}

query_group!(seasons: Seasons);

impl Seasons<'_> {
    pub(crate) async fn add(self, season: &Season, club: Option<ClubId>) -> Result<()> {
        let sql =
            "INSERT INTO seasons (id, club, host, name, began_at) VALUES ($1, $2, $3, $4, $5)";
        let query = sqlx::query(sql).bind(season.id).bind(club);
        let query = query.bind(season.host).bind(season.name.clone());
        query.bind(season.began_at).execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn get(self, id: SeasonId) -> Result<Option<Season>> {
        let query = sqlx::query_as(seasons!("id = $1")).bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    pub(crate) async fn club(self, id: SeasonId) -> Result<Option<ClubId>> {
        let query = sqlx::query_scalar("SELECT club FROM seasons WHERE id = $1");
        Ok(query.bind(id).fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn end(self, id: SeasonId, now: Moment) -> Result<()> {
        let sql = "UPDATE seasons SET ended_at = $2 WHERE id = $1 AND ended_at IS NULL";
        let query = sqlx::query(sql).bind(id).bind(now);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Removes a season if no tournament is left in it.
    pub(crate) async fn remove_if_empty(self, id: SeasonId) -> Result<()> {
        let sql = "DELETE FROM seasons
                   WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM tournaments WHERE season = $1)";
        sqlx::query(sql).bind(id).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Newest first.
    pub(crate) async fn of_club(self, club: ClubId, most: u32) -> Result<Vec<Season>> {
        let query = sqlx::query_as(seasons!("club = $1 ORDER BY id DESC LIMIT $2")).bind(club);
        Ok(query.bind(i64::from(most)).fetch_all(self.tx.db()).await?)
    }

    /// Those that somebody has begun outside any club, newest first.
    pub(crate) async fn of_host(self, host: PlayerId, most: u32) -> Result<Vec<Season>> {
        let sql = seasons!("club IS NULL AND host = $1 ORDER BY id DESC LIMIT $2");
        let query = sqlx::query_as(sql).bind(host);
        Ok(query.bind(i64::from(most)).fetch_all(self.tx.db()).await?)
    }

    /// How many tournaments it has, in any phase.
    pub(crate) async fn size(self, id: SeasonId) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM tournaments WHERE season = $1");
        Ok(query.bind(id).fetch_one(self.tx.db()).await?)
    }

    /// Everybody who has entered one of its tournaments, in no order.
    pub(crate) async fn players(self, id: SeasonId) -> Result<Vec<Player>> {
        let query = sqlx::query_as(
            "SELECT * FROM players WHERE id IN (SELECT player FROM entrants
                 WHERE tournament IN (SELECT id FROM tournaments WHERE season = $1))",
        );
        Ok(query.bind(id).fetch_all(self.tx.db()).await?)
    }
}
