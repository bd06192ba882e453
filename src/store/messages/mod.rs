//! The chat's own tables: chats, the outbox, and the updates that have come in.

pub(super) mod browser;
pub(super) mod browser_erasure;
pub(super) mod chats;
pub(super) mod deliveries;
pub(super) mod inbox;
pub(super) mod outbox;
pub(super) mod updates;

pub(crate) use self::chats::{Chat, ChatId, ChatKind, Chats};
pub(crate) use self::outbox::{NewMessage, Outbox, OutboxMessage};
pub(crate) use self::updates::Updates;
// A view spec is stored as JSON, and the chat makes the ids of its own rows.
pub(crate) use super::database::columns::{from_json, new_id, to_json};
