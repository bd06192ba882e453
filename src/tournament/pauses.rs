//! A pause between rounds. Running games go on, and the next round waits.

use std::time::Duration;

use super::model::BREAK;
use super::{Format, News, Phase, Refusal, State, Tournament};
use crate::game::Moment;

/// A pause that nobody ends is over after this long, so that the tournament can finish.
const LONGEST_PAUSE: Duration = Duration::from_hours(7 * 24);

impl State {
    pub(crate) fn is_paused(&self, now: Moment) -> bool {
        self.phase == Phase::Running && self.paused_until.is_some_and(|until| now < until)
    }
}

impl Tournament {
    /// Whether there is a round that a pause would hold back.
    pub(crate) fn has_next_round(&self, now: Moment) -> bool {
        self.state.phase == Phase::Running
            && self.plan.format != Format::Arena
            && !self.is_due_to_end(now)
    }

    pub(crate) fn pause(&mut self, now: Moment) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        if !self.has_next_round(now) {
            return Err(Refusal::NoNextRound);
        }
        if !self.state.is_paused(now) {
            self.state.paused_until = Some(now + LONGEST_PAUSE);
            self.tell_all(News::Paused);
        }
        Ok(())
    }

    pub(crate) fn resume(&mut self, now: Moment) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        if self.state.paused_until.take().is_some() && self.running().next().is_none() {
            self.state.due = Some(now + BREAK);
        }
        Ok(())
    }
}
