//! The chat's own tables: chats, the outbox, and the updates that have come in.

pub(super) mod browser;
pub(super) mod browser_erasure;
pub(super) mod chats;
pub(super) mod deliveries;
pub(super) mod inbox;
pub(super) mod outbox;
pub(super) mod updates;

pub(crate) use self::chats::Chats;
pub(crate) use self::outbox::Outbox;
pub(crate) use self::updates::Updates;
