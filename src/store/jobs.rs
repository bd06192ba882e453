//! Work that takes too long for a handler.

use super::{Result, Signal, Tx, unix_millis};
use crate::game::{Id, PlayerId};

/// Each queue has a worker of its own, so that a hint never waits for a review or a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Queue {
    Hints,
    Reviews,
    Files,
}

impl Queue {
    pub(crate) const ALL: [Self; 3] = [Self::Hints, Self::Reviews, Self::Files];

    fn name(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Reviews => "reviews",
            Self::Files => "files",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub id: Id<Job>,
    pub player: PlayerId,
    /// JSON.
    pub task: String,
    /// How often it has been started, this time included.
    pub attempts: i64,
}

impl Tx {
    pub(crate) async fn add_job(&mut self, queue: Queue, job: &Job) -> Result<()> {
        sqlx::query("INSERT INTO jobs (id, player, queue, task) VALUES ($1, $2, $3, $4)")
            .bind(job.id.get())
            .bind(job.player.get())
            .bind(queue.name())
            .bind(&job.task)
            .execute(self.db())
            .await?;
        self.signal(Signal::NewJob);
        Ok(())
    }

    pub(crate) async fn jobs_of(&mut self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM jobs WHERE player = $1");
        Ok(query.bind(player.get()).fetch_one(self.db()).await?)
    }

    /// Takes on the oldest job in a queue that nobody is working on.
    pub(crate) async fn lease_job(&mut self, queue: Queue, until: i64) -> Result<Option<Job>> {
        let sql = locking!(
            self,
            "SELECT id, player, task, attempts + 1 FROM jobs WHERE queue = $1 AND lease_until <= $2 ORDER BY id LIMIT 1",
            "FOR UPDATE SKIP LOCKED"
        );
        let query = sqlx::query_as(sql).bind(queue.name()).bind(unix_millis());
        let Some((id, player, task, attempts)) = query.fetch_optional(self.db()).await? else {
            return Ok(None);
        };
        let lease = sqlx::query(
            "UPDATE jobs SET lease_until = $2, attempts = $3, holder = $4 WHERE id = $1",
        );
        lease
            .bind(id)
            .bind(until)
            .bind(attempts)
            .bind(self.holder())
            .execute(self.db())
            .await?;
        Ok(Some(Job {
            id: Id::new(id),
            player: Id::new(player),
            task,
            attempts,
        }))
    }

    /// Extends a job's lease. False if the job is gone or another worker has taken it over.
    pub(crate) async fn renew_job(&mut self, job: &Job, until: i64) -> Result<bool> {
        let query = sqlx::query("UPDATE jobs SET lease_until = $3 WHERE id = $1 AND attempts = $2");
        let renewed = query
            .bind(job.id.get())
            .bind(job.attempts)
            .bind(until)
            .execute(self.db())
            .await?;
        Ok(renewed.rows_affected() == 1)
    }

    pub(crate) async fn drop_job(&mut self, job: &Job) -> Result<()> {
        sqlx::query("DELETE FROM jobs WHERE id = $1")
            .bind(job.id.get())
            .execute(self.db())
            .await?;
        Ok(())
    }
}
