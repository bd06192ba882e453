//! Accounts, guests, sign-ins, settings, blocks and forgetting.

pub(crate) mod bans;
pub(crate) mod blocks;
pub(crate) mod file_tickets;
pub(crate) mod focus;
pub(crate) mod forgetting;
pub(crate) mod guests;
pub(crate) mod invitations;
pub(crate) mod links;
pub(crate) mod names;
pub(crate) mod players;
pub(crate) mod reports;
pub(crate) mod sharing;
pub(crate) mod sign_ins;
mod signer;
pub(crate) mod site;
pub(crate) mod stream;
pub(crate) mod transfers;
