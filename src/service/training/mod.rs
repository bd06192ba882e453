//! Puzzles and drills.

pub(crate) mod drill_book;
pub(super) mod drill_judge;
pub(crate) mod drills;
pub(crate) mod lessons;
pub(crate) mod puzzle_book;
pub(crate) mod puzzle_choice;
pub(crate) mod puzzle_judge;
mod puzzle_results;
pub(crate) mod puzzle_view;
pub(crate) mod puzzles;
pub(crate) mod repetition;
pub(crate) mod rulebook;
pub(crate) mod runs;
pub(crate) mod streaks;
