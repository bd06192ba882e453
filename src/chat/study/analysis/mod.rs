//! `/analyse`: a board on which one person moves both sides, with the engine's opinion.

mod caption;
mod explored;
mod keys;
mod opening;
mod view;

pub(in crate::chat) use self::keys::tapped;
pub(in crate::chat) use self::opening::{
    command, comment, delay, edit_and_post, from_study, of_puzzle, of_study, open, post,
};
pub(in crate::chat) use self::view::{list_view, pdn_view, share_view, view};
