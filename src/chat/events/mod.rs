//! Tournaments, the list of them, and seasons.

pub(super) mod agenda;
mod seasons;
pub(super) mod spec;
pub(super) mod tournament;
pub(super) mod views;
