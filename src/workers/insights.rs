//! Reviews finished games in the background, one at a time, and rests after each to keep its budget.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::WorkerContext;
use super::context::wait_for_work;
use super::engine_thread::EngineThread;
use crate::engine::Engine;
use crate::service::study::insights::queue::{self, Taken};
use crate::store::Signal;

pub(super) async fn run(context: WorkerContext) {
    let mut signal = context.service.store().subscribe(Signal::NewJob);
    loop {
        signal.mark_unchanged();
        match queue::take(&context.service).await {
            Ok(Some(taken)) => {
                let started = Instant::now();
                review(&context, &taken).await;
                tokio::time::sleep(taken.rest_after(started.elapsed())).await;
                continue;
            }
            Ok(None) => {}
            Err(error) => tracing::debug!(%error, "background reviews wait for the database"),
        }
        wait_for_work(&mut signal).await;
    }
}

async fn review(context: &WorkerContext, taken: &Taken) {
    let (line, stop) = (taken.game.line.clone(), Arc::clone(&context.stop));
    let review = move |engine: &mut Engine| {
        engine.review(&line, |_, _| match stop.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    };
    let review = match EngineThread::new(context, true)
        .run("background_review", review)
        .await
    {
        // It was stopped. Once the lease has run out, the game is taken again.
        Some(None) => return,
        done => done.flatten(),
    };
    if let Err(error) = queue::finish(&context.service, taken, review.as_ref()).await {
        tracing::warn!(%error, game = %taken.game.id, "a background review was not stored");
    }
}
