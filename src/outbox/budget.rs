//! Rate limiting by the generic cell rate algorithm (GCRA). Its whole state is one number, the
//! theoretical arrival time `spent_at`: when the sends so far would end if they were evenly spaced.
//! It lives in the database, so that all processes, and the next start, share it.
//!
//! That number is in Unix microseconds, as a large bot sends several times a millisecond. Other
//! times are in milliseconds.

use std::time::Duration;

use crate::chat::ChatKind;
use crate::priority::Priority;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Microseconds between sends at the steady rate.
    interval: i64,
    burst: i64,
}

impl Budget {
    /// At most `sends` in any `window`, of which up to `burst` may go at once.
    pub(crate) fn new(sends: u32, window: Duration, burst: u32) -> Self {
        let burst = burst.min(sends / 2).max(1);
        let steady = sends.saturating_sub(burst).max(1);
        Self {
            interval: window.as_micros().div_ceil(steady.into()) as i64,
            burst: burst.into(),
        }
    }

    /// The same rate, with part of the burst kept back for more urgent classes. So a board need not
    /// wait even while a crowd takes all that it can.
    pub(super) fn left_to(self, priority: Priority) -> Self {
        let burst = match priority {
            Priority::TimedBoard => self.burst,
            // Timed games come at random, and need most of a burst. A move has two boards.
            Priority::EventBoard | Priority::Board => (self.burst / 4).max(2).min(self.burst),
            _ => (self.burst / 10).max(1),
        };
        Self { burst, ..self }
    }

    /// When the next send may go, given the theoretical arrival time.
    pub(super) fn ready_at(self, spent_at: i64) -> i64 {
        let micros = spent_at - (self.burst - 1) * self.interval;
        (micros + 999).div_euclid(1000)
    }

    /// The theoretical arrival time after one more send.
    pub(super) fn spend(self, spent_at: i64, now: i64) -> i64 {
        spent_at.max(now * 1000) + self.interval
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budgets {
    pub overall: Budget,
    pub private: Budget,
    pub group: Budget,
}

impl Budgets {
    pub(super) fn of(self, kind: ChatKind) -> Budget {
        match kind {
            ChatKind::Private => self.private,
            ChatKind::Group | ChatKind::Inline => self.group,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_eager_sender_gets_its_burst_and_never_overdraws_a_window() {
        let budget = Budget::new(20, Duration::from_mins(1), 5);
        let (mut spent_at, mut now, mut sent) = (0, 1_000_000, Vec::new());
        let mut rng = fastrand::Rng::with_seed(3);
        for send in 0..500 {
            let pause = if send > 30 && rng.u8(..10) == 0 {
                rng.i64(0..40_000)
            } else {
                0
            };
            now = budget.ready_at(spent_at).max(now + pause);
            spent_at = budget.spend(spent_at, now);
            sent.push(now);
        }
        assert_eq!(
            [sent[4], sent[5], sent[6]].map(|at| at - sent[0]),
            [0, 4000, 8000]
        );
        assert!(sent.windows(21).all(|run| run[20] - run[0] > 60_000));
    }

    #[test]
    fn a_budget_of_thousands_a_second_can_be_spent() {
        let budget = Budget::new(3000, Duration::from_secs(1), 10);
        let (mut spent_at, mut now) = (0, 0);
        for _ in 0..30_000 {
            now = budget.ready_at(spent_at).max(now);
            spent_at = budget.spend(spent_at, now);
        }
        assert!((10_000..10_100).contains(&now), "{now}");
    }
}
