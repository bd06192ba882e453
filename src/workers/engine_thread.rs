//! An engine on a thread of its own, so that no search runs on an async thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use tokio::sync::oneshot;

use super::WorkerContext;
use crate::blocking::assert_no_write_transaction;
use crate::engine::Engine;
use crate::metrics::Metrics;
use crate::priority::lower_thread_priority;

type Work = Box<dyn FnOnce(&mut Engine) + Send>;

pub(super) struct EngineThread {
    work: mpsc::Sender<Work>,
    metrics: Arc<Metrics>,
}

impl EngineThread {
    /// A thread `in_background` does long work, and gives way to people's moves.
    pub(super) fn new(context: &WorkerContext, in_background: bool) -> Self {
        let (work, inbox) = mpsc::channel::<Work>();
        let endgames = Arc::clone(context.service.endgames());
        let serve = move || {
            if in_background {
                lower_thread_priority();
            }
            // Made on first use: an engine that never thinks needs no table.
            let mut engine = None;
            for work in inbox {
                let used = engine.get_or_insert_with(|| Engine::new(Arc::clone(&endgames)));
                if catch_unwind(AssertUnwindSafe(|| work(used))).is_err() {
                    engine = None;
                }
            }
        };
        let thread = std::thread::Builder::new()
            .name("engine".to_owned())
            .stack_size(16 << 20);
        thread.spawn(serve).expect("the system can start a thread");
        Self {
            work,
            metrics: Arc::clone(&context.metrics),
        }
    }

    /// Gives nothing if the work panics. `kind` labels its time in the metrics.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        kind: &'static str,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Option<T> {
        assert_no_write_transaction();
        let (answer, answered) = oneshot::channel();
        let started = Instant::now();
        self.work
            .send(Box::new(move |engine| drop(answer.send(work(engine)))))
            .ok()?;
        let result = answered.await.ok();
        self.metrics.engine_worked(kind, started.elapsed());
        result
    }
}
