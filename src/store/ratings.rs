//! Ratings and their history.

use skillratings::glicko2::Glicko2Rating;

use super::{ChatId, Result, Subject, Tx, unix_millis};
use crate::game::{Id, PlayerId, Rating};
use crate::rules::Variant;

/// What a rating measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    Games(Variant),
    Puzzles(Variant),
}

impl Ladder {
    fn name(self) -> String {
        match self {
            Self::Games(variant) => variant.to_string(),
            Self::Puzzles(variant) => format!("puzzles-{variant}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub old: i64,
    pub new: i64,
}

fn rating((rating, deviation, volatility): (f64, f64, f64)) -> Rating {
    Rating(Glicko2Rating {
        rating,
        deviation,
        volatility,
    })
}

macro_rules! one_rating {
    () => {
        "SELECT rating, deviation, volatility FROM ratings WHERE player = $1 AND ladder = $2"
    };
}

impl Tx {
    pub(crate) async fn rating(
        &mut self,
        player: PlayerId,
        ladder: Ladder,
    ) -> Result<Option<Rating>> {
        let query = sqlx::query_as(one_rating!())
            .bind(player.get())
            .bind(ladder.name());
        Ok(query.fetch_optional(self.db()).await?.map(rating))
    }

    /// The rating, or a newcomer's, held against other writers until this transaction ends.
    pub(crate) async fn lock_rating(&mut self, player: PlayerId, ladder: Ladder) -> Result<Rating> {
        self.write_rating(
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            player,
            ladder,
            Rating::default(),
        )
        .await?;
        let query = sqlx::query_as(locking!(self, one_rating!(), "FOR UPDATE"));
        Ok(rating(
            query
                .bind(player.get())
                .bind(ladder.name())
                .fetch_one(self.db())
                .await?,
        ))
    }

    /// Changes a locked rating on account of a game or puzzle. A second change on the same account fails.
    pub(crate) async fn change_rating(
        &mut self,
        player: PlayerId,
        ladder: Ladder,
        subject: Subject,
        [old, new]: [Rating; 2],
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO rating_changes (player, subject, ladder, old_points, new_points, changed_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(player.get())
        .bind(subject.0)
        .bind(ladder.name())
        .bind(old.points())
        .bind(new.points())
        .bind(unix_millis())
        .execute(self.db())
        .await?;
        let sql = "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5 WHERE player = $1 AND ladder = $2";
        self.write_rating(sql, player, ladder, new).await
    }

    async fn write_rating(
        &mut self,
        sql: &'static str,
        player: PlayerId,
        ladder: Ladder,
        Rating(rating): Rating,
    ) -> Result<()> {
        let query = sqlx::query(sql).bind(player.get()).bind(ladder.name());
        query
            .bind(rating.rating)
            .bind(rating.deviation)
            .bind(rating.volatility)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn rating_change(
        &mut self,
        player: PlayerId,
        subject: Subject,
    ) -> Result<Option<RatingChange>> {
        let sql =
            "SELECT old_points, new_points FROM rating_changes WHERE player = $1 AND subject = $2";
        let row = sqlx::query_as(sql)
            .bind(player.get())
            .bind(subject.0)
            .fetch_optional(self.db())
            .await?;
        Ok(row.map(|(old, new)| RatingChange { old, new }))
    }

    /// The latest changes, oldest first.
    pub(crate) async fn rating_history(
        &mut self,
        player: PlayerId,
        ladder: Ladder,
        most: u32,
    ) -> Result<Vec<RatingChange>> {
        let rows: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT old_points, new_points FROM rating_changes WHERE player = $1 AND ladder = $2
             ORDER BY changed_at DESC, subject DESC LIMIT $3",
        )
        .bind(player.get())
        .bind(ladder.name())
        .bind(i64::from(most))
        .fetch_all(self.db())
        .await?;
        Ok(rows
            .into_iter()
            .rev()
            .map(|(old, new)| RatingChange { old, new })
            .collect())
    }

    /// The best of those who have played in a chat.
    pub(crate) async fn leaders(
        &mut self,
        chat: ChatId,
        ladder: Ladder,
        most: u32,
    ) -> Result<Vec<(PlayerId, Rating)>> {
        let rows: Vec<(i64, f64, f64, f64)> = sqlx::query_as(
            "SELECT members.player, rating, deviation, volatility FROM members CROSS JOIN ratings
             WHERE chat = $1 AND ratings.player = members.player AND ladder = $2
             ORDER BY rating DESC, members.player LIMIT $3",
        )
        .bind(chat.get())
        .bind(ladder.name())
        .bind(i64::from(most))
        .fetch_all(self.db())
        .await?;
        Ok(rows
            .into_iter()
            .map(|(player, r, d, v)| (Id::new(player), rating((r, d, v))))
            .collect())
    }
}
