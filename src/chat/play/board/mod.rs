//! A game's live message: what it shows, and where it is posted.

pub(in crate::chat) mod alerts;
pub(in crate::chat) mod audience;
mod caption;
pub(in crate::chat) mod following;
pub(in crate::chat) mod messages;
mod view;

pub(in crate::chat) use self::alerts::{alert, reminder};
pub(in crate::chat) use self::view::{analyse_button, study_buttons, trails, view};
