//! Closing the sockets whose sign-in has ended, in whichever process it was ended.
//!
//! A request is refused from the very moment that its sign-in ends. This also stops a socket that
//! asks for nothing from being shown any more.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::SetOnce;

use crate::service::GameService;
use crate::service::people::sign_ins::{self, SignInId};

const CHECK_EVERY: Duration = Duration::from_secs(2);

/// The sign-ins that have sockets here. Each socket waits for its sign-in's cell to be set.
#[derive(Default)]
pub(in crate::web) struct SignOuts(Mutex<HashMap<SignInId, Arc<SetOnce<()>>>>);

impl SignOuts {
    /// Returns once the sign-in has ended.
    pub(in crate::web) async fn wait_for(&self, id: SignInId) {
        let ended = Arc::clone(self.open().entry(id).or_default());
        ended.wait().await;
    }

    pub(in crate::web) async fn run(&self, service: &GameService) {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            self.open().retain(|_, ended| Arc::strong_count(ended) > 1);
            let open: Vec<_> = self.open().keys().copied().collect();
            if open.is_empty() {
                continue;
            }
            match sign_ins::ended_among(service, open).await {
                Ok(ended) => {
                    for cell in ended.iter().filter_map(|id| self.open().remove(id)) {
                        let _ = cell.set(());
                    }
                }
                Err(error) => tracing::debug!(%error, "the live board's sign-ins were not checked"),
            }
        }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<SignInId, Arc<SetOnce<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
