//! Puzzles, drills and the rules.

pub(super) mod drill;
pub(super) mod lesson;
pub(super) mod puzzle;
pub(super) mod rulebook;
