//! Accounts, guests, blocks, and the events that concern a person.

use crate::game::{Moment, PlayerId, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Platform {
    Telegram,
    Discord,
    Browser,
    /// No platform at all: somebody who came by a web link, and is known only by their browser.
    Guest,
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

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub platform: Platform,
    /// The platform's id for them. A forgotten player has none.
    pub account: Option<String>,
    pub name: String,
    /// JSON.
    pub settings: String,
    /// The game, puzzle, analysis, file or challenge that they last acted on.
    pub focus: Option<Subject>,
}

impl Player {
    pub(crate) fn is_guest(&self) -> bool {
        self.platform == Platform::Guest
    }
}

/// What is known of a guest besides their [`Player`]. Times are on the wall clock.
#[derive(Clone, Debug)]
pub(crate) struct Guest {
    pub player: PlayerId,
    /// Their last visit, to within a day.
    pub seen_at: Moment,
    /// The code with which an account can ask for their games, until one has.
    pub transfer_code: Option<String>,
    /// The account that has asked.
    pub transfer_to: Option<PlayerId>,
    /// When the code, or the account's request, lapses.
    pub transfer_ends: Moment,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Block {
    /// Their lines are not passed on.
    Muted,
    /// Their lines are not passed on, and the two start no new game outside a tournament.
    Blocked,
}

/// Something that concerns one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PersonalEvent {
    pub player: PlayerId,
    pub topic: Topic,
    /// The game, the tournament, the challenge or the seek.
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Topic {
    NewGame,
    /// The turn has passed in one of their games, or the game waits or goes on.
    Turn,
    /// Something has been offered to them, or their own offer, challenge or seek has been answered.
    Offer,
    GameOver,
    /// Their opponent has said something.
    Line,
    /// A tournament of theirs has begun, ended, or started a round.
    Tournament,
    /// An account has asked for this guest's games.
    Transfer,
}
