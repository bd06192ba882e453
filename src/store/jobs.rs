//! Work that takes too long for a handler.

use super::database::columns::sql_type;
use super::{Result, Signal, Tx, unix_millis};
use crate::game::PlayerId;
use crate::model::Job;

/// Each queue has a worker of its own, so that a hint never waits for a review or a download.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Queue {
    Hints,
    Reviews,
    Files,
    Evaluations,
}

sql_type!(Queue: by name);

from_row!(Job: id, player, task, attempts);

query_group!(jobs: Jobs);

impl Jobs<'_> {
    pub(crate) async fn add(self, queue: Queue, job: &Job) -> Result<()> {
        sqlx::query(
            "INSERT INTO jobs (id, player, queue, task, queued_at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(job.id)
        .bind(job.player)
        .bind(queue)
        .bind(&job.task)
        .bind(unix_millis())
        .execute(self.tx.db())
        .await?;
        self.tx.signal(Signal::NewJob);
        Ok(())
    }

    /// Whether a player's job with this task is waiting or under way.
    pub(crate) async fn has(self, player: PlayerId, task: &str) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM jobs WHERE player = $1 AND task = $2");
        let found = query.bind(player).bind(task).fetch_optional(self.tx.db());
        Ok(found.await?.is_some())
    }

    /// How much of a player's job with this task is done, if it is waiting or under way.
    pub(crate) async fn percent(self, player: PlayerId, task: &str) -> Result<Option<u8>> {
        let query = sqlx::query_scalar("SELECT percent FROM jobs WHERE player = $1 AND task = $2");
        let found = query.bind(player).bind(task).fetch_optional(self.tx.db());
        Ok(found.await?.map(|percent: i64| percent as u8))
    }

    pub(crate) async fn set_percent(self, job: &Job, percent: u8) -> Result<()> {
        let query = sqlx::query("UPDATE jobs SET percent = $2 WHERE id = $1").bind(job.id);
        query.bind(i64::from(percent)).execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn count_for(self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM jobs WHERE player = $1");
        Ok(query.bind(player).fetch_one(self.tx.db()).await?)
    }

    /// Takes on the job that has waited longest, among those of people with none under way in the queue.
    pub(crate) async fn lease(self, queue: Queue, until: i64) -> Result<Option<Job>> {
        let sql = locking!(
            self.tx,
            "SELECT id, player, task, attempts + 1 AS attempts FROM jobs
             WHERE queue = $1 AND lease_until <= $2 AND NOT EXISTS (
                 SELECT 1 FROM jobs AS other
                 WHERE other.player = jobs.player AND other.queue = $1 AND other.lease_until > $2)
             ORDER BY queued_at, id LIMIT 1",
            "FOR UPDATE SKIP LOCKED"
        );
        let query = sqlx::query_as(sql).bind(queue).bind(unix_millis());
        let Some(job): Option<Job> = query.fetch_optional(self.tx.db()).await? else {
            return Ok(None);
        };
        let lease = sqlx::query(
            "UPDATE jobs SET lease_until = $2, attempts = $3, holder = $4 WHERE id = $1",
        );
        lease
            .bind(job.id)
            .bind(until)
            .bind(job.attempts)
            .bind(self.tx.holder())
            .execute(self.tx.db())
            .await?;
        Ok(Some(job))
    }

    /// Extends a job's lease. False if the job is gone or another worker has taken it over.
    pub(crate) async fn renew(self, job: &Job, until: i64) -> Result<bool> {
        let query = sqlx::query("UPDATE jobs SET lease_until = $3 WHERE id = $1 AND attempts = $2");
        let renewed = query
            .bind(job.id)
            .bind(job.attempts)
            .bind(until)
            .execute(self.tx.db())
            .await?;
        Ok(renewed.rows_affected() == 1)
    }

    /// Removes a job, and sends its owner's others to the back, so that people take turns.
    pub(crate) async fn remove(self, job: &Job) -> Result<()> {
        let requeue = sqlx::query(
            "UPDATE jobs SET queued_at = $3
             WHERE player = $2 AND lease_until < $3 AND queue = (SELECT queue FROM jobs WHERE id = $1)",
        );
        // A millisecond on, to stand behind all that has been queued so far.
        let requeue = requeue
            .bind(job.id)
            .bind(job.player)
            .bind(unix_millis() + 1);
        requeue.execute(self.tx.db()).await?;
        sqlx::query("DELETE FROM jobs WHERE id = $1")
            .bind(job.id)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }
}
