//! A tournament's pairings, and the sums of them that an arena's tie-break needs.

use std::ops::Range;

use crate::game::{Game, GameId, TournamentId};
use crate::model::GameVersion;
use crate::store::play::games::{self, game_columns};
use crate::store::{Result, Tx, from_json, to_json};
use crate::tournament::{Format, Pairing};

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(try_from = "i64")]
    number: u32,
    #[sqlx(try_from = "i64")]
    round: u32,
    #[sqlx(try_from = "i64")]
    first_entrant: usize,
    second_entrant: Option<i64>,
    game: Option<GameId>,
    earlier_game: Option<GameId>,
    score: Option<String>,
}

#[derive(sqlx::FromRow)]
struct TieBreakRow {
    #[sqlx(try_from = "i64")]
    entrant: usize,
    #[sqlx(try_from = "i64")]
    score: u64,
}

#[cfg(test)]
thread_local! {
    /// How many pairings this thread has read or written.
    pub(crate) static PAIRINGS_TOUCHED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

fn pairing(row: Row) -> Result<Pairing> {
    #[cfg(test)]
    PAIRINGS_TOUCHED.set(PAIRINGS_TOUCHED.get() + 1);
    Ok(Pairing {
        number: row.number,
        round: row.round,
        first: row.first_entrant,
        second: row.second_entrant.map(|second| second as usize),
        game: row.game,
        earlier_game: row.earlier_game,
        score: row.score.as_deref().map(from_json).transpose()?,
    })
}

macro_rules! pairings {
    ($condition:literal) => {
        concat!(
            "SELECT number, round, first_entrant, second_entrant, game, earlier_game, score
             FROM pairings WHERE tournament = $1 AND ",
            $condition,
            " ORDER BY number"
        )
    };
}

from_row!(GameVersion: game, version as i64);

query_group!(pairings: Pairings);

impl Pairings<'_> {
    /// Those that have no score yet, oldest first.
    pub(in crate::store) async fn running(self, tournament: TournamentId) -> Result<Vec<Pairing>> {
        let query = sqlx::query_as(pairings!("score IS NULL")).bind(tournament);
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(pairing).collect()
    }

    /// Those with these numbers, oldest first.
    pub(crate) async fn numbered(
        self,
        tournament: TournamentId,
        numbers: Range<u32>,
    ) -> Result<Vec<Pairing>> {
        let rows = sqlx::query_as(pairings!("number >= $2 AND number < $3"))
            .bind(tournament)
            .bind(i64::from(numbers.start))
            .bind(i64::from(numbers.end))
            .fetch_all(self.tx.db())
            .await?;
        rows.into_iter().map(pairing).collect()
    }

    /// Oldest first.
    pub(crate) async fn of_round(
        self,
        tournament: TournamentId,
        round: u32,
    ) -> Result<Vec<Pairing>> {
        let query = sqlx::query_as(pairings!("round = $2")).bind(tournament);
        let rows = query.bind(i64::from(round)).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(pairing).collect()
    }

    /// An entrant's pairings that have a score, oldest first.
    pub(crate) async fn scored_by(
        self,
        tournament: TournamentId,
        entrant: usize,
    ) -> Result<Vec<Pairing>> {
        let sql = pairings!("score IS NOT NULL AND (first_entrant = $2 OR second_entrant = $2)");
        let query = sqlx::query_as(sql).bind(tournament).bind(entrant as i64);
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(pairing).collect()
    }

    /// The unfinished games of the pairings that have no score yet, oldest first.
    pub(crate) async fn running_games(self, tournament: TournamentId) -> Result<Vec<GameVersion>> {
        let query = sqlx::query_as(
            "SELECT game, version FROM pairings JOIN games ON games.id = game
             WHERE tournament = $1 AND score IS NULL AND result IS NULL ORDER BY number",
        );
        Ok(query.bind(tournament).fetch_all(self.tx.db()).await?)
    }

    /// The games of the pairings with these numbers, in no order.
    pub(crate) async fn games(
        self,
        tournament: TournamentId,
        numbers: Range<u32>,
    ) -> Result<Vec<Game>> {
        let rows = sqlx::query_as(concat!(
            "SELECT ",
            game_columns!(),
            " FROM games WHERE id IN (
                 SELECT game FROM pairings WHERE tournament = $1 AND number >= $2 AND number < $3
                 UNION SELECT earlier_game FROM pairings
                     WHERE tournament = $1 AND number >= $2 AND number < $3)"
        ))
        .bind(tournament)
        .bind(i64::from(numbers.start))
        .bind(i64::from(numbers.end))
        .fetch_all(self.tx.db())
        .await?;
        games::replay_many(self.tx, rows).await
    }

    pub(in crate::store) async fn save(
        self,
        tournament: TournamentId,
        pairing: &Pairing,
    ) -> Result<()> {
        #[cfg(test)]
        PAIRINGS_TOUCHED.set(PAIRINGS_TOUCHED.get() + 1);
        sqlx::query(
            "INSERT INTO pairings
                 (tournament, number, round, first_entrant, second_entrant, game, earlier_game, score)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (tournament, number) DO UPDATE SET game = $6, earlier_game = $7, score = $8",
        )
        .bind(tournament)
        .bind(i64::from(pairing.number))
        .bind(i64::from(pairing.round))
        .bind(pairing.first as i64)
        .bind(pairing.second.map(|second| second as i64))
        .bind(pairing.game)
        .bind(pairing.earlier_game)
        .bind(pairing.score.as_ref().map(to_json))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Replaces the score of a pairing that had one already.
    pub(crate) async fn correct(
        self,
        tournament: TournamentId,
        format: Format,
        [old, new]: [&Pairing; 2],
    ) -> Result<()> {
        self.tx.pairings().save(tournament, new).await?;
        if format == Format::Arena {
            self.tx
                .pairings()
                .count_arena_points(tournament, old, -1)
                .await?;
            self.add_arena_points(tournament, new).await?;
        }
        Ok(())
    }

    /// Adds a pairing's score, if it has one, to what its entrants have won against each other.
    pub(in crate::store) async fn add_arena_points(
        self,
        tournament: TournamentId,
        pairing: &Pairing,
    ) -> Result<()> {
        self.count_arena_points(tournament, pairing, 1).await
    }

    async fn count_arena_points(
        self,
        tournament: TournamentId,
        pairing: &Pairing,
        sign: i64,
    ) -> Result<()> {
        let Some((score, second)) = pairing.score.zip(pairing.second) else {
            return Ok(());
        };
        let pair = [pairing.first as i64, second as i64];
        for seat in (0..2).filter(|&seat| score.points[seat] > 0) {
            sqlx::query(
                "INSERT INTO arena_points (tournament, entrant, opponent, points)
                 VALUES ($1, $2, $3, $4) ON CONFLICT (tournament, entrant, opponent)
                 DO UPDATE SET points = arena_points.points + $4",
            )
            .bind(tournament)
            .bind(pair[seat])
            .bind(pair[1 - seat])
            .bind(sign * i64::from(score.points[seat]))
            .execute(self.tx.db())
            .await?;
        }
        Ok(())
    }

    /// The Sonneborn–Berger scores of an arena's first `entrants`, by their numbers. Those with
    /// fewer than `least_points` are left at 0.
    pub(crate) async fn sonneborn_berger(
        self,
        tournament: TournamentId,
        entrants: usize,
        least_points: u32,
    ) -> Result<Vec<u64>> {
        let rows: Vec<TieBreakRow> = sqlx::query_as(
            "SELECT number AS entrant, CAST(COALESCE((
                 SELECT SUM(won.points * other.points) FROM arena_points AS won
                 JOIN entrants AS other ON other.tournament = $1 AND other.number = won.opponent
                 WHERE won.tournament = $1 AND won.entrant = own.number), 0) AS BIGINT) AS score
             FROM entrants AS own WHERE tournament = $1 AND number < $2 AND points >= $3",
        )
        .bind(tournament)
        .bind(entrants as i64)
        .bind(i64::from(least_points))
        .fetch_all(self.tx.db())
        .await?;
        let mut scores = vec![0; entrants];
        for row in rows {
            scores[row.entrant] = row.score;
        }
        Ok(scores)
    }
}
