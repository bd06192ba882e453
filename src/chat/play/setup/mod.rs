//! The message that shows a game's terms before it is offered, with buttons to change each.
//!
//! A button carries the terms that it leads to, as the words of the command that would be typed. So
//! the message can do nothing that typing cannot.

mod handler;
mod view;

pub(in crate::chat) use self::handler::{change_challenge, open, tapped};
pub(in crate::chat) use self::view::view;
