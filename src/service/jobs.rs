//! Long work: queued by a request, and done later by a worker that holds it under a lease.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Change, GameService, JobOutcome, Refusal, Result, Transaction};
use crate::game::{AnalysisId, GameId, Id, Origin, PlayerId, Subject};
use crate::model::Assignment;
use crate::model::Job;
use crate::priority::Priority;
use crate::store::{self, Queue, new_id, to_json, unix_millis};

const LEASE: Duration = Duration::from_secs(30);

/// What a job is to do. Stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    Hint {
        game: GameId,
        revision: u32,
        /// None on the live board.
        #[serde(rename = "chat")]
        origin: Option<Origin>,
    },
    Review(Subject),
    Evaluate(AnalysisId),
    JudgeDrill(GameId),
    /// Those with no moves are to be solved, and the alternatives of the others checked.
    SolveHomework(#[serde(deserialize_with = "Assignment::read_stored")] Box<Assignment>),
    ReadFile {
        handle: String,
        #[serde(rename = "chat")]
        origin: Origin,
    },
}

pub(super) async fn queue(tx: &mut Transaction, player: PlayerId, task: &Task) -> Result<Id<Job>> {
    if let Some(limits) = tx.limits()
        && tx.db.jobs().count_for(player).await? >= limits.waiting_jobs
    {
        return Err(Refusal::JobsWaiting.into());
    }
    charge(tx, player)?;
    Ok(add(tx, player, task).await?)
}

/// Queues a job that no limit applies to.
pub(super) async fn add(
    tx: &mut Transaction,
    player: PlayerId,
    task: &Task,
) -> store::Result<Id<Job>> {
    let queue = match task {
        Task::Evaluate(_) | Task::JudgeDrill(_) => Queue::Evaluations,
        Task::Hint { .. } => Queue::Hints,
        Task::Review(_) | Task::SolveHomework(_) => Queue::Reviews,
        Task::ReadFile { .. } => Queue::Files,
    };
    let job = Job {
        id: new_id(),
        player,
        task: to_json(task),
        attempts: 0,
    };
    tx.db.jobs().add(queue, &job).await?;
    Ok(job.id)
}

/// Counts a piece of heavy work against the player's hourly limit.
pub(super) fn charge(tx: &Transaction, player: PlayerId) -> Result<()> {
    match tx.limits().filter(|_| !tx.admits_job(player)) {
        Some(limits) => Err(Refusal::TooManyJobs {
            most: limits.jobs_per_hour.get(),
        }
        .into()),
        None => Ok(()),
    }
}

/// Leases the next job of a queue.
pub(crate) async fn take(service: &GameService, queue: Queue) -> store::Result<Option<Job>> {
    let mut tx = service.begin_unsynced_at(Priority::Answer).await?;
    let job = tx.db.jobs().lease(queue, lease_end()).await?;
    if job.is_some() {
        tx.commit().await?;
    }
    Ok(job)
}

/// Extends a job's lease, and says whether the job is still ours.
pub(crate) async fn renew(service: &GameService, job: &Job) -> store::Result<bool> {
    let mut tx = service.begin_unsynced_at(Priority::Answer).await?;
    let is_ours = tx.db.jobs().renew(job, lease_end()).await?;
    tx.commit().await?;
    Ok(is_ours)
}

/// A transaction in which to write for a job, with its lease renewed, if the job is still ours.
pub(crate) async fn resume(service: &GameService, job: &Job) -> store::Result<Option<Transaction>> {
    resume_at(service, job, Priority::Answer).await
}

pub(crate) async fn resume_at(
    service: &GameService,
    job: &Job,
    priority: Priority,
) -> store::Result<Option<Transaction>> {
    let mut tx = service.begin_at(priority).await?;
    Ok(tx.db.jobs().renew(job, lease_end()).await?.then_some(tx))
}

pub(crate) async fn report_progress(
    service: &GameService,
    job: &Job,
    percent: u8,
) -> store::Result<()> {
    let Some(mut tx) = resume_at(service, job, Priority::Background).await? else {
        return Ok(());
    };
    tx.db.jobs().set_percent(job, percent).await?;
    tx.notify(Change::JobProgress { job, percent }).await?;
    tx.commit().await
}

pub(crate) async fn finish(
    tx: &mut Transaction,
    job: &Job,
    outcome: &JobOutcome,
) -> store::Result<()> {
    tx.notify(Change::JobEnded { job, outcome }).await?;
    tx.db.jobs().remove(job).await
}

fn lease_end() -> i64 {
    unix_millis() + LEASE.as_millis() as i64
}
