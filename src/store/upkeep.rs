//! The bot's own bookkeeping: updates seen, stale rows, queue depths.

use super::columns::first_id_at;
use super::{Platform, Result, Tx, unix_millis};

const DAY: i64 = 24 * 60 * 60 * 1000;
/// Rows removed by one statement, so that pruning never holds up a move for long.
const BATCH: i64 = 500;

/// How much work waits for each kind of worker.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Backlog {
    pub posts: i64,
    pub bot_turns: i64,
    pub jobs: i64,
}

impl Tx {
    /// Records an update. False if it has been seen before.
    pub(crate) async fn see(&mut self, platform: Platform, event: &str) -> Result<bool> {
        let added = sqlx::query("INSERT INTO seen VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(platform.name())
            .bind(event)
            .bind(unix_millis())
            .execute(self.db())
            .await?;
        Ok(added.rows_affected() == 1)
    }

    pub(crate) async fn backlog(&mut self) -> Result<Backlog> {
        let (posts, bot_turns, jobs) = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM posts WHERE due_at IS NOT NULL),
                    (SELECT COUNT(*) FROM games WHERE bot_due_at IS NOT NULL),
                    (SELECT COUNT(*) FROM jobs)",
        )
        .fetch_one(self.db())
        .await?;
        Ok(Backlog {
            posts,
            bot_turns,
            jobs,
        })
    }

    /// Removes a batch of rows that nothing needs any more, and says how many.
    pub(crate) async fn prune(&mut self, now: i64) -> Result<u64> {
        let old_challenges = self.now().0 - DAY;
        let old_studies = first_id_at(now - 90 * DAY);
        let mut removed = 0;
        for (statement, before) in [
            // Telegram repeats an update for a day at most.
            (
                "DELETE FROM seen WHERE (platform, event) IN (SELECT platform, event FROM seen WHERE seen_at < $1 LIMIT $2)",
                now - 2 * DAY,
            ),
            (
                "DELETE FROM challenges WHERE id IN (
                     SELECT id FROM challenges WHERE expires < $1 AND fate IS NOT NULL LIMIT $2)",
                old_challenges,
            ),
            // A review goes just before its import, and a post just before its puzzle.
            (
                "DELETE FROM reviews WHERE subject IN (SELECT id FROM imports WHERE id < $1 ORDER BY id LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE id < $1 ORDER BY id LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM posts WHERE subject IN (SELECT id FROM puzzles WHERE id < $1 ORDER BY id LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE id < $1 ORDER BY id LIMIT $2)",
                old_studies,
            ),
            // The private chats of people who asked to be forgotten.
            (
                "DELETE FROM chats WHERE id IN (
                     SELECT id FROM chats WHERE kind = 'private' AND owner IS NULL AND lease_until < $1
                     AND NOT EXISTS (SELECT 1 FROM posts WHERE chat = chats.id) LIMIT $2)",
                now,
            ),
        ] {
            removed += sqlx::query(statement).bind(before).bind(BATCH).execute(self.db()).await?.rows_affected();
        }
        Ok(removed)
    }
}
