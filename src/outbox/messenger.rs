//! What a platform must offer.

use std::time::Duration;

use async_trait::async_trait;

use super::{Budgets, Message};
use crate::chat::{ChatKind, Platform};

/// Where a message goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Destination<'a> {
    /// As the platform gave it in [`crate::chat::Place`].
    pub address: &'a str,
    pub kind: ChatKind,
    pub thread: Option<&'a str>,
    /// A message to quote, if it still exists.
    pub reply_to: Option<&'a str>,
    /// A ticket from the event that last concerned this message. It may be long out of date.
    pub ticket: Option<&'a str>,
}

/// Why a call failed. The texts are logged, so they must hold no token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("rate limited for {0:?}")]
    Wait(Duration),
    /// It was deleted, or can no longer be edited. A new one takes its place.
    #[error("the message is gone")]
    MessageGone,
    /// The bot was blocked or kicked. Nothing is sent until the chat speaks again.
    #[error("the chat is closed to the bot")]
    ChatClosed,
    #[error("the chat has moved to {0}")]
    ChatMoved(String),
    /// The platform understood and said no. After a few tries the message is given up.
    #[error("refused: {0}")]
    Refused(String),
    /// A time-out, a dropped connection, a 5xx. Tried again for as long as it takes, unless it was
    /// a time-out, after which the call may have been carried out.
    #[error("unavailable: {0}")]
    Unavailable(String),
}

/// The scheduler makes one call at a time for each chat, and abandons a call after 10 to 30 seconds.
#[async_trait]
pub(crate) trait Messenger: Send + Sync {
    fn platform(&self) -> Platform;

    /// The platform's limits on sends and edits, if it has any.
    fn budgets(&self) -> Option<Budgets>;

    /// Whether a call with this ticket would answer an interaction. Such a call spends none of its
    /// chat's budget, and gets through even where the chat is closed to the bot.
    fn is_live_ticket(&self, _ticket: &str) -> bool {
        false
    }

    /// Sends a new message, and gives its id.
    async fn post(&self, to: Destination<'_>, message: Message) -> Result<String, Failure>;

    /// Replaces all of a message. An edit that changes nothing is a success.
    async fn edit(&self, to: Destination<'_>, id: &str, message: Message) -> Result<(), Failure>;

    /// Removes a message's buttons, and leaves the rest.
    async fn strip(&self, to: Destination<'_>, id: &str) -> Result<(), Failure>;

    /// Called when a message is replaced by a newer one before it was sent, so that the platform
    /// can remove any placeholder that it shows for it.
    async fn withdraw(&self, _to: Destination<'_>) {}

    /// Opens a thread under a message, or finds the one that is there, and gives its address.
    async fn open_thread(&self, _channel: &str, _id: &str, _name: &str) -> Result<String, Failure> {
        Err(Failure::Refused("the platform has no threads".to_owned()))
    }

    /// Opens the bot's private chat with a person, or finds it, and gives its address.
    async fn open_private_chat(&self, _account: &str) -> Result<String, Failure> {
        Err(Failure::ChatClosed)
    }

    /// Downloads a file that a person sent, stopping once it has more than `most` bytes.
    async fn fetch(&self, handle: &str, most: usize) -> Result<Vec<u8>, Failure>;
}
