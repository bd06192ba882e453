//! How many sockets there may be, and how much each may send.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::service::people::sign_ins::Account;

/// Bytes in a message from the page. The longest is the first, with Telegram's launch data.
pub(in crate::web) const LONGEST_MESSAGE: usize = 4096;
const SOCKETS_A_PERSON: usize = 8;
const MESSAGES: Quota =
    Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(30).unwrap());

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The most sockets in this process.
    pub sockets: u32,
    /// False lifts the limits on one person's sockets and on their rate of messages.
    pub paced: bool,
}

pub(in crate::web) struct Sockets {
    free: Arc<Semaphore>,
    /// Those who have not signed in are counted together, under `None`.
    open: Mutex<HashMap<Option<Account>, usize>>,
    /// Half of the sockets, so that watchers who cannot be told apart leave room for the players.
    most_anonymous: usize,
    paced: bool,
}

/// One of a person's sockets. Dropping it makes room for another.
pub(in crate::web) struct Slot<'a> {
    sockets: &'a Sockets,
    account: Option<Account>,
}

impl Sockets {
    pub(in crate::web) fn new(limits: Limits) -> Self {
        Self {
            free: Arc::new(Semaphore::new(limits.sockets as usize)),
            open: Mutex::default(),
            most_anonymous: limits.sockets.div_ceil(2) as usize,
            paced: limits.paced,
        }
    }

    pub(in crate::web) fn admit(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.free).try_acquire_owned().ok()
    }

    pub(in crate::web) fn admit_person(&self, account: Option<Account>) -> Option<Slot<'_>> {
        let mut open = self.open();
        let count = open.entry(account.clone()).or_default();
        let is_full = match account {
            Some(_) => self.paced && *count >= SOCKETS_A_PERSON,
            None => *count >= self.most_anonymous,
        };
        if is_full {
            return None;
        }
        *count += 1;
        Some(Slot {
            sockets: self,
            account,
        })
    }

    pub(in crate::web) fn message_rate(&self) -> Option<DefaultDirectRateLimiter> {
        self.paced.then(|| RateLimiter::direct(MESSAGES))
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Option<Account>, usize>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut open = self.sockets.open();
        match open.get_mut(&self.account) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(open.remove(&self.account)),
        }
    }
}
