//! Telegram's JSON, with only the fields that the bot reads.
//!
//! New kinds of entity, service message and field appear several times a year, and teloxide's
//! types refuse a whole message for one that they do not know.

use std::collections::HashMap;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub(super) struct Update {
    pub update_id: i64,
    pub message: Option<Message>,
    pub callback_query: Option<CallbackQuery>,
    pub inline_query: Option<InlineQuery>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: u64,
    #[serde(default)]
    pub is_bot: bool,
    pub first_name: String,
    pub last_name: Option<String>,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Chat {
    pub id: i64,
    #[serde(rename = "type")]
    pub kind: String,
    pub title: Option<String>,
    /// What ordinary members may do. Only `getChat` gives it.
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct Permissions {
    pub can_send_photos: Option<bool>,
}

/// Which message, and where. It is all that Telegram gives of one that is too old to quote.
#[derive(Deserialize)]
pub(super) struct MessageRef {
    pub message_id: i64,
    pub chat: Chat,
    pub message_thread_id: Option<i64>,
    #[serde(default)]
    pub is_topic_message: bool,
}

#[derive(Deserialize)]
pub(super) struct Message {
    #[serde(flatten)]
    pub at: MessageRef,
    pub from: Option<User>,
    pub via_bot: Option<User>,
    pub reply_to_message: Option<Box<Message>>,
    pub text: Option<String>,
    #[serde(default)]
    pub entities: Vec<Entity>,
    document: Option<Document>,
    #[serde(default)]
    pub new_chat_members: Vec<User>,
    pub migrate_to_chat_id: Option<i64>,
    pub migrate_from_chat_id: Option<i64>,
    #[serde(flatten)]
    other_fields: HashMap<String, IgnoredAny>,
}

impl Message {
    /// For the fields whose presence is all that matters.
    pub(super) fn has(&self, field: &str) -> bool {
        self.other_fields.contains_key(field)
    }

    pub(super) fn document(&self) -> Option<&Document> {
        // An animation is also given as a document, for the sake of old clients.
        self.document.as_ref().filter(|_| !self.has("animation"))
    }
}

#[derive(Deserialize)]
pub(super) struct Entity {
    #[serde(rename = "type")]
    pub kind: String,
    /// In UTF-16 units, as is the length.
    offset: usize,
    length: usize,
    pub user: Option<User>,
}

impl Entity {
    /// The bytes that it covers, unless it lies outside the text or splits a letter.
    pub(super) fn range(&self, text: &str) -> Option<Range<usize>> {
        let byte_at = |unit: usize| {
            let mut units = 0;
            for (byte, letter) in text.char_indices() {
                if units == unit {
                    return Some(byte);
                }
                units += letter.len_utf16();
            }
            (units == unit).then_some(text.len())
        };
        Some(byte_at(self.offset)?..byte_at(self.offset.checked_add(self.length)?)?)
    }
}

#[derive(Deserialize)]
pub(super) struct Document {
    pub file_id: String,
    pub file_name: Option<String>,
    pub file_size: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct CallbackQuery {
    pub id: String,
    pub from: User,
    pub message: Option<MessageRef>,
    pub inline_message_id: Option<String>,
    pub data: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct InlineQuery {
    pub id: String,
    pub from: User,
    pub query: String,
}

#[derive(Deserialize)]
pub(super) struct WebhookInfo {
    /// Empty if there is no webhook.
    url: String,
    pub pending_update_count: u64,
    /// Unix seconds.
    pub last_error_date: Option<i64>,
    pub last_error_message: Option<String>,
}

impl WebhookInfo {
    pub(super) fn url(&self) -> Option<url::Url> {
        self.url.parse().ok()
    }
}

#[derive(Deserialize)]
pub(super) struct Admin {
    pub user: User,
}

#[derive(Deserialize)]
pub(super) struct ChatMember {
    pub status: String,
    pub is_member: Option<bool>,
    pub can_post_messages: Option<bool>,
    pub can_send_photos: Option<bool>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entity_is_measured_in_utf_16_and_a_wrong_one_covers_nothing() {
        let text = "я🐻 @bob";
        let covered = |offset, length| {
            let entity = Entity {
                kind: String::new(),
                offset,
                length,
                user: None,
            };
            entity.range(text).map(|range| &text[range])
        };
        assert_eq!(covered(4, 4), Some("@bob"));
        assert_eq!(covered(1, 2), Some("🐻"));
        assert_eq!(
            [covered(2, 1), covered(4, 5), covered(1, usize::MAX)],
            [None; 3]
        );
    }
}
