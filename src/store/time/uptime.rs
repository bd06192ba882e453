//! A process's view of game time and of the platforms' timelines, as of its last heartbeat.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::timelines::{Bound, Timelines};
use crate::game::{Moment, Reading};
use crate::model::Platform;
use crate::store::unix_millis;

/// The source of game time. Clones share it.
#[derive(Clone, Debug)]
pub struct Uptime(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    source: Source,
    timelines: Timelines,
}

#[derive(Debug)]
enum Source {
    /// On the system clock, less this many milliseconds.
    Running(i64),
    /// There are no outages, and every platform is always heard.
    Paused(Moment),
    /// As `Running`, on a system clock that the test moves.
    #[cfg(test)]
    Scripted(i64),
}

impl State {
    fn system_time(&self) -> i64 {
        match self.source {
            Source::Running(behind) => unix_millis() - behind,
            Source::Paused(_) => unix_millis(),
            #[cfg(test)]
            Source::Scripted(now) => now,
        }
    }
}

impl Uptime {
    fn new(source: Source) -> Self {
        let timelines = Timelines::default();
        Self(Arc::new(Mutex::new(State { source, timelines })))
    }

    /// Game time that follows the system clock.
    pub fn running() -> Self {
        Self::new(Source::Running(0))
    }

    /// The same, as if the system clock now showed this many Unix milliseconds. An old store can
    /// then be opened on the day that it was written.
    pub fn running_from(instant: i64) -> Self {
        Self::new(Source::Running(unix_millis() - instant))
    }

    /// Game time that moves only by [`Self::advance`].
    pub fn paused() -> Self {
        Self::new(Source::Paused(Moment(unix_millis())))
    }

    #[cfg(test)]
    pub(crate) fn scripted() -> Self {
        Self::new(Source::Scripted(unix_millis()))
    }

    /// Moves paused time on.
    ///
    /// # Panics
    ///
    /// If the time is not paused.
    pub fn advance(&self, span: Duration) {
        match &mut self.state().source {
            Source::Paused(now) => *now = *now + span,
            #[cfg(test)]
            Source::Scripted(now) => *now += span.as_millis() as i64,
            Source::Running(_) => panic!("only paused time can be advanced"),
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.state().source, Source::Paused(_))
    }

    /// In Unix milliseconds.
    pub(crate) fn system_time(&self) -> i64 {
        self.state().system_time()
    }

    pub(in crate::store) fn wall_clock(&self) -> Moment {
        let state = self.state();
        match state.source {
            Source::Paused(now) => now,
            _ => Moment(state.system_time()),
        }
    }

    pub(in crate::store) fn now(&self) -> Moment {
        let state = self.state();
        match state.source {
            Source::Paused(now) => now,
            _ => state.timelines.game_time(state.system_time()),
        }
    }

    pub(in crate::store) fn read(&self, platform: Platform, bound: Bound) -> Reading {
        let state = self.state();
        match state.source {
            Source::Paused(_) => Reading::default(),
            _ => state.timelines.read(platform, bound, state.system_time()),
        }
    }

    pub(in crate::store) fn follow(&self, timelines: Timelines) {
        self.state().timelines = timelines;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
