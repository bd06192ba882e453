//! Evaluating the position that one socket is looking at. All analysis boards share one engine
//! thread, so each searches in short turns, and gets deeper with every turn.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use crate::model::Evaluation;
use crate::priority::Priority;
use crate::rules::Line;
use crate::service::GameService;

/// Short, so that something is shown at once.
const FIRST_TURN: Duration = Duration::from_millis(50);
const LATER_TURN: Duration = Duration::from_millis(250);
/// A page that is left open must not keep the engine busy.
const MOST_TURNS: u32 = 16;

pub(in crate::web) struct Deepening<'a> {
    service: &'a GameService,
    pub line: Line,
    turn: Option<BoxFuture<'a, Option<Evaluation>>>,
    turns_taken: u32,
    most_turns: u32,
    /// The deepest evaluation so far.
    pub best: Option<Evaluation>,
}

impl<'a> Deepening<'a> {
    /// Where the tables know the result, one turn is enough: it finds a draw rule that comes first.
    pub(in crate::web) fn new(service: &'a GameService, line: Line, is_exact: bool) -> Self {
        Self {
            service,
            line,
            turn: None,
            turns_taken: 0,
            most_turns: if is_exact { 1 } else { MOST_TURNS },
            best: None,
        }
    }

    /// The next evaluation that is deeper than the last. Never ready once the turns are used up, and
    /// keeps its place in the engine's queue if it is cancelled.
    pub(in crate::web) async fn next(&mut self) -> Evaluation {
        while self.turns_taken < self.most_turns {
            let (time, priority) = match self.turns_taken {
                0 => (FIRST_TURN, Priority::Answer),
                _ => (LATER_TURN, Priority::Background),
            };
            let evaluator = self.service.evaluator();
            let ask = || {
                evaluator
                    .evaluate(self.line.clone(), time, priority)
                    .boxed()
            };
            let found = self.turn.get_or_insert_with(ask).await;
            self.turn = None;
            self.turns_taken += 1;
            let depth = self.best.as_ref().map(|best| best.depth);
            if let Some(found) = found.filter(|found| Some(found.depth) > depth) {
                self.best = Some(found.clone());
                return found;
            }
        }
        std::future::pending().await
    }
}
