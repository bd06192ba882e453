//! Puzzles and drills.

pub(super) mod drill_results;
mod lesson_progress;
pub(super) mod puzzle_ratings;
pub(super) mod puzzle_tries;
pub(super) mod puzzles;
pub(super) mod repetitions;
pub(super) mod runs;
pub(super) mod streaks;
