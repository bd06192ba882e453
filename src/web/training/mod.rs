//! Puzzles.

pub(super) mod puzzle_session;
