//! How fast one person may talk to the bot, and how many messages may wait for one chat.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::game::PlayerId;

/// New messages that may wait for one chat.
pub(super) const MOST_WAITING_MESSAGES: i64 = 20;
/// How long after one posted refusal the next is withheld.
const BETWEEN_REFUSALS: Duration = Duration::from_secs(30);

pub(crate) struct RateLimits {
    events: DefaultKeyedRateLimiter<PlayerId>,
    refusals: DefaultKeyedRateLimiter<PlayerId>,
}

impl RateLimits {
    pub(crate) const EVENTS_PER_SECOND: NonZeroU32 = NonZeroU32::new(5).unwrap();

    /// Four seconds' worth of commands and taps may come at once.
    pub(crate) fn new(events_per_second: NonZeroU32) -> Self {
        let burst = events_per_second.saturating_mul(const { NonZeroU32::new(4).unwrap() });
        let refusals = Quota::with_period(BETWEEN_REFUSALS).expect("the period is not zero");
        Self {
            events: RateLimiter::keyed(Quota::per_second(events_per_second).allow_burst(burst)),
            refusals: RateLimiter::keyed(refusals),
        }
    }

    pub(super) fn admits_event(&self, player: PlayerId) -> bool {
        self.events.check_key(&player).is_ok()
    }

    pub(super) fn may_post_refusal(&self, player: PlayerId) -> bool {
        self.refusals.check_key(&player).is_ok()
    }

    /// Forgets the people who have been quiet for long enough to start afresh.
    pub(super) fn sweep(&self) {
        for limiter in [&self.events, &self.refusals] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
