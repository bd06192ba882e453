//! What the bot does and says in a chat, on any platform.
//!
//! The [`Dispatcher`] hands an [`Event`] to the `router`, and a feature calls the service for it.
//! The feature and the [`ChatObserver`] leave view specs in the outbox, and [`compose()`] turns a
//! spec into the [`View`] that a chat should show. Each feature has a folder, whose files hold both
//! the handlers and the views. `input` reads what people send, and `output` has the parts of a view.

mod clubs;
mod compose;
mod context;
mod dispatcher;
mod error;
mod events;
mod input;
mod observer;
mod output;
mod people;
mod permissions;
mod play;
mod question;
mod rate_limits;
mod reading;
mod router;
mod study;
mod target;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use self::compose::{compose, sends_nothing};
pub(crate) use self::dispatcher::{Dispatcher, OnSlow};
pub(crate) use self::input::command::Command;
pub(crate) use self::input::event::{Answer, Event, EventKind, Person, Place, Target, Venue};
pub(crate) use self::observer::ChatObserver;
pub(crate) use self::output::text::{Span, Text};
pub(crate) use self::output::view::{Art, Button, NewThread, View};
pub(crate) use self::play::game_thread::post_in_thread;
pub(crate) use self::play::inline::InlineOffer;
pub(crate) use self::rate_limits::RateLimits;
pub(crate) use crate::i18n::{Language, say};
pub(crate) use crate::model::Platform;
pub(crate) use crate::service::actor::Role;
pub(crate) use crate::store::messages::ChatKind;
