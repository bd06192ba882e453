//! Ratings, records, seeks, talk, and who is at which game.

use serde::{Deserialize, Serialize};

use crate::game::{Game, GameId, Id, Moment, Origin, PlayerId, Rating, TimeControl};
use crate::rules::Variant;

/// What a rating measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    /// Games between people.
    Games(Variant),
    /// Games against the bot.
    Practice(Variant),
    Puzzles(Variant),
}

impl Ladder {
    /// The ladder that a game counts for.
    pub(crate) fn of(game: &Game) -> Self {
        match game.bot() {
            Some(_) => Self::Practice(game.line.variant()),
            None => Self::Games(game.line.variant()),
        }
    }

    /// A newcomer's rating.
    pub(crate) fn start(self) -> Rating {
        match self {
            Self::Practice(_) => Rating::beginner(),
            Self::Games(_) | Self::Puzzles(_) => Rating::default(),
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Practice(variant) => format!("practice-{variant}"),
            Self::Games(variant) => variant.to_string(),
            Self::Puzzles(variant) => format!("puzzles-{variant}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub old: i64,
    pub new: i64,
}

/// A line of a leaderboard.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub player: PlayerId,
    pub rating: Rating,
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub rated: [i64; 3],
    pub unrated: [i64; 3],
}

#[derive(Clone, Debug)]
pub(crate) struct Seek {
    pub id: Id<Seek>,
    pub player: PlayerId,
    /// None if it was made in the app.
    pub origin: Option<Origin>,
    pub variant: Variant,
    pub clock: Option<TimeControl>,
    pub is_casual: bool,
    pub rating: i64,
    /// This and `due` are on the wall clock.
    pub since: Moment,
    /// When it is next looked at.
    pub due: Moment,
}

#[derive(Clone, Debug)]
pub(crate) struct TalkLine {
    pub id: Id<TalkLine>,
    pub author: PlayerId,
    /// `None` until the author has said which game they mean.
    pub game: Option<GameId>,
    /// Empty for a phrase.
    pub text: String,
    pub phrase: Option<Phrase>,
    pub status: LineStatus,
}

/// A line that is sent with one tap, and read in the reader's language.
#[derive(
    Clone,
    Copy,
    Debug,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Phrase {
    GoodLuck,
    WellPlayed,
    Oops,
    Thanks,
    GoodGame,
    MustGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LineStatus {
    Sent,
    /// The reader's app has shown it, so their chat does not.
    Taken,
    /// Its reader had muted its author, who alone sees it.
    Muted,
}

pub(crate) enum Process {}

pub(crate) type ProcessId = Id<Process>;

/// A player at one of their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Attendance {
    pub game: GameId,
    pub player: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameVersion {
    pub game: GameId,
    pub version: u32,
}

/// What a commit tells those who follow games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Announcement {
    Changed(GameVersion),
    /// This process could not hear the others for a while, so any game may have changed.
    Gap,
}
