//! Puzzles and drills.

pub(super) mod drill_results;
pub(super) mod puzzles;
