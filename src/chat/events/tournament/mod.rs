//! `/tournament`: its command and buttons, its card, and what its entrants are told.

mod cards;
mod command;
mod crosstable;
mod export;
mod management;
mod names;
mod news;
mod organiser;
mod organiser_view;
mod reading;
mod teams;
mod view;

pub(in crate::chat) use self::cards::{final_place_view, view};
pub(in crate::chat) use self::command::{command, join, may_change, tapped};
pub(in crate::chat) use self::export::{calendar_view, pdn_view, standings_view};
pub(in crate::chat) use self::management::{cancel_view, entrants_view, removal_view};
pub(in crate::chat) use self::news::{changed, entry_view, no_show_view, post_card_in};
pub(in crate::chat) use self::organiser_view::organiser_view;
pub(in crate::chat) use self::teams::{boards_view, lineup_view, record_view};
