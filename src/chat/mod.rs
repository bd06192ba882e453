//! What the bot does and says in a chat, on any platform.
//!
//! The [`Dispatcher`] hands an [`Event`] to the `router`, and a feature calls the service for it.
//! The feature and the [`ChatObserver`] leave view specs in the outbox, and [`compose()`] turns a
//! spec into the [`View`] that a chat should show. Each file in `features` holds both halves of one
//! feature.

mod annotations;
mod arguments;
mod board;
mod callback_data;
mod club_time;
mod command;
mod command_help;
mod compose;
mod context;
mod dispatcher;
mod error;
mod event;
mod features;
mod game_summary;
mod intent;
mod keyboard;
mod keywords;
mod observer;
mod pdn_files;
mod permissions;
mod phrases;
mod question;
mod rate_limits;
mod router;
mod study;
mod target;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod view_context;
mod view_spec;

pub(crate) use self::command::Command;
pub(crate) use self::compose::{compose, sends_nothing};
pub(crate) use self::dispatcher::Dispatcher;
pub(crate) use self::event::{Answer, Event, EventKind, Person, Place, Target, Venue};
pub(crate) use self::features::game_thread::post_in_thread;
pub(crate) use self::features::inline::InlineOffer;
pub(crate) use self::observer::ChatObserver;
pub(crate) use self::rate_limits::RateLimits;
pub(crate) use self::text::{Span, Text};
pub(crate) use self::view::{Art, Button, NewThread, View};
pub(crate) use crate::i18n::{Language, say};
pub(crate) use crate::service::permissions::Role;
pub(crate) use crate::store::{ChatKind, Platform};
