//! Puzzles and drills.

pub(super) mod drill_results;
mod lesson_progress;
pub(super) mod puzzles;
