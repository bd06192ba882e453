//! Puzzles and drills.

pub(crate) mod drill_book;
pub(super) mod drill_judge;
pub(crate) mod drills;
pub(crate) mod lessons;
pub(crate) mod puzzle_book;
pub(crate) mod puzzles;
pub(crate) mod rulebook;
