//! The two people of the page, and the three chats that they have with the bot.

use serde::{Deserialize, Serialize};

use crate::chat::{ChatKind, Place, Platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum User {
    Anna,
    Boris,
}

impl User {
    /// Both their account and their username.
    pub(super) fn handle(self) -> &'static str {
        match self {
            Self::Anna => "anna",
            Self::Boris => "boris",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Room {
    Group,
    #[serde(untagged)]
    Private(User),
}

impl Room {
    const ALL: [Self; 3] = [
        Self::Group,
        Self::Private(User::Anna),
        Self::Private(User::Boris),
    ];

    pub(super) fn at(address: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|room| room.address() == address)
    }

    pub(super) fn address(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Private(user) => user.handle(),
        }
    }

    pub(super) fn admits(self, user: User) -> bool {
        self == Self::Group || self == Self::Private(user)
    }

    pub(super) fn place(self) -> Place {
        Place {
            platform: Platform::Browser,
            address: self.address().to_owned(),
            kind: match self {
                Self::Group => ChatKind::Group,
                Self::Private(_) => ChatKind::Private,
            },
            thread: None,
        }
    }
}
