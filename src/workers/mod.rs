//! The work that nobody's event asks for directly: the bot's moves, deadlines, and long jobs.
//!
//! Each worker finds its work in the store and keeps nothing that matters in memory, so it can be
//! stopped at any moment, and any number of processes can run it side by side. It changes games
//! through the service, as a player would.

mod arrangements;
mod backups;
mod bans;
mod bot_moves;
mod cleanup;
mod context;
mod daily_puzzles;
mod deadlines;
mod engine_thread;
mod evaluations;
mod explorer;
mod files;
mod heartbeat;
mod hints;
mod homework;
mod insights;
mod job_error;
mod jobs;
mod puzzle_timers;
mod reviews;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use strum::VariantArray;
use tokio::task::JoinSet;

pub(crate) use self::context::WorkerContext;
use crate::store::Queue;

/// Starts every worker. They run until the set is dropped.
pub(crate) fn start(context: WorkerContext) -> JoinSet<()> {
    let mut workers = JoinSet::new();
    workers.spawn(bot_moves::quick(context.clone()));
    workers.spawn(bot_moves::deep(context.clone()));
    let jobs = jobs::Runner::new(&context);
    for &queue in Queue::VARIANTS {
        workers.spawn(Arc::clone(&jobs).run(queue));
    }
    workers.spawn(backups::run(context.clone()));
    workers.spawn(insights::run(context.clone()));
    workers.spawn(heartbeat::run(context.clone()));
    workers.spawn(arrangements::run(context.service.clone()));
    workers.spawn(bans::run(context.service.clone()));
    workers.spawn(deadlines::run(context.service.clone()));
    workers.spawn(daily_puzzles::run(context.service.clone()));
    workers.spawn(puzzle_timers::run(context.service.clone()));
    workers.spawn(explorer::run(context.service.store().clone()));
    workers.spawn(cleanup::run(context.service));
    workers
}
