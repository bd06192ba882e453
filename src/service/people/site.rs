//! Where the app is served, and how many guests it takes.

use std::sync::{Arc, OnceLock};

use super::signer::Signer;

/// How many guests there may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GuestLimits {
    /// Admitted by one tournament's or homework's link, ever: otherwise one person could fill a
    /// table by entering and erasing themselves. A challenge admits one.
    pub per_link: u32,
    /// Of those who came by all of one person's links, so that nobody can use up `in_all`.
    pub per_inviter: u32,
    pub in_all: u32,
}

impl Default for GuestLimits {
    fn default() -> Self {
        Self {
            per_link: 100,
            per_inviter: 500,
            in_all: 10_000,
        }
    }
}

pub(crate) struct Site {
    /// With no slash at its end. Empty for the browser chat, which is on the same site.
    pub url: String,
    pub signer: Signer,
    /// The bot's `t.me` address, once it has connected there.
    pub telegram_bot: Arc<OnceLock<String>>,
    /// `None` if the operator has turned guests off.
    pub guests: Option<GuestLimits>,
}
