//! Accounts, guests, sign-ins and blocks.

pub(super) mod blocks;
pub(super) mod guests;
pub(super) mod players;
pub(super) mod shares;
pub(super) mod sign_ins;
pub(super) mod signing_key;
pub(super) mod transfers;
