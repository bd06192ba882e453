//! Tournaments, with a row for each entrant and each pairing, and seasons.

pub(super) mod entrants;
pub(super) mod listings;
pub(super) mod pairings;
pub(super) mod seasons;
pub(super) mod teams;
pub(super) mod tournaments;
