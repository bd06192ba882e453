//! Time controls and the two clocks of a game.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Moment;
use crate::rules::Side;

pub(super) fn days(count: u16) -> Duration {
    Duration::from_hours(24 * u64::from(count))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TimeControl {
    /// Minutes for the game, and seconds added after each move.
    Live { minutes: u16, increment: u16 },
    /// Days for each move.
    Daily { days: u16 },
}

impl TimeControl {
    pub(crate) const MOST_MINUTES: u16 = 180;
    pub(crate) const MOST_INCREMENT: u16 = 180;
    pub(crate) const MOST_DAYS: u16 = 14;

    pub(crate) fn live(minutes: u16, increment: u16) -> Option<Self> {
        let fits = (1..=Self::MOST_MINUTES).contains(&minutes) && increment <= Self::MOST_INCREMENT;
        fits.then_some(Self::Live { minutes, increment })
    }

    pub(crate) fn daily(days: u16) -> Option<Self> {
        (1..=Self::MOST_DAYS)
            .contains(&days)
            .then_some(Self::Daily { days })
    }

    pub(super) fn allowance(self) -> Duration {
        match self {
            Self::Live { minutes, .. } => Duration::from_mins(minutes.into()),
            Self::Daily { days: count } => days(count),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Live { minutes, increment } => write!(f, "{minutes}+{increment}"),
            Self::Daily { days } => write!(f, "{days}d"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub control: TimeControl,
    /// Each side's time when its turn began.
    pub(super) left: [Duration; 2],
    /// When the side to move was shown the board. Its clock does not run before that.
    pub(super) running_since: Option<Moment>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: [control.allowance(); 2],
            running_since: None,
        }
    }

    /// Stops the clock of `side`, and charges it the time that it used.
    pub(super) fn stop(&mut self, side: Side, now: Moment) {
        if let Some(since) = self.running_since.take() {
            let left = &mut self.left[side.index()];
            *left = left.saturating_sub(now.since(since));
        }
        if let TimeControl::Daily { .. } = self.control {
            self.left[side.index()] = self.control.allowance();
        }
    }

    pub(super) fn add_increment(&mut self, side: Side) {
        if let TimeControl::Live { increment, .. } = self.control {
            self.left[side.index()] += Duration::from_secs(increment.into());
        }
    }
}
