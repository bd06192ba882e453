//! What the clocks show, and when a game is lost or a player reminded.

use std::time::Duration;

use super::clock::days;
use super::{Game, Moment, TimeControl};
use crate::rules::Side;

/// A side that makes no move for this long, with no clock running, has abandoned the game.
pub(crate) const ABANDONED_AFTER_DAYS: u16 = 7;

/// A live clock counts as low when a fifth of its time is left, clamped to this range.
const LOW_TIME: [Duration; 2] = [Duration::from_secs(20), Duration::from_mins(2)];
/// A player who has thought for less than this is taken to be present, and gets no reminder.
const SURELY_PRESENT: Duration = Duration::from_secs(15);
/// No reminder is sent with less time than this left, because it would come too late to help.
const TIME_TO_REACT: Duration = Duration::from_secs(5);
/// How far into a turn its board is checked for reposting: with a live clock, and without one.
const NUDGE_AFTER: [Duration; 2] = [Duration::from_secs(30), Duration::from_mins(10)];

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

    /// When the side to move is reminded. With a live clock, that is when it runs low. With days for
    /// each move, it is when a quarter of the time is left. With no clock, it is after a day, and
    /// only against a person.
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
        let allowance = clock.control.allowance();
        let thought = match clock.control {
            TimeControl::Daily { .. } => allowance * 3 / 4,
            TimeControl::Live { .. } => {
                let left = clock.left[self.turn().index()];
                let low = (allowance / 5).clamp(LOW_TIME[0], LOW_TIME[1]);
                // A clock that is low already earns a reminder only once half of the rest has gone.
                let thought = left.saturating_sub(low).max(left / 2).max(SURELY_PRESENT);
                Some(thought).filter(|&thought| thought + TIME_TO_REACT <= left)?
            }
        };
        Some(clock.running_since? + thought)
    }

    /// When to check whether other messages have pushed the board out of sight. An untimed game
    /// against the bot is never checked, because nobody is waiting for the move.
    pub(super) fn nudge(&self) -> Option<Moment> {
        let control = self.state.clock.map(|clock| clock.control);
        let is_casual = control.is_none() && self.bot().is_some();
        if self.state.nudged || self.is_over() || self.is_bots_turn() || is_casual {
            return None;
        }
        let is_live = matches!(control, Some(TimeControl::Live { .. }));
        Some(self.state.turn_since + NUDGE_AFTER[usize::from(!is_live)])
    }

    /// When the game next needs [`Action::Tick`](super::Action::Tick).
    pub(crate) fn deadline(&self) -> Option<Moment> {
        [self.nudge(), self.reminder(), self.expiry()]
            .into_iter()
            .flatten()
            .min()
    }
}
