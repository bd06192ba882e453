//! An invitation to a game, until somebody takes it up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChallengeId, Moment, PlayerId, TimeControl};
use crate::rules::{Position, Side};

/// What is played, as its host proposes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub start: Position,
    /// The host's colour.
    pub side: Side,
    pub clock: Option<TimeControl>,
    /// Whether the opening is drawn by lot.
    pub is_balloted: bool,
    /// Whether the game is to change no rating.
    pub is_casual: bool,
}

/// The one person who may accept. They may never have met the bot, so this is no player id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Invitee {
    Account { account: String, name: String },
    Handle(String),
}

impl Invitee {
    pub(crate) fn is(&self, account: &str, handle: Option<&str>) -> bool {
        match self {
            Self::Account {
                account: invited, ..
            } => invited == account,
            Self::Handle(invited) => handle.is_some_and(|own| own.eq_ignore_ascii_case(invited)),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Account { name, .. } => name.clone(),
            Self::Handle(handle) => format!("@{handle}"),
        }
    }
}

/// What became of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fate {
    Accepted(PlayerId),
    Declined,
    Cancelled,
    Expired,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub id: ChallengeId,
    pub host: PlayerId,
    pub terms: Terms,
    /// How many games, if it is to a match.
    pub games: Option<u8>,
    pub invitee: Option<Invitee>,
    /// What a friend types to join from another chat. Only private challenges have one.
    pub code: Option<String>,
    /// Offered in inline mode, where one challenge may be posted in many chats that the bot cannot
    /// see. Accepting it in one leaves it open in the others.
    pub inline: bool,
    pub expires: Moment,
    pub fate: Option<Fate>,
}

impl Challenge {
    /// Someone who asks for a live game in public is not waiting for it an hour later.
    pub(crate) fn lifetime(terms: &Terms, is_public: bool) -> Duration {
        let is_live = matches!(terms.clock, Some(TimeControl::Live { .. }));
        if is_live && is_public {
            Duration::from_mins(15)
        } else {
            Duration::from_hours(24)
        }
    }

    /// Its fate, counting an expiry that nobody has recorded yet.
    pub(crate) fn fate_at(&self, now: Moment) -> Option<Fate> {
        self.fate.or((self.expires <= now).then_some(Fate::Expired))
    }
}

impl Terms {
    /// A game from a position, with no clock.
    pub(crate) fn untimed(start: Position, side: Side) -> Self {
        Self {
            start,
            side,
            clock: None,
            is_balloted: false,
            is_casual: false,
        }
    }

    /// Whether there is a game to play from the start position.
    pub(crate) fn are_playable(&self) -> bool {
        Side::BOTH
            .iter()
            .all(|&side| !self.start.pieces(side).is_empty())
            && !self.start.legal_moves().is_empty()
    }
}
