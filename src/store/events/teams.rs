//! The clubs that play each team match, and their results.

use super::listings::in_sight;
use crate::game::{Origin, TournamentId};
use crate::model::ClubId;
use crate::store::database::columns::sql_type;
use crate::store::{Result, Tx};
use crate::tournament::Team;

sql_type!([] Team as String, |team| team.to_string(), |name| Ok(name.parse()?));

#[derive(Clone, sqlx::FromRow)]
pub(crate) struct TeamClub {
    pub id: ClubId,
    pub name: Option<String>,
}

/// How a club's finished matches have ended.
#[derive(Clone, Copy, sqlx::FromRow)]
pub(crate) struct TeamRecord {
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

/// A finished match, from one club's side.
#[derive(sqlx::FromRow)]
pub(crate) struct TeamResult {
    pub id: TournamentId,
    pub opponents: Option<String>,
    pub points: i64,
    pub conceded: i64,
}

query_group!(teams: Teams);

impl Teams<'_> {
    pub(crate) async fn set_away_club(self, id: TournamentId, club: ClubId) -> Result<()> {
        let query = sqlx::query("UPDATE tournaments SET away_club = $2 WHERE id = $1");
        query.bind(id).bind(club).execute(self.tx.db()).await?;
        Ok(())
    }

    /// The home club and, once one has accepted, the away club.
    pub(crate) async fn clubs(self, id: TournamentId) -> Result<Vec<TeamClub>> {
        let query = sqlx::query_as(
            "SELECT clubs.id AS id, name FROM tournaments JOIN clubs ON clubs.id IN (club, away_club)
             WHERE tournaments.id = $1 ORDER BY clubs.id <> club",
        );
        Ok(query.bind(id).fetch_all(self.tx.db()).await?)
    }

    pub(in crate::store) async fn set_score(
        self,
        id: TournamentId,
        points: [u32; 2],
    ) -> Result<()> {
        let [home, away] = points.map(i64::from);
        let sql = "UPDATE tournaments SET home_points = $2, away_points = $3 WHERE id = $1";
        let query = sqlx::query(sql).bind(id).bind(home).bind(away);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn record(self, club: ClubId) -> Result<TeamRecord> {
        let query = sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE margin > 0) AS won,
                    COUNT(*) FILTER (WHERE margin = 0) AS drawn,
                    COUNT(*) FILTER (WHERE margin < 0) AS lost
             FROM (SELECT home_points - away_points AS margin FROM tournaments
                       WHERE club = $1 AND home_points IS NOT NULL
                   UNION ALL SELECT away_points - home_points FROM tournaments
                       WHERE away_club = $1) AS matches",
        );
        Ok(query.bind(club).fetch_one(self.tx.db()).await?)
    }

    /// The latest that can be seen from one of a club's chats, newest first.
    pub(crate) async fn results(
        self,
        club: ClubId,
        chat: Origin,
        most: u32,
    ) -> Result<Vec<TeamResult>> {
        let query = sqlx::query_as(concat!(
            "SELECT matches.id AS id, name AS opponents, points, conceded FROM (
                 SELECT * FROM (
                     SELECT id, closed_at, away_club AS other, home_points AS points,
                         away_points AS conceded
                     FROM tournaments WHERE club = $1 AND home_points IS NOT NULL AND ",
            in_sight!(),
            " ORDER BY closed_at DESC LIMIT $3) AS at_home
                 UNION ALL SELECT * FROM (
                     SELECT id, closed_at, club, away_points, home_points
                     FROM tournaments WHERE away_club = $1 AND home_points IS NOT NULL AND ",
            in_sight!(),
            " ORDER BY closed_at DESC LIMIT $3) AS away) AS matches
             JOIN clubs ON clubs.id = other ORDER BY closed_at DESC, matches.id DESC LIMIT $3"
        ));
        let query = query.bind(club).bind(chat).bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}
