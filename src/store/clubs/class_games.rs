//! The games for which a class was paired.

use std::ops::Range;

use crate::game::{GameId, Moment, PlayerId};
use crate::model::ClassId;
use crate::priority::Priority;
use crate::store::{Result, Tx};

/// A game, as far as it can be told without replaying it.
#[derive(sqlx::FromRow)]
pub(crate) struct ClassGame {
    pub id: GameId,
    pub white: PlayerId,
    pub black: PlayerId,
    pub began_at: Moment,
    result: Option<String>,
}

impl ClassGame {
    pub(crate) fn is_running(&self) -> bool {
        self.result.is_none()
    }

    /// The points of White and Black, with 2 for a win. None if it runs, or was aborted.
    pub(crate) fn points(&self) -> Option<[usize; 2]> {
        match self.result.as_deref()? {
            "white" => Some([2, 0]),
            "draw" => Some([1, 1]),
            "black" => Some([0, 2]),
            _ => None,
        }
    }
}

#[derive(sqlx::FromRow)]
pub(crate) struct BlockedPair {
    pub player: PlayerId,
    pub other: PlayerId,
}

macro_rules! class_games {
    ($rest:literal) => {
        concat!(
            "SELECT id, white, black, began_at, result FROM class_games JOIN games ON id = game
             WHERE class = $1 ",
            $rest
        )
    };
}

query_group!(class_games: ClassGames);

impl ClassGames<'_> {
    pub(crate) async fn add(self, class: ClassId, game: GameId, now: Moment) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO class_games (game, class, began_at) VALUES ($1, $2, $3)");
        query
            .bind(game)
            .bind(class)
            .bind(now)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Those that began in a span, oldest first.
    pub(crate) async fn within(
        self,
        class: ClassId,
        span: Range<Moment>,
    ) -> Result<Vec<ClassGame>> {
        let query = sqlx::query_as(class_games!(
            "AND began_at >= $2 AND began_at < $3 ORDER BY id"
        ));
        let query = query.bind(class).bind(span.start).bind(span.end);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Newest first.
    pub(crate) async fn latest(self, class: ClassId, most: u32) -> Result<Vec<ClassGame>> {
        let query = sqlx::query_as(class_games!("ORDER BY began_at DESC, game DESC LIMIT $2"));
        let query = query.bind(class).bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// The pupils who are present, are not banned, and have no live-clock game against a person. They
    /// are held against other writers, so that no other process gives them one meanwhile.
    pub(crate) async fn lock_free_pupils(
        self,
        class: ClassId,
        now: Moment,
    ) -> Result<Vec<PlayerId>> {
        let lock = locking!(
            self.tx,
            "SELECT id FROM players WHERE id IN (
                 SELECT player FROM class_pupils WHERE class = $1 AND present_until > $2) ORDER BY id",
            "FOR UPDATE"
        );
        sqlx::query(lock)
            .bind(class)
            .bind(now)
            .execute(self.tx.db())
            .await?;
        let query = sqlx::query_scalar(
            "SELECT player FROM class_pupils WHERE class = $1 AND present_until > $2 AND NOT EXISTS (
                 SELECT 1 FROM games WHERE (white = player OR black = player) AND result IS NULL
                 AND level IS NULL AND priority < $3)
             AND player NOT IN (SELECT bans.player FROM bans)",
        );
        let query = query.bind(class).bind(now).bind(Priority::Board);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Whom the pupils have blocked.
    pub(crate) async fn blocks(self, class: ClassId) -> Result<Vec<BlockedPair>> {
        let query = sqlx::query_as(
            "SELECT player, other FROM blocks
             WHERE kind = 'blocked' AND player IN (SELECT player FROM class_pupils WHERE class = $1)",
        );
        Ok(query.bind(class).fetch_all(self.tx.db()).await?)
    }
}
