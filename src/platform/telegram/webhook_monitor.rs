//! Works out the time up to which all of a webhook's updates are stored, from what Telegram reports
//! and what has arrived.
//!
//! An empty queue proves nothing alone: Telegram drops a tap that has waited for 150 seconds.

/// As many updates as Telegram may deliver at once. A longer queue is a backlog.
pub(super) const MAX_CONNECTIONS: u8 = 100;
/// An error from this long before the start, in seconds, may belong to a fault that still stands.
const RECENT_ERROR: i64 = 300;
/// The least and most milliseconds for which an update that failed may still be waiting.
const RETRY_WINDOW: (i64, i64) = (4000, 150_000);

/// One look at the webhook. Times are Unix milliseconds unless they say otherwise.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// When Telegram was asked.
    pub at: i64,
    pub pending: u64,
    /// Unix seconds, by Telegram's clock.
    pub last_error_date: Option<i64>,
    /// The updates that this process has stored since it started.
    pub stored: u64,
    /// When an update or a probe last came through the public address.
    pub reached_at: i64,
}

pub(super) struct Monitor {
    last_error_date: i64,
    stored: u64,
    /// Telegram has reported an error, and no update has come since.
    is_failing: bool,
    errors_began_at: i64,
    retries_end_at: i64,
    /// A time, and the count of stored updates at which all that was sent before it will have arrived.
    candidate: Option<(i64, u64)>,
}

impl Monitor {
    pub(super) fn new(now: i64) -> Self {
        Self {
            last_error_date: now / 1000 - RECENT_ERROR,
            stored: 0,
            is_failing: false,
            errors_began_at: 0,
            retries_end_at: 0,
            candidate: None,
        }
    }

    pub(super) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// The instant before which every update is now known to be stored.
    pub(super) fn observe(&mut self, sample: Sample) -> Option<i64> {
        if let Some(date) = sample
            .last_error_date
            .filter(|&date| date > self.last_error_date)
        {
            self.note_error(date, sample.at);
        }
        // Only Telegram's own request clears an error: a probe may pass where Telegram cannot.
        self.is_failing &= sample.stored == self.stored;
        self.stored = sample.stored;

        let instant = sample.at.min(sample.reached_at);
        let candidate = self.candidate.take();
        if self.is_failing {
            return None;
        } else if sample.pending == 0 {
            return Some(instant);
        } else if sample.pending > MAX_CONNECTIONS.into() || sample.at < self.retries_end_at {
            return None;
        }
        // A busy webhook's queue is never empty. Updates come oldest first, so those that were
        // waiting are through once as many have been stored.
        let proved = candidate.filter(|&(_, needed)| sample.stored >= needed);
        self.candidate = candidate
            .filter(|_| proved.is_none())
            .or(Some((instant, sample.stored + sample.pending)));
        proved.map(|(instant, _)| instant)
    }

    /// Telegram doubles its pause after each failure, so the longer errors have gone on, the longer
    /// an update may lie waiting while newer ones get through.
    fn note_error(&mut self, date: i64, now: i64) {
        if !self.is_failing && now >= self.retries_end_at {
            self.errors_began_at = now;
        }
        let (least, most) = RETRY_WINDOW;
        self.retries_end_at = now + (2 * (now - self.errors_began_at)).clamp(least, most);
        (self.last_error_date, self.is_failing) = (date, true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: i64 = 1_000_000;

    /// Each look is its second, the queue's length, the last error's second and the updates stored.
    /// Probes always get through. Gives the second that each look proves.
    fn proved(looks: &[(i64, u64, Option<i64>, u64)]) -> Vec<Option<i64>> {
        let mut monitor = Monitor::new(START * 1000);
        let observe = |&(second, pending, error, stored): &(i64, u64, Option<i64>, u64)| {
            let at = (START + second) * 1000;
            let proof = monitor.observe(Sample {
                at,
                pending,
                last_error_date: error.map(|second| START + second),
                stored,
                reached_at: at,
            });
            proof.map(|instant| instant / 1000 - START)
        };
        looks.iter().map(observe).collect()
    }

    #[test]
    fn a_quiet_webhook_is_heard_at_each_look_whatever_failed_long_ago() {
        let old = Some(-3600);
        assert_eq!(
            proved(&[(0, 0, old, 0), (2, 0, old, 0)]),
            [Some(0), Some(2)]
        );
    }

    #[test]
    fn nothing_is_proved_past_the_last_request_that_got_through() {
        let sample = Sample {
            at: 9000,
            pending: 0,
            last_error_date: None,
            stored: 1,
            reached_at: 5000,
        };
        assert_eq!(Monitor::new(0).observe(sample), Some(5000));
    }

    #[test]
    fn a_broken_webhook_stays_broken_when_its_taps_expire_until_an_update_comes() {
        let looks = [
            (2, 1, Some(1), 0),
            (150, 1, Some(149), 0),
            (152, 0, Some(149), 0),
            (9000, 0, Some(149), 0),
            (9002, 0, Some(149), 1),
        ];
        assert_eq!(proved(&looks), [None, None, None, None, Some(9002)]);
    }

    #[test]
    fn a_busy_webhook_is_heard_one_look_late_and_a_backlog_not_at_all() {
        let busy = [
            (0, 9, None, 0),
            (2, 7, None, 90),
            (4, 8, None, 92),
            (6, 8, None, 99),
        ];
        assert_eq!(proved(&busy), [None, Some(0), None, Some(2)]);
        let backlog = [(0, 900, None, 0), (2, 500, None, 1000), (4, 0, None, 2000)];
        assert_eq!(proved(&backlog), [None, None, Some(4)]);
    }

    #[test]
    fn newer_updates_do_not_vouch_for_one_that_waits_to_be_retried() {
        let looks = [
            (0, 1, Some(0), 0),
            (20, 1, Some(20), 0),
            (22, 1, Some(20), 50),
            (40, 1, Some(20), 500),
            (60, 1, Some(20), 900),
            (62, 1, Some(20), 950),
        ];
        assert_eq!(proved(&looks), [None, None, None, None, None, Some(60)]);
    }
}
