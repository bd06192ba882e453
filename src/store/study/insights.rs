//! What each game's review says of a player, and the queue of games that wait for one.

use crate::game::{GameId, PlayerId};
use crate::store::database::columns::Flag;
use crate::store::{Result, Signal, Tx};

#[derive(sqlx::FromRow)]
pub(crate) struct InsightRow {
    pub game: GameId,
    /// JSON. None while the game waits for its review.
    pub summary: Option<String>,
}

query_group!(insights: Insights);

impl Insights<'_> {
    /// A player's rows, from the game `first` on.
    pub(crate) async fn of(self, player: PlayerId, first: GameId) -> Result<Vec<InsightRow>> {
        let query =
            sqlx::query_as("SELECT game, summary FROM insights WHERE player = $1 AND game >= $2");
        Ok(query
            .bind(player)
            .bind(first)
            .fetch_all(self.tx.db())
            .await?)
    }

    /// Queues a game for a player, unless it has been before.
    pub(crate) async fn queue(self, player: PlayerId, game: GameId, due_at: i64) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO insights (player, game, is_asked, due_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        );
        let query = query.bind(player).bind(game).bind(Flag(false)).bind(due_at);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Puts a player's waiting games before those that nobody has asked about.
    pub(crate) async fn hurry(self, player: PlayerId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE insights SET is_asked = 1, due_at = 0
             WHERE player = $1 AND summary IS NULL AND is_asked = 0",
        );
        if query
            .bind(player)
            .execute(self.tx.db())
            .await?
            .rows_affected()
            > 0
        {
            self.tx.signal(Signal::NewJob);
        }
        Ok(())
    }

    /// The game to review next: of those asked about, or else of all, the newest. With it comes
    /// the number of its tries so far.
    pub(crate) async fn next(self, now: i64) -> Result<Option<(GameId, i64)>> {
        let query = sqlx::query_as(
            "SELECT game, tries FROM insights WHERE summary IS NULL AND due_at <= $1
             ORDER BY is_asked DESC, game DESC LIMIT 1",
        );
        Ok(query.bind(now).fetch_optional(self.tx.db()).await?)
    }

    /// Keeps other workers off a game, counts a try, and gives the players whose turn has come. They
    /// are none if another worker was quicker.
    pub(crate) async fn lease(self, game: GameId, now: i64, until: i64) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "UPDATE insights SET due_at = $3, tries = tries + 1
             WHERE game = $1 AND summary IS NULL AND due_at <= $2 RETURNING player",
        );
        Ok(query
            .bind(game)
            .bind(now)
            .bind(until)
            .fetch_all(self.tx.db())
            .await?)
    }

    /// Notes that whoever still waits for a game does so through no fault of the game's.
    pub(crate) async fn reset_tries(self, game: GameId) -> Result<()> {
        let sql = "UPDATE insights SET tries = 0 WHERE game = $1 AND summary IS NULL";
        sqlx::query(sql).bind(game).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Gives one summary to everybody who waits for a game.
    pub(crate) async fn fill_all(self, game: GameId, summary: &str) -> Result<()> {
        let sql = "UPDATE insights SET summary = $2 WHERE game = $1 AND summary IS NULL";
        let query = sqlx::query(sql).bind(game).bind(summary);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// False if the game does not wait for this player: it is done, or they have been forgotten.
    pub(crate) async fn fill(self, player: PlayerId, game: GameId, summary: &str) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE insights SET summary = $3 WHERE player = $1 AND game = $2 AND summary IS NULL",
        );
        let filled = query.bind(player).bind(game).bind(summary);
        Ok(filled.execute(self.tx.db()).await?.rows_affected() == 1)
    }

    /// Removes all but a player's newest `kept` rows.
    pub(crate) async fn trim(self, player: PlayerId, kept: u32) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM insights WHERE player = $1 AND game <= (
                 SELECT game FROM insights WHERE player = $1 ORDER BY game DESC LIMIT 1 OFFSET $2)",
        );
        query
            .bind(player)
            .bind(i64::from(kept))
            .execute(self.tx.db())
            .await?;
        Ok(())
    }
}
