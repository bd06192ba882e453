//! Time controls and the two clocks of a game.

use std::fmt;
use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::rules::Side;

/// A side that makes no move for this long, with no clock running, has abandoned the game.
pub(crate) const ABANDONED_AFTER_DAYS: u16 = 7;

/// A point on the bot's own time line, in milliseconds. It stands still while the bot is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment(pub i64);

impl Moment {
    /// The time from `earlier` to this moment, or none if it is not earlier.
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(
            self.0
                .saturating_add(i64::try_from(span.as_millis()).unwrap_or(i64::MAX)),
        )
    }
}

fn days(count: u16) -> Duration {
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

    fn allowance(self) -> Duration {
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
    left: [Duration; 2],
    /// When the side to move was shown the board. Until then its time does not run.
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

impl Game {
    /// What the clock of `side` shows. The bot plays without one.
    pub(crate) fn time_left(&self, side: Side, now: Moment) -> Option<Duration> {
        self.seat(side).player()?;
        let clock = self.state.clock?;
        let since = clock.running_since.filter(|_| side == self.turn());
        Some(clock.left[side.index()].saturating_sub(now.since(since.unwrap_or(now))))
    }

    /// Whether a player's clock waits for their board to be delivered.
    pub(crate) fn clock_awaits_board(&self) -> bool {
        let stopped = self
            .state
            .clock
            .is_some_and(|clock| clock.running_since.is_none());
        stopped && !self.is_over() && !self.is_bots_turn()
    }

    /// When the side to move runs out of time, if its clock runs.
    pub(super) fn flag_falls(&self) -> Option<Moment> {
        let clock = self.state.clock?;
        Some(clock.running_since? + clock.left[self.turn().index()])
    }

    /// When the side to move loses by doing nothing.
    pub(crate) fn expiry(&self) -> Option<Moment> {
        let abandoned = self.state.turn_since + days(ABANDONED_AFTER_DAYS);
        (!self.is_over() && !self.is_bots_turn()).then(|| self.flag_falls().unwrap_or(abandoned))
    }

    /// When the side to move is reminded: in a slow game with a quarter of its time left, and
    /// with no clock once a person has waited a day for it.
    pub(super) fn reminder(&self) -> Option<Moment> {
        if self.state.reminded || self.is_over() {
            return None;
        }
        let Some(clock) = self.state.clock else {
            return self
                .bot()
                .is_none()
                .then(|| self.state.turn_since + days(1));
        };
        let is_slow = matches!(clock.control, TimeControl::Daily { .. });
        Some(clock.running_since.filter(|_| is_slow)? + clock.control.allowance() * 3 / 4)
    }

    /// When the game next needs [`super::Action::Tick`].
    pub(crate) fn deadline(&self) -> Option<Moment> {
        self.reminder().or_else(|| self.expiry())
    }
}
