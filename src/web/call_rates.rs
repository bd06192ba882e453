//! How many calls a page may make.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::service::people::sign_ins::Account;

const EACH_PERSON: Quota =
    Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(30).unwrap());
/// Those who have not signed in cannot be told apart, so they share this. Each call has its own,
/// so that a crowd on one page cannot keep guests from accepting an invitation.
const ALL_ANONYMOUS: Quota = Quota::per_second(NonZeroU32::new(200).unwrap());
const SWEEP_INTERVAL: Duration = Duration::from_mins(1);

pub(super) struct CallRates {
    /// None while the limits on one person are lifted.
    people: Option<DefaultKeyedRateLimiter<Account>>,
    anonymous: DefaultKeyedRateLimiter<&'static str>,
}

impl CallRates {
    pub(super) fn new(is_paced: bool) -> Self {
        Self {
            people: is_paced.then(|| RateLimiter::keyed(EACH_PERSON)),
            anonymous: RateLimiter::keyed(ALL_ANONYMOUS),
        }
    }

    pub(super) fn admits(&self, account: Option<&Account>, call: &'static str) -> bool {
        match account {
            Some(account) => (self.people.iter()).all(|rates| rates.check_key(account).is_ok()),
            None => self.anonymous.check_key(&call).is_ok(),
        }
    }

    /// Keeps freeing the memory that is held for people who have left.
    pub(super) async fn sweep(&self) {
        while let Some(rates) = &self.people {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            rates.retain_recent();
            rates.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_on_one_call_leaves_the_others_their_whole_quota() {
        let rates = CallRates::new(true);
        while rates.admits(None, "tournament") {}
        assert!((0..200).all(|_| rates.admits(None, "invitation")));
    }
}
