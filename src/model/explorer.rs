//! What the explorer counts, and where it looks.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::clubs::ClubId;
use crate::game::{GameId, Outcome, UploadId};
use crate::rules::Side;

/// Whose games are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameSource {
    Own,
    Club(ClubId),
    /// The person's own or, in a group, those that were sent there.
    Uploads,
}

impl fmt::Display for GameSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own => f.write_str("own"),
            Self::Club(club) => club.fmt(f),
            Self::Uploads => f.write_str("uploads"),
        }
    }
}

impl FromStr for GameSource {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        match text {
            "own" => Ok(Self::Own),
            "uploads" => Ok(Self::Uploads),
            club => club.parse().map(Self::Club),
        }
    }
}

/// How some games ended. A file's game may have no result, and then counts only among `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub games: usize,
    pub white: usize,
    pub drawn: usize,
    pub black: usize,
}

impl Results {
    pub(crate) fn add(&mut self, outcome: Option<Outcome>, games: usize) {
        self.games += games;
        match outcome {
            Some(Outcome::Win(Side::White)) => self.white += games,
            Some(Outcome::Win(Side::Black)) => self.black += games,
            Some(Outcome::Draw) => self.drawn += games,
            None => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameAddress {
    Played(GameId),
    /// With its number in the file, from 1.
    Sent(UploadId, usize),
}
