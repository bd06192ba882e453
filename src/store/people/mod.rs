//! Accounts, guests, sign-ins and blocks.

mod bans;
pub(super) mod blocks;
mod erased_accounts;
pub(super) mod guests;
pub(super) mod operator;
pub(super) mod players;
mod reports;
pub(super) mod shares;
pub(super) mod sign_ins;
pub(super) mod signing_key;
pub(super) mod transfers;
