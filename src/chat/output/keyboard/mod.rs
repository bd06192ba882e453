//! The buttons that enter a move, for games and puzzles alike.

mod arrows;
mod grid;
mod layout;
mod state;

pub(in crate::chat) use self::layout::{Keys, available, has_grid};
pub(in crate::chat) use self::state::{Entry, MoveKeyboard};
