//! The one engine thread that all analysis boards share, in short turns.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::endings;
use crate::engine::{AnalysisLimits, Choice, Endgames, Engine};
use crate::metrics::Metrics;
use crate::model::{Evaluation, Variation};
use crate::priority::{Priority, ThreadPool};
use crate::rules::{Line, Position, Side};
use crate::store::move_texts;

const LINES: usize = 3;
const PLIES_OF_A_LINE: usize = 10;

pub(crate) struct Evaluator {
    thread: ThreadPool,
    /// Its transposition table lasts from turn to turn, so that a position asked for again is
    /// searched deeper.
    engine: Arc<Mutex<Engine>>,
    endgames: Arc<Endgames>,
    metrics: Arc<Metrics>,
}

impl Evaluator {
    pub(in crate::service) fn new(endgames: Arc<Endgames>, metrics: Arc<Metrics>) -> Self {
        Self {
            thread: ThreadPool::in_background("analysis"),
            engine: Arc::new(Mutex::new(Engine::new(Arc::clone(&endgames)))),
            endgames,
            metrics,
        }
    }

    /// Queues a short piece of other work. It gets a fresh engine, so that the boards keep their
    /// transposition table, and gives nothing if it panics.
    pub(in crate::service) fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> impl Future<Output = Option<T>> {
        let (endgames, metrics) = (Arc::clone(&self.endgames), Arc::clone(&self.metrics));
        self.thread.run(priority, move || {
            let started = Instant::now();
            let done = work(&mut Engine::new(endgames));
            metrics.engine_worked("analysis", started.elapsed());
            done
        })
    }

    /// Queues a turn of `time` at a line's last position. It is skipped if the future is dropped
    /// before it begins, and gives nothing if the engine panics.
    pub(crate) fn evaluate(
        &self,
        line: Line,
        time: Duration,
        priority: Priority,
    ) -> impl Future<Output = Option<Evaluation>> + use<'_> {
        let (engine, endgames) = (Arc::clone(&self.engine), Arc::clone(&self.endgames));
        let metrics = Arc::clone(&self.metrics);
        self.thread.run(priority, move || {
            let started = Instant::now();
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let analysis = engine.analyse(&line, &AnalysisLimits::new(LINES, time), |_| {});
            let (depth, lines) =
                analysis.map_or((0, Vec::new()), |found| (found.depth, found.lines));
            let variation = |choice| variation(line.position(), choice);
            let evaluation = Evaluation {
                depth,
                lines: lines.into_iter().map(variation).collect(),
                draw_rule: endings::draw_rule_first(&endgames, &line, time),
                drawn_moves: endings::drawn_moves(&endgames, &line, time),
            };
            metrics.engine_worked("analysis", started.elapsed());
            evaluation
        })
    }
}

fn variation(position: Position, mut choice: Choice) -> Variation {
    let whites = match position.turn() {
        Side::White => choice.score,
        Side::Black => -choice.score,
    };
    choice.line.truncate(PLIES_OF_A_LINE);
    Variation {
        score: whites.hundredths(),
        is_decided: whites.is_decided(),
        expectation: whites.expectation(),
        moves: move_texts(position, &choice.line),
    }
}
