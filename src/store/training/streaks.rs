//! Each person's daily puzzle, streak and reminder.

use std::time::Duration;

use crate::game::{Moment, PlayerId};
use crate::model::Streak;
use crate::store::{Result, Tx, from_json, to_json};

macro_rules! one_streak {
    () => {
        "SELECT state, remind_at FROM streaks WHERE player = $1"
    };
}

query_group!(streaks: Streaks);

impl Streaks<'_> {
    /// Somebody who has no row has the default.
    pub(crate) async fn get(self, player: PlayerId) -> Result<Streak> {
        self.read(one_streak!(), player).await
    }

    /// The same, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, player: PlayerId) -> Result<Streak> {
        let sql = "INSERT INTO streaks (player, state) VALUES ($1, '{}') ON CONFLICT DO NOTHING";
        sqlx::query(sql).bind(player).execute(self.tx.db()).await?;
        let sql = locking!(self.tx, one_streak!(), "FOR UPDATE");
        self.read(sql, player).await
    }

    /// Changes a locked streak.
    pub(crate) async fn save(self, player: PlayerId, streak: &Streak) -> Result<()> {
        sqlx::query("UPDATE streaks SET state = $2, remind_at = $3 WHERE player = $1")
            .bind(player)
            .bind(to_json(streak))
            .bind(streak.remind_at)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn awaiting_reminder(self, most: u32) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player FROM streaks WHERE remind_at <= $1 ORDER BY remind_at LIMIT $2";
        let query = sqlx::query_scalar(sql).bind(self.tx.wall_clock());
        Ok(query.bind(i64::from(most)).fetch_all(self.tx.db()).await?)
    }

    /// Does nothing unless the reminder is due.
    pub(crate) async fn postpone_reminder(self, player: PlayerId, by: Duration) -> Result<()> {
        let sql = "UPDATE streaks SET remind_at = $2 WHERE player = $1 AND remind_at <= $3";
        let now = self.tx.wall_clock();
        let query = sqlx::query(sql).bind(player).bind(now + by).bind(now);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    async fn read(self, sql: &'static str, player: PlayerId) -> Result<Streak> {
        let query = sqlx::query_as::<_, (String, Option<Moment>)>(sql).bind(player);
        Ok(match query.fetch_optional(self.tx.db()).await? {
            Some((state, remind_at)) => Streak {
                remind_at,
                ..from_json(&state)?
            },
            None => Streak::default(),
        })
    }
}
