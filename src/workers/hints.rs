//! The work behind a hint.

use std::sync::Arc;
use std::time::Duration;

use super::WorkerContext;
use super::engine_thread::EngineThread;
use super::job_error::JobError;
use crate::engine::{Engine, Level, Limits};
use crate::game::{GameId, Origin};
use crate::model::Job;
use crate::service::jobs;
use crate::service::play::hints::{self, Advice};

const SEARCH_TIME: Duration = Duration::from_millis(400);

pub(super) struct Adviser {
    context: WorkerContext,
    engine: EngineThread,
}

impl Adviser {
    pub(super) fn new(context: &WorkerContext) -> Self {
        Self {
            context: context.clone(),
            engine: EngineThread::new(context, true),
        }
    }

    pub(super) async fn hint(
        &self,
        job: &Job,
        game: GameId,
        revision: u32,
        origin: Option<Origin>,
    ) -> Result<(), JobError> {
        let service = &self.context.service;
        let game = service.store().read().await?.games().get(game).await?;
        let mut limits = Limits::new(Level::MAX);
        (limits.time, limits.stop) = (SEARCH_TIME, Arc::clone(&self.context.stop));
        let search = move |engine: &mut Engine| {
            let game = game.filter(|game| game.revision == revision)?;
            let choice = engine.choose(&game.line, &limits)?;
            let idea = match game.state.idea {
                None => engine.idea_behind(&game.line, &choice),
                Some(_) => None,
            };
            Some((game, idea.map_or(Advice::Move(choice.mv), Advice::Idea)))
        };
        let advice = self.engine.run("hint", search).await.flatten();
        let mut tx = jobs::resume(service, job).await?.ok_or(JobError::NotOurs)?;
        hints::finish(&mut tx, job, advice, origin).await?;
        Ok(tx.commit().await?)
    }
}
