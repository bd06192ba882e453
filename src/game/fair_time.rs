//! A player is charged only for time in which they could see the position and reach the bot.
//!
//! Each turn is timed on the timeline of the platform that its player is heard through. A game in
//! memory counts in game time all the same: when it is loaded, the start of its turn is moved
//! forward by whatever that timeline has stood still since.

use std::time::Duration;

use super::{Game, Moment, Reading, Refusal, TimeControl};

/// How long past the deadline the flag waits to hear from a live board. It is long enough for a
/// page to connect again after a restart of the bot.
const LIVE_BOARD_GRACE: Duration = Duration::from_secs(8);
/// The most that one move is credited for the lag of its socket.
pub(crate) const MOST_LAG: Duration = Duration::from_secs(1);

/// When a stored game has to be looked at again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alarm {
    /// On the timeline of the turn.
    pub at: Moment,
    /// Whether it ends the game. If so, it waits for proof that no earlier move is still on its way.
    pub forfeits: bool,
}

impl Game {
    /// Begins to time the turn on a timeline. It is for a game whose [`Game::timeline`] is `None`.
    pub(crate) fn join_timeline(&mut self, reading: Reading) {
        // A player who returns from the live board after their deadline may have a move on its way
        // through the platform. So the deadline moves to just after the platform's latest proof.
        if let Some((expiry, heard)) = self.expiry().zip(reading.heard)
            && expiry <= heard
        {
            self.postpone_turn(heard.0 - expiry.0 + 1);
        }
        self.timeline = Some(reading);
    }

    /// Refunds the time for which the turn's timeline has stood still since the last reading.
    pub(crate) fn follow_timeline(&mut self, reading: Reading) {
        if let Some(last) = self.timeline.replace(reading) {
            self.postpone_turn(reading.behind - last.behind);
        }
    }

    /// Times the rest of this turn on the live board, or on the player's platform again. Says
    /// whether that is a change.
    pub(crate) fn set_on_live_board(&mut self, is_on: bool, now: Moment) -> bool {
        // Joining after the deadline is refused, or leaving and joining could delay the flag for ever.
        let is_open = self.expiry().is_some_and(|expiry| !is_on || now < expiry);
        let changes = is_open && self.state.on_live_board != is_on;
        if changes {
            self.state.on_live_board = is_on;
            self.timeline = None;
            self.empty_spent_clock(now);
        }
        changes
    }

    /// Records that the time of the side to move has run out, if it has. Joining a timeline moves
    /// the start of the turn forward, which would otherwise make a late move look punctual.
    fn empty_spent_clock(&mut self, now: Moment) {
        let (is_spent, side) = (self.flag_falls().is_some_and(|due| due <= now), self.turn());
        if let Some(clock) = self.state.clock.as_mut().filter(|_| is_spent) {
            clock.left[side.index()] = Duration::ZERO;
            clock.running_since = Some(now);
        }
    }

    /// Gives a player on the live board back the time since `cut_off_at`, when the process that
    /// served their socket was last known to be running.
    pub(crate) fn refund_since(&mut self, cut_off_at: Moment, now: Moment) {
        let running_since = self.state.clock.and_then(|clock| clock.running_since);
        if let Some(since) = running_since.filter(|_| self.state.on_live_board) {
            self.postpone_turn(now.since(cut_off_at.max(since)).as_millis() as i64);
        }
    }

    /// Takes a socket's round trip, up to [`MOST_LAG`], off the move that is about to be played.
    /// It refuses the move if the clock is empty: unlike a platform, a socket has no backlog in
    /// which a punctual move could have waited.
    pub(crate) fn credit_lag(&mut self, round_trip: Duration) -> Result<(), Refusal> {
        let side = self.turn().index();
        if (self.state.clock).is_some_and(|clock| clock.left[side].is_zero()) {
            return Err(Refusal::OutOfTime);
        }
        self.postpone_turn(round_trip.min(MOST_LAG).as_millis() as i64);
        Ok(())
    }

    /// Whether the deadline is long past, and the live board of the side to move has said nothing.
    pub(crate) fn has_lost_live_board(&self, now: Moment) -> bool {
        let is_silent = |expiry| expiry + LIVE_BOARD_GRACE <= now;
        self.state.on_live_board && self.expiry().is_some_and(is_silent)
    }

    pub(crate) fn alarm(&self) -> Option<Alarm> {
        let mut at = self.deadline()?;
        let forfeits = Some(at) == self.expiry();
        if forfeits && self.state.on_live_board {
            at = at + LIVE_BOARD_GRACE;
        }
        let at = Moment(at.0 - self.timeline.unwrap_or_default().behind);
        Some(Alarm { at, forfeits })
    }

    /// Moves the start of the turn forward, so that its player is charged that much less.
    fn postpone_turn(&mut self, millis: i64) {
        self.state.turn_since.0 += millis;
        let clock = self.state.clock.as_mut();
        if let Some(since) = clock.and_then(|clock| clock.running_since.as_mut()) {
            since.0 += millis;
        }
    }

    /// Whether the side to move is known to have sent nothing before its deadline.
    pub(super) fn has_expired(&self, now: Moment) -> bool {
        let heard = self.timeline.and_then(|reading| reading.heard);
        let known = heard.map_or(now, |heard| heard.min(now));
        self.expiry().is_some_and(|expiry| expiry <= known)
    }

    /// The moment from which a move is charged on a live clock. A player who moves before their
    /// board arrives must have seen the position elsewhere, so they are charged from the opponent's move.
    pub(super) fn charged_since(&self) -> Option<Moment> {
        let clock = self.state.clock.filter(|_| !self.is_bots_turn())?;
        matches!(clock.control, TimeControl::Live { .. })
            .then(|| clock.running_since.unwrap_or(self.state.turn_since))
    }

    /// Whether a move that arrives now has taken more time than was left. The platform may have
    /// delayed it, so each side's first late move counts. Later ones are refused, or a quick player
    /// could play on at 0:00 for ever.
    pub(super) fn is_late(&self, now: Moment) -> bool {
        let clock = self.charged_since().zip(self.state.clock);
        clock.is_some_and(|(since, clock)| clock.left[self.turn().index()] <= now.since(since))
    }
}
