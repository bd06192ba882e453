//! Which players have a socket on their game in this process. The store is told, so that the chat
//! can hold back its messages to them.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout_at};

use crate::model::{Attendance, ProcessId};
use crate::service::GameService;
use crate::service::play::presence::{self, RENEWAL};
use crate::store::Result;

/// After a start, pages get this long to connect again before their games go back to the chat.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(5);

pub(in crate::web) struct Presence {
    service: GameService,
    pub process: ProcessId,
    started: Instant,
    register: Mutex<Register>,
    changed: Notify,
}

#[derive(Default)]
struct Register {
    sockets: HashMap<Attendance, usize>,
    /// Those whose row in the store may be out of date.
    unsaved: HashSet<Attendance>,
}

/// A player is present until the last of these is dropped.
pub(in crate::web) struct Present<'a> {
    presence: &'a Presence,
    at: Attendance,
}

impl Drop for Present<'_> {
    fn drop(&mut self) {
        let mut register = self.presence.register();
        match register.sockets.get_mut(&self.at) {
            Some(count) if *count > 1 => *count -= 1,
            _ => {
                register.sockets.remove(&self.at);
                register.unsaved.insert(self.at);
                self.presence.changed.notify_one();
            }
        }
    }
}

impl Presence {
    pub(in crate::web) fn new(service: GameService) -> Self {
        Self {
            service,
            process: presence::new_process(),
            started: Instant::now(),
            register: Mutex::default(),
            changed: Notify::new(),
        }
    }

    pub(in crate::web) fn enter(&self, at: Attendance) -> Present<'_> {
        let mut register = self.register();
        *register.sockets.entry(at).or_default() += 1;
        register.unsaved.insert(at);
        self.changed.notify_one();
        Present { presence: self, at }
    }

    /// Whether they are present through this process.
    pub(in crate::web) fn has(&self, at: Attendance) -> bool {
        self.register().sockets.contains_key(&at)
    }

    pub(in crate::web) async fn run(&self) {
        let mut renewed = None;
        loop {
            if let Err(error) = self.save(&mut renewed).await {
                tracing::debug!(%error, "who is on the live board was not recorded");
                sleep(RENEWAL).await;
            }
            let next = renewed.unwrap_or_else(Instant::now) + RENEWAL;
            let _ = timeout_at(next, self.changed.notified()).await;
        }
    }

    /// Writes the changes. `renewed` is when the lease was last renewed, or None while nobody is present.
    async fn save(&self, renewed: &mut Option<Instant>) -> Result<()> {
        loop {
            if renewed.is_none_or(|at| at.elapsed() >= RENEWAL) {
                *renewed = self.renew().await?;
            }
            let Some(at) = self.register().unsaved.iter().next().copied() else {
                return Ok(());
            };
            self.register().unsaved.remove(&at);
            let saved = match self.has(at) {
                true => presence::record(&self.service, self.process, at).await,
                false => presence::leave(&self.service, self.process, at).await,
            };
            saved.inspect_err(|_| self.register().unsaved.extend([at]))?;
        }
    }

    async fn renew(&self) -> Result<Option<Instant>> {
        let is_needed = !self.register().sockets.is_empty();
        if is_needed && !presence::renew(&self.service, self.process).await? {
            let Register { sockets, unsaved } = &mut *self.register();
            unsaved.extend(sockets.keys());
        }
        let renewed = is_needed.then(Instant::now);
        if self.started.elapsed() >= TIME_TO_RECONNECT {
            presence::clear_lapsed(&self.service).await?;
        }
        Ok(renewed)
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.register.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
