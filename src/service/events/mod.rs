//! Tournaments.

pub(crate) mod tournaments;
