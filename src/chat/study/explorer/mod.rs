//! The explorer in a chat: `/find` with its list of games, and the lines that an analysis board
//! shares with it.

mod find;
mod list;
mod query;
mod summary;

pub(in crate::chat) use self::find::{command, post, tapped};
pub(in crate::chat) use self::list::view;
pub(in crate::chat) use self::summary::{explore, move_lines, source_buttons, totals};
