//! The work behind a review.
//!
//! Several reviews run at once but take turns, a position each. So together they use one core, and
//! a short game never waits for the end of a long one.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::WorkerContext;
use super::engine_thread::EngineThread;
use super::job_error::JobError;
use crate::engine::Engine;
use crate::game::Subject;
use crate::model::Job;
use crate::service::jobs;
use crate::service::study::reviews;
use crate::service::study::studies::Study;

/// Each has an engine of its own, with its transposition table.
pub(super) const AT_ONCE: usize = 4;
/// Each report of progress is an edit, and chats allow few.
const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Reviewer {
    context: WorkerContext,
    /// Tokio's mutex is first come, first served.
    turn: Arc<Mutex<()>>,
}

impl Reviewer {
    pub(super) fn new(context: &WorkerContext) -> Self {
        Self {
            context: context.clone(),
            turn: Arc::default(),
        }
    }

    pub(super) async fn review(&self, job: &Job, subject: Subject) -> Result<(), JobError> {
        let service = &self.context.service;
        let study = Study::load_unchecked(&mut service.read().await?, subject).await?;
        let line = study.ok_or(JobError::GameGone)?.line().clone();
        let (report, percent) = watch::channel(0);
        let (game, turn) = (line.clone(), Arc::clone(&self.turn));
        let stop = Arc::clone(&self.context.stop);
        let review = move |engine: &mut Engine| {
            let mut own_turn = Some(turn.blocking_lock());
            engine.review(&game, |done, total| {
                let nobody_waits = report.send((100 * done / total) as u8).is_err();
                if nobody_waits || stop.load(Ordering::Relaxed) {
                    return ControlFlow::Break(());
                }
                drop(own_turn.take());
                own_turn = Some(turn.blocking_lock());
                ControlFlow::Continue(())
            })
        };
        let engine = EngineThread::new(&self.context, true);
        let mut reviewing = std::pin::pin!(engine.run("review", review));
        let reviewed = loop {
            if let Ok(reviewed) = tokio::time::timeout(PROGRESS_EVERY, &mut reviewing).await {
                break reviewed.flatten().ok_or(JobError::Panicked)?;
            }
            let percent = *percent.borrow();
            if let Err(error) = jobs::report_progress(service, job, percent).await {
                tracing::debug!(%error, job = %job.id, "a review's progress was not shown");
            }
        };
        let mut tx = jobs::resume(service, job).await?.ok_or(JobError::NotOurs)?;
        reviews::finish(&mut tx, job, subject, &line, &reviewed).await?;
        Ok(tx.commit().await?)
    }
}
