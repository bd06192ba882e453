//! The platforms that people and chats belong to.

use super::columns::sql_type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Platform {
    Telegram,
    Discord,
    Browser,
}

impl Platform {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the bot may open a private chat with somebody who has never written to it.
    pub(crate) fn lets_the_bot_write_first(self) -> bool {
        self == Self::Discord
    }
}

sql_type!(Platform: by name);
