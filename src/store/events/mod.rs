//! Tournaments, with a row for each entrant and each pairing.

pub(super) mod entrants;
pub(super) mod listings;
pub(super) mod pairings;
pub(super) mod tournaments;
