//! Puzzles, drills and the rules.

pub(super) mod drill;
pub(super) mod lesson;
pub(super) mod puzzle;
pub(super) mod puzzle_board;
pub(super) mod puzzle_menu;
mod puzzle_request;
pub(super) mod rulebook;
