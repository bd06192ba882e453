//! A ticket is an interaction's token, stored with a message in the outbox. Writing with it needs no
//! channel permission, and does not count against the channel's rate limits.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;
use twilight_model::id::Id;
use twilight_model::id::marker::ApplicationMarker;

use super::wire::Interaction;

/// A token lasts fifteen minutes.
const LIFETIME: Duration = Duration::from_mins(14);
/// By then an interaction has had its first answer, or never will.
const ANSWERED_BY: Duration = Duration::from_secs(3);

/// Which of an interaction's messages a ticket is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Slot {
    /// A command's "thinking…" placeholder, or the message whose button was tapped.
    Original,
    FollowUp,
}

/// Stored as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Ticket {
    pub slot: Slot,
    pub application: Id<ApplicationMarker>,
    pub token: String,
    /// Whether its message is for one person alone, and so must never go to the channel.
    #[serde(default)]
    pub is_ephemeral: bool,
    /// Unix milliseconds.
    issued: u64,
}

impl Ticket {
    pub(super) fn new(interaction: &Interaction, slot: Slot, is_ephemeral: bool) -> Self {
        Self {
            slot,
            is_ephemeral,
            application: interaction.application_id,
            token: interaction.token.clone(),
            issued: unix_time().as_millis() as u64,
        }
    }

    /// A stored ticket, unless it has expired.
    pub(super) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text)
            .ok()
            .filter(|ticket: &Self| ticket.age() < LIFETIME)
    }

    /// Whether a stored ticket, expired or not, is for an ephemeral message.
    pub(super) fn was_ephemeral(text: &str) -> bool {
        serde_json::from_str(text).is_ok_and(|ticket: Self| ticket.is_ephemeral)
    }

    /// Whether the interaction's first answer may still be on its way from another process.
    pub(super) fn is_new(&self) -> bool {
        self.age() < ANSWERED_BY
    }

    fn age(&self) -> Duration {
        unix_time().abs_diff(Duration::from_millis(self.issued))
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The interactions that this process is answering. An event is stored first, so its message can
/// be ready before Discord will take it.
#[derive(Default)]
pub(super) struct PendingResponses {
    tokens: Mutex<HashMap<String, CancellationToken>>,
    /// The tokens that Discord no longer accepts, and since when. Many 404s count toward a ban.
    expired: Mutex<HashMap<String, Instant>>,
}

/// Holds an interaction's tickets back until it is dropped.
pub(super) struct PendingGuard {
    pending: Arc<PendingResponses>,
    token: String,
}

impl PendingResponses {
    /// `None` if the interaction is being answered already.
    pub(super) fn begin(self: &Arc<Self>, token: &str) -> Option<PendingGuard> {
        let mut tokens = self.tokens();
        (!tokens.contains_key(token)).then(|| {
            tokens.insert(token.to_owned(), CancellationToken::new());
            PendingGuard {
                pending: Arc::clone(self),
                token: token.to_owned(),
            }
        })
    }

    pub(super) async fn wait_for(&self, ticket: &Ticket) {
        let answered = self.tokens().get(&ticket.token).cloned();
        if let Some(answered) = answered {
            answered.cancelled().await;
        }
    }

    pub(super) fn mark_expired(&self, token: &str) {
        let mut expired = self.expired();
        expired.retain(|_, since| since.elapsed() < LIFETIME);
        expired.insert(token.to_owned(), Instant::now());
    }

    pub(super) fn is_expired(&self, token: &str) -> bool {
        self.expired().contains_key(token)
    }

    fn expired(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.expired.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tokens(&self) -> MutexGuard<'_, HashMap<String, CancellationToken>> {
        self.tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for PendingGuard {
    fn drop(&mut self) {
        if let Some(answered) = self.pending.tokens().remove(&self.token) {
            answered.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_is_given_up_before_its_token_expires() {
        let read_after = |minutes| {
            let ticket = Ticket {
                slot: Slot::Original,
                is_ephemeral: false,
                application: Id::new(1),
                token: "token".to_owned(),
                issued: (unix_time() - Duration::from_mins(minutes)).as_millis() as u64,
            };
            Ticket::read(&ticket.to_string()).map(|ticket| ticket.token)
        };
        assert_eq!(read_after(13).as_deref(), Some("token"));
        assert_eq!(read_after(15), None);
    }
}
