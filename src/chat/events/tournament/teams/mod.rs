//! A team match's card, its pages, and a club's record. The rest is a tournament's.

mod card;
mod keys;
mod pages;

pub(super) use self::card::view;
pub(super) use self::keys::tapped;
pub(in crate::chat) use self::pages::{boards_view, lineup_view, record_view};
