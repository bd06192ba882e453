//! Brings each chat's messages up to date with the store, within its platform's limits.

mod budget;
mod delivery;
mod easel;
mod message;
mod messenger;
mod painter;

pub(crate) use self::budget::{Budget, Budgets};
pub(crate) use self::message::{Attachment, Media, Message};
pub(crate) use self::messenger::{Destination, Failure, Messenger};
pub(crate) use self::painter::Painter;
