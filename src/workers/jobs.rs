//! Takes jobs from a queue, several people's at once, and holds each under its lease.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;

use super::context::wait_for_work;
use super::files::FileReader;
use super::hints::Adviser;
use super::homework::Solver;
use super::job_error::{JobError, MOST_ATTEMPTS};
use super::reviews::{self, Reviewer};
use super::{WorkerContext, evaluations};
use crate::model::Job;
use crate::service::jobs::{self, Task};
use crate::service::training::drills;
use crate::service::{GameService, JobOutcome};
use crate::store::{self, Queue, Signal, StoreError, from_json};

const RENEW_EVERY: Duration = Duration::from_secs(10);
/// A download takes no thread, but up to a file's worth of memory.
const FILES_AT_ONCE: usize = 32;

pub(super) struct Runner {
    service: GameService,
    adviser: Adviser,
    reviewer: Reviewer,
    solver: Solver,
    file_reader: FileReader,
}

impl Runner {
    pub(super) fn new(context: &WorkerContext) -> Arc<Self> {
        Arc::new(Self {
            service: context.service.clone(),
            adviser: Adviser::new(context),
            reviewer: Reviewer::new(context),
            solver: Solver::new(context),
            file_reader: FileReader::new(context),
        })
    }

    pub(super) async fn run(self: Arc<Self>, queue: Queue) {
        let at_once = match queue {
            Queue::Hints => 1,
            Queue::Evaluations => evaluations::AT_ONCE,
            Queue::Reviews => reviews::AT_ONCE,
            Queue::Files => FILES_AT_ONCE,
        };
        let mut signal = self.service.store().subscribe(Signal::NewJob);
        let mut running = JoinSet::new();
        loop {
            signal.mark_unchanged();
            while running.len() < at_once {
                match jobs::take(&self.service, queue).await {
                    Ok(Some(job)) => drop(running.spawn(Arc::clone(&self).see_through(job))),
                    Ok(None) => break,
                    Err(error) => {
                        tracing::warn!(%error, ?queue, "jobs wait for the database");
                        break;
                    }
                }
            }
            tokio::select! {
                () = wait_for_work(&mut signal) => {}
                Some(done) = running.join_next() => {
                    if let Ok(Err(error)) = done {
                        tracing::warn!(%error, ?queue, "a job failed, and will be tried again");
                    }
                }
            }
        }
    }

    /// Does a job, or tells its owner that it failed.
    async fn see_through(self: Arc<Self>, job: Job) -> store::Result<()> {
        let worked = tokio::select! {
            worked = AssertUnwindSafe(self.work(&job)).catch_unwind() => worked,
            () = self.hold_lease(&job) => return Ok(()),
        };
        match worked.unwrap_or(Err(JobError::Panicked)) {
            Ok(()) | Err(JobError::NotOurs) => return Ok(()),
            Err(JobError::Store(
                passing @ (StoreError::Conflict
                | StoreError::NotParsed(_)
                | StoreError::Unavailable(_)),
            )) => {
                return Err(passing);
            }
            Err(JobError::Download(error)) => {
                tracing::warn!(cause = ?error.to_string(), job = %job.id, "a download failed")
            }
            Err(error) => {
                tracing::warn!(cause = ?error.to_string(), job = %job.id, "a job was given up")
            }
        }
        if let Some(mut tx) = jobs::resume(&self.service, &job).await? {
            jobs::finish(&mut tx, &job, &JobOutcome::Failed).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    async fn work(&self, job: &Job) -> Result<(), JobError> {
        match from_json(&job.task)? {
            _ if job.attempts > MOST_ATTEMPTS => Err(JobError::TooManyAttempts),
            Task::Hint {
                game,
                revision,
                origin,
            } => self.adviser.hint(job, game, revision, origin).await,
            Task::Evaluate(analysis) => evaluations::evaluate(&self.service, job, analysis).await,
            Task::JudgeDrill(game) => Ok(drills::judge(&self.service, job, game).await?),
            Task::Review(subject) => self.reviewer.review(job, subject).await,
            Task::SolveHomework(assignment) => self.solver.solve(job, *assignment).await,
            Task::ReadFile { handle, origin } => self.file_reader.read(job, &handle, origin).await,
        }
    }

    /// Renews the lease, so that slow work is not begun again. Ends once the job is no longer ours.
    async fn hold_lease(&self, job: &Job) {
        loop {
            tokio::time::sleep(RENEW_EVERY).await;
            match jobs::renew(&self.service, job).await {
                Ok(true) => {}
                Ok(false) => return,
                Err(error) => tracing::debug!(%error, job = %job.id, "a lease was not renewed"),
            }
        }
    }
}
