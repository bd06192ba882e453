//! Matches a gateway connection's acknowledgements to its heartbeats by order, as they carry no id.
//!
//! Discord answers in order, so an acknowledgement shows that every earlier event has arrived.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A connection that leaves a heartbeat unanswered for this long has died in silence.
const ACK_TIMEOUT: Duration = Duration::from_secs(12);

#[derive(Default)]
pub(super) struct Heartbeats {
    /// Oldest first.
    unanswered: VecDeque<Instant>,
    last_scheduled: Option<Instant>,
}

impl Heartbeats {
    /// Notes the latest of the heartbeats that twilight sends on Discord's schedule.
    pub(super) fn note_scheduled(&mut self, sent: Option<Instant>) {
        if let Some(sent) = sent.filter(|&sent| Some(sent) > self.last_scheduled) {
            self.last_scheduled = Some(sent);
            self.unanswered.push_back(sent);
        }
    }

    /// Notes an extra heartbeat, unless one is still unanswered. Gives whether to send it.
    pub(super) fn try_add(&mut self, now: Instant) -> bool {
        let is_idle = self.unanswered.is_empty();
        self.unanswered.extend(is_idle.then_some(now));
        is_idle
    }

    /// When the heartbeat that has just been acknowledged was sent.
    pub(super) fn acknowledge(&mut self) -> Option<Instant> {
        self.unanswered.pop_front()
    }

    pub(super) fn is_overdue(&self, now: Instant) -> bool {
        self.unanswered
            .front()
            .is_some_and(|&sent| now > sent + ACK_TIMEOUT)
    }

    /// A new connection answers nothing that was sent on the old.
    pub(super) fn clear(&mut self) {
        self.unanswered.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_acknowledgement_vouches_only_for_the_oldest_heartbeat() {
        let (mut heartbeats, start) = (Heartbeats::default(), Instant::now());
        let at = |second| start + Duration::from_secs(second);
        assert!(heartbeats.try_add(at(0)));
        assert!(!heartbeats.try_add(at(2)));
        for _ in 0..2 {
            heartbeats.note_scheduled(Some(at(9)));
        }
        assert!(!heartbeats.is_overdue(at(11)) && heartbeats.is_overdue(at(13)));
        let answered = [(); 3].map(|()| heartbeats.acknowledge());
        assert_eq!(answered, [Some(at(0)), Some(at(9)), None]);
    }
}
