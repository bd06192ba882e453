//! Closing the sockets whose sign-in has ended, in whichever process it was ended.
//!
//! A request is refused from the very moment that its sign-in ends. This also stops a socket that
//! asks for nothing from being shown any more.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use crate::service::GameService;
use crate::service::people::sign_ins::{self, SignInId};

const CHECK_EVERY: Duration = Duration::from_secs(2);

/// The sign-ins that have sockets here. Dropping a sender wakes the sockets of its sign-in.
#[derive(Default)]
pub(in crate::web) struct SignOuts(Mutex<HashMap<SignInId, watch::Sender<()>>>);

impl SignOuts {
    /// Returns once the sign-in has ended.
    pub(in crate::web) async fn wait_for(&self, id: SignInId) {
        let mut ended = self.open().entry(id).or_default().subscribe();
        let _ = ended.changed().await;
    }

    pub(in crate::web) async fn run(&self, service: &GameService) {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            self.open().retain(|_, sockets| !sockets.is_closed());
            let open: Vec<_> = self.open().keys().copied().collect();
            if open.is_empty() {
                continue;
            }
            match sign_ins::ended_among(service, open).await {
                Ok(ended) => ended.iter().for_each(|id| drop(self.open().remove(id))),
                Err(error) => tracing::debug!(%error, "the live board's sign-ins were not checked"),
            }
        }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<SignInId, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
