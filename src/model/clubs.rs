//! Clubs.

use serde::{Deserialize, Serialize};

use crate::game::{Id, Moment, Origin, PlayerId, TimeControl, Zone};
use crate::rules::Variant;

pub(crate) type ClubId = Id<Club>;

#[derive(Clone, Debug)]
pub(crate) struct Club {
    pub id: ClubId,
    /// The title of its group or server, if the platform has given one. It is people's own text.
    pub name: Option<String>,
    /// Whether it is a Discord server, which has many chats.
    pub is_server: bool,
    pub settings: ClubSettings,
    /// Where the daily puzzle goes.
    pub daily_chat: Option<Origin>,
    /// When the next one is due, by the wall clock.
    pub daily_at: Option<Moment>,
}

/// Stored as JSON. A setting that is `None` is left to each chat or player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ClubSettings {
    pub language: Option<String>,
    pub variant: Option<Variant>,
    pub clock: ClubClock,
    #[serde(alias = "utc_offset")]
    pub zone: Zone,
    pub games_place: Option<GamesPlace>,
    /// Whether only admins may start tournaments and set homework.
    pub admins_organise: bool,
    pub thread_per_game: bool,
    pub daily: Daily,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClubClock {
    #[default]
    PlayersOwn,
    Untimed,
    Timed(TimeControl),
}

/// The one channel or topic in which games may be started.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GamesPlace {
    /// `None` unless the club is a server.
    pub channel: Option<String>,
    pub topic: Option<String>,
    /// A name or a link by which people can find it.
    pub label: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Daily {
    /// Minutes after the club's midnight. `None` while it is off.
    pub minute: Option<i64>,
    /// `None` stands for the club's own variant.
    pub variant: Option<Variant>,
    pub difficulty: Option<i64>,
    pub topic: Option<String>,
    pub set_by: Option<PlayerId>,
    /// The day of the last puzzle, counted from 1970 on the club's calendar.
    pub last_day: Option<i64>,
}

/// Whose ratings are compared.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Field {
    /// Those who have played in a chat, or in any other of its club.
    Around(Origin),
    /// Those who have asked to be listed for all to see.
    Listed,
}
