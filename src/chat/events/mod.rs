//! Tournaments.

pub(super) mod tournament;
