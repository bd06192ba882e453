//! What the bot does and says, on any platform.
//!
//! The [`Desk`] turns an [`Event`] into a change in the store. The change leaves cards on posts,
//! and [`compose`] turns a card into the [`View`] that a chat should show. Each file in `features`
//! holds both halves of one feature.

mod arguments;
mod board;
mod caps;
mod card;
mod command;
mod desk;
mod event;
mod explain;
pub(crate) mod features;
mod names;
mod route;
mod study;
pub(crate) mod table;
mod tap;
mod task;
mod text;
mod view;
mod visit;
mod words;

pub(crate) use self::caps::{Allowances, Caps};
pub(crate) use self::card::{compose, sends_nothing};
pub(crate) use self::command::Command;
pub(crate) use self::desk::Desk;
pub(crate) use self::event::{Answer, Deed, Event, Person, Place, Target};
pub(crate) use self::features::inline::InlineOffer;
pub(crate) use self::task::Task;
pub(crate) use self::text::{Span, Text};
pub(crate) use self::view::{Art, Button, View};
pub(crate) use self::words::{Language, say};
pub(crate) use crate::store::{ChatKind, Platform};
