//! The engine's opinion of the position on an analysis board, for its chat message.

use std::time::Duration;

use super::job_error::JobError;
use crate::game::AnalysisId;
use crate::model::Job;
use crate::priority::Priority;
use crate::service::study::analyses;
use crate::service::{GameService, jobs};

/// They share one thread, so a second only hides the wait for the store.
pub(super) const AT_ONCE: usize = 2;
const SEARCH_TIME: Duration = Duration::from_millis(100);

pub(super) async fn evaluate(
    service: &GameService,
    job: &Job,
    id: AnalysisId,
) -> Result<(), JobError> {
    let analysis = service.store().read().await?.analyses().get(id).await?;
    let line = analysis.ok_or(JobError::GameGone)?.line();
    let evaluator = service.evaluator();
    let evaluation = evaluator.evaluate(line.clone(), SEARCH_TIME, Priority::Answer);
    let evaluation = evaluation.await.ok_or(JobError::Panicked)?;
    // Another process may have changed the tree meanwhile.
    analyses::parse(service, id).await?;
    let mut tx = jobs::resume(service, job).await?.ok_or(JobError::NotOurs)?;
    analyses::finish_evaluation(&mut tx, job, id, &line, evaluation).await?;
    Ok(tx.commit().await?)
}
