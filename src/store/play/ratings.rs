//! Ratings and their history.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{FromRow, Row as _};

use crate::game::{Moment, PlayerId, Rating, Seat, Subject};
use crate::model::{Ladder, Player, RatingChange};
use crate::rules::Variant;
use crate::store::database::columns::Flag;
use crate::store::people::players::player_columns;
use crate::store::{Result, Tx, unix_millis};

#[derive(sqlx::FromRow)]
pub(crate) struct LastPractice {
    #[sqlx(try_from = "i64")]
    pub level: u8,
    #[sqlx(try_from = "Flag")]
    pub won: bool,
}

#[derive(sqlx::FromRow)]
pub(in crate::store) struct Row {
    pub player: PlayerId,
    rating: f64,
    deviation: f64,
    volatility: f64,
    rated_at: Option<Moment>,
}

impl Row {
    /// The rating as it stands at `now`, after the time without games.
    pub(in crate::store) fn at(self, now: Moment) -> Rating {
        let Self {
            rating,
            deviation,
            volatility,
            ..
        } = self;
        Rating(Glicko2Rating {
            rating,
            deviation,
            volatility,
        })
        .aged(now.since(self.rated_at.unwrap_or(now)))
    }
}

macro_rules! one_rating {
    () => {
        "SELECT player, rating, deviation, volatility, rated_at FROM ratings
         WHERE player = $1 AND ladder = $2"
    };
}

from_row!(RatingChange: old = "old_points", new = "new_points");

query_group!(ratings: Ratings);

impl Ratings<'_> {
    pub(crate) async fn get(self, player: PlayerId, ladder: Ladder) -> Result<Option<Rating>> {
        let query = sqlx::query_as(one_rating!())
            .bind(player)
            .bind(ladder.name());
        let row: Option<Row> = query.fetch_optional(self.tx.db()).await?;
        Ok(row.map(|row| row.at(self.tx.now())))
    }

    /// The people in these seats, in any order, each with their rating if they have one.
    pub(crate) async fn with_players(
        self,
        seats: [Seat; 2],
        ladder: Ladder,
    ) -> Result<Vec<(Player, Option<Rating>)>> {
        let query = sqlx::query(concat!(
            "SELECT ",
            player_columns!(),
            ", player, rating, deviation, volatility, rated_at
             FROM players LEFT JOIN ratings ON player = id AND ladder = CAST($3 AS TEXT)
             WHERE id IN ($1, $2)"
        ));
        let [one, other] = seats.map(Seat::player);
        let query = query.bind(one).bind(other).bind(ladder.name());
        let (rows, now) = (query.fetch_all(self.tx.db()).await?, self.tx.now());
        let read = |row| {
            let player = Player::from_row(row)?;
            let rating = match row.try_get::<Option<PlayerId>, _>("player")? {
                Some(_) => Some(Row::from_row(row)?.at(now)),
                None => None,
            };
            Ok((player, rating))
        };
        rows.iter().map(read).collect()
    }

    /// The rating, or a newcomer's, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, player: PlayerId, ladder: Ladder) -> Result<Rating> {
        self.tx
            .ratings()
            .write(
                "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
                player,
                ladder,
                ladder.start(),
            )
            .await?;
        let query = sqlx::query_as(locking!(self.tx, one_rating!(), "FOR UPDATE"));
        let row: Row = query
            .bind(player)
            .bind(ladder.name())
            .fetch_one(self.tx.db())
            .await?;
        Ok(row.at(self.tx.now()))
    }

    /// Changes a locked rating on account of a game or puzzle. A second change on the same account fails.
    pub(crate) async fn change(
        self,
        player: PlayerId,
        ladder: Ladder,
        subject: Subject,
        [old, new]: [Rating; 2],
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO rating_changes (player, subject, ladder, old_points, new_points, changed_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(player)
        .bind(subject)
        .bind(ladder.name())
        .bind(old.points())
        .bind(new.points())
        .bind(unix_millis())
        .execute(self.tx.db())
        .await?;
        let sql = "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, rated_at = $6
                   WHERE player = $1 AND ladder = $2";
        self.tx.ratings().write(sql, player, ladder, new).await
    }

    async fn write(
        self,
        sql: &'static str,
        player: PlayerId,
        ladder: Ladder,
        Rating(rating): Rating,
    ) -> Result<()> {
        let query = sqlx::query(sql).bind(player).bind(ladder.name());
        query
            .bind(rating.rating)
            .bind(rating.deviation)
            .bind(rating.volatility)
            .bind(self.tx.now())
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn change_for(
        self,
        player: PlayerId,
        subject: Subject,
    ) -> Result<Option<RatingChange>> {
        let sql =
            "SELECT old_points, new_points FROM rating_changes WHERE player = $1 AND subject = $2";
        let row = sqlx::query_as(sql)
            .bind(player)
            .bind(subject)
            .fetch_optional(self.tx.db())
            .await?;
        Ok(row)
    }

    /// The level of the bot in a player's last game for a practice rating, and whether they won it.
    pub(crate) async fn last_practice(
        self,
        player: PlayerId,
        variant: Variant,
    ) -> Result<Option<LastPractice>> {
        let query = sqlx::query_as(
            "SELECT level, CASE WHEN result = CASE WHEN white = $1 THEN 'white' ELSE 'black' END
                 THEN 1 ELSE 0 END AS won
             FROM games WHERE id = (
                 SELECT subject FROM rating_changes WHERE player = $1 AND ladder = $2
                 ORDER BY changed_at DESC, subject DESC LIMIT 1)",
        );
        let query = query.bind(player).bind(Ladder::Practice(variant).name());
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The latest changes, oldest first.
    pub(crate) async fn history(
        self,
        player: PlayerId,
        ladder: Ladder,
        most: u32,
    ) -> Result<Vec<RatingChange>> {
        let mut rows: Vec<RatingChange> = sqlx::query_as(
            "SELECT old_points, new_points FROM rating_changes WHERE player = $1 AND ladder = $2
             ORDER BY changed_at DESC, subject DESC LIMIT $3",
        )
        .bind(player)
        .bind(ladder.name())
        .bind(i64::from(most))
        .fetch_all(self.tx.db())
        .await?;
        rows.reverse();
        Ok(rows)
    }
}
