//! A tournament's entrants, each with their running totals.

use crate::game::{Moment, PlayerId, TournamentId};
use crate::model::Player;
use crate::store::database::columns::Flag;
use crate::store::{Result, Tx, from_json, to_json};
use crate::tournament::{Entrant, SeasonId, Team};

#[derive(sqlx::FromRow)]
struct Row {
    player: PlayerId,
    rating: i64,
    #[sqlx(try_from = "Flag")]
    withdrawn: bool,
    free_since: Moment,
    #[sqlx(try_from = "i64")]
    points: u32,
    place: Option<i64>,
    form: String,
    team: Option<Team>,
}

fn entrant(row: Row) -> Result<Entrant> {
    Ok(Entrant {
        player: row.player,
        rating: row.rating,
        withdrawn: row.withdrawn,
        free_since: row.free_since,
        points: row.points,
        place: row.place.map(|place| place as usize),
        form: from_json(&row.form)?,
        team: row.team,
    })
}

query_group!(entrants: Entrants);

impl Entrants<'_> {
    /// In the order of their numbers.
    pub(crate) async fn all(self, tournament: TournamentId) -> Result<Vec<Entrant>> {
        let sql = "SELECT player, rating, withdrawn, free_since, points, place, form, team
                   FROM entrants WHERE tournament = $1 ORDER BY number";
        let query = sqlx::query_as(sql).bind(tournament);
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(entrant).collect()
    }

    /// Those of all a season's finished tournaments, in no order.
    pub(crate) async fn placed_in(self, season: SeasonId) -> Result<Vec<Entrant>> {
        let query = sqlx::query_as(
            "SELECT player, rating, withdrawn, free_since, points, place, form, team FROM entrants
             WHERE tournament IN (SELECT id FROM tournaments WHERE season = $1) AND place IS NOT NULL",
        );
        let rows = query.bind(season).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(entrant).collect()
    }

    /// The people who have entered, in no order.
    pub(crate) async fn players(self, tournament: TournamentId) -> Result<Vec<Player>> {
        let sql = "SELECT players.* FROM entrants JOIN players ON players.id = player
                   WHERE tournament = $1";
        let query = sqlx::query_as(sql).bind(tournament);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(in crate::store) async fn save(
        self,
        tournament: TournamentId,
        number: usize,
        entrant: &Entrant,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO entrants
                 (tournament, number, player, rating, withdrawn, free_since, points, place, form, team)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (tournament, number) DO UPDATE SET player = $3, rating = $4,
                 withdrawn = $5, free_since = $6, points = $7, place = $8, form = $9, team = $10",
        )
        .bind(tournament)
        .bind(number as i64)
        .bind(entrant.player)
        .bind(entrant.rating)
        .bind(Flag(entrant.withdrawn))
        .bind(entrant.free_since)
        .bind(i64::from(entrant.points))
        .bind(entrant.place.map(|place| place as i64))
        .bind(to_json(&entrant.form))
        .bind(entrant.team)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Keeps only the first `count`.
    pub(in crate::store) async fn truncate(
        self,
        tournament: TournamentId,
        count: usize,
    ) -> Result<()> {
        let query = sqlx::query("DELETE FROM entrants WHERE tournament = $1 AND number >= $2");
        let query = query.bind(tournament).bind(count as i64);
        query.execute(self.tx.db()).await?;
        Ok(())
    }
}
