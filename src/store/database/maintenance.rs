//! The bot's own bookkeeping: stale rows and queue depths.

use super::columns::first_id_at;
use crate::store::{Result, Tx};

const DAY: i64 = 24 * 60 * 60 * 1000;
/// Rows removed by one statement, so that pruning never holds up a move for long.
const BATCH: i64 = 200;
/// A part of an upload is as large as a hundred other rows.
const BATCH_OF_PARTS: i64 = 8;

/// How much work waits for each kind of worker.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub(crate) struct Backlog {
    pub messages: i64,
    pub bot_turns: i64,
    pub jobs: i64,
}

query_group!(maintenance: Maintenance);

impl Maintenance<'_> {
    pub(crate) async fn backlog(self) -> Result<Backlog> {
        let backlog = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM posts WHERE due_at IS NOT NULL) AS messages,
                    (SELECT COUNT(*) FROM games WHERE bot_due_at IS NOT NULL) AS bot_turns,
                    (SELECT COUNT(*) FROM jobs) AS jobs",
        )
        .fetch_one(self.tx.db())
        .await?;
        Ok(backlog)
    }

    /// Removes a batch of rows that nothing needs any more, and says how many.
    pub(crate) async fn prune(self, now: i64) -> Result<u64> {
        let old_challenges = self.tx.now().0 - DAY;
        let old_studies = first_id_at(now - 90 * DAY);
        let mut removed = 0;
        for (statement, before) in [
            // Before `seen`, without which a replay would repeat what was done.
(
"DELETE FROM inbox WHERE saved_at IN (SELECT saved_at FROM inbox WHERE saved_at < $1 LIMIT $2)",
now - DAY,
),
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
            (
                "UPDATE uploads SET owner = NULL WHERE id IN (
                     SELECT id FROM uploads WHERE id < $1 AND +owner IS NOT NULL LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM sign_ins WHERE id IN (SELECT id FROM sign_ins WHERE expires_at < $1 LIMIT $2)",
                now - DAY,
            ),
            // A message goes just before its puzzle.
            (
                "DELETE FROM posts WHERE subject IN (SELECT id FROM puzzles WHERE id < $1 ORDER BY id LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE id < $1 ORDER BY id LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM homework WHERE id IN (SELECT id FROM homework WHERE id < $1 LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM homework_attempts WHERE (homework, pupil, number) IN (
                     SELECT homework, pupil, number FROM homework_attempts WHERE homework < $1 LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM homework_tasks WHERE (homework, pupil, task) IN (
                     SELECT homework, pupil, task FROM homework_tasks WHERE homework < $1 LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM class_games WHERE game IN (SELECT game FROM class_games WHERE game < $1 LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM lines WHERE id IN (SELECT id FROM lines WHERE id < $1 LIMIT $2)",
                old_studies,
            ),
            (
                "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE id < $1 LIMIT $2)",
                old_studies,
            ),
            // Messages that were kept only to understand a reply.
            (
                "DELETE FROM posts WHERE id IN (
                     SELECT id FROM posts WHERE subject IS NULL AND id < $1 AND due_at IS NULL LIMIT $2)",
                old_studies,
            ),
            // A build that its process did not live to finish.
            (
                "UPDATE explorer_segments SET state = 'dropped' WHERE state = 'building' AND id IN (
                     SELECT id FROM explorer_segments WHERE state = 'building' AND id < $1 LIMIT $2)",
                first_id_at(now - DAY),
            ),
            // The private chats of people who asked to be forgotten.
            (
                "DELETE FROM chats WHERE id IN (
                     SELECT id FROM chats WHERE kind = 'private' AND owner IS NULL AND lease_until < $1
                     AND NOT EXISTS (SELECT 1 FROM posts WHERE chat = chats.id) LIMIT $2)",
                now,
            ),
        ] {
            removed += sqlx::query(statement).bind(before).bind(BATCH).execute(self.tx.db()).await?.rows_affected();
        }
        removed += self.tx.erased_accounts().prune().await?;
        Ok(removed + self.prune_uploads().await?)
    }

    /// Removes some rows of the uploads that were discarded, or whose job ended without them.
    async fn prune_uploads(self) -> Result<u64> {
        macro_rules! ownerless {
            () => {
                "(SELECT id FROM uploads WHERE owner IS NULL
                  AND NOT EXISTS (SELECT 1 FROM jobs WHERE jobs.id = job) ORDER BY id LIMIT $1)"
            };
        }
        macro_rules! their_imports {
            () => {
                concat!(
                    "(SELECT id FROM imports WHERE upload IN ",
                    ownerless!(),
                    " ORDER BY upload, id LIMIT $1)"
                )
            };
        }
        let mut removed = 0;
        for (statement, batch) in [
            (
                concat!(
                    "UPDATE explorer_segments SET state = 'dropped' WHERE state <> 'dropped' AND owner IN ",
                    ownerless!()
                ),
                BATCH,
            ),
            (
                concat!("DELETE FROM reviews WHERE subject IN ", their_imports!()),
                BATCH,
            ),
            (
                concat!("DELETE FROM imports WHERE id IN ", their_imports!()),
                BATCH,
            ),
            (
                concat!(
                    "DELETE FROM upload_parts WHERE (upload, kind, start) IN (
                         SELECT upload, kind, start FROM upload_parts WHERE upload IN ",
                    ownerless!(),
                    " LIMIT $1)"
                ),
                BATCH_OF_PARTS,
            ),
            (
                concat!(
                    "DELETE FROM uploads WHERE id IN ",
                    ownerless!(),
                    " AND NOT EXISTS (SELECT 1 FROM imports WHERE upload = uploads.id)
                      AND NOT EXISTS (SELECT 1 FROM upload_parts WHERE upload = uploads.id)"
                ),
                BATCH,
            ),
        ] {
            let query = sqlx::query(statement).bind(batch);
            removed += query.execute(self.tx.db()).await?.rows_affected();
        }
        Ok(removed)
    }
}
