//! The list of games. What each one is stands in its description.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// One of the games of draughts. Later releases may add more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// 8×8, with flying kings and a free choice of capture.
    #[default]
    Russian,
    /// 8×8, with short kings and men that capture only forward. Also called checkers.
    English,
    /// 10×10, with flying kings, where the capture that takes the most is compulsory.
    International,
    /// International rules on the 8×8 board.
    Brazilian,
    /// As Russian, but a man is crowned only where its capture ends, and Black moves first.
    Pool,
    /// As English on a mirrored board, but a man cannot take a king, and the best capture is compulsory.
    Italian,
    /// Flying kings on a mirrored board, where men capture only forward and the most pieces must be
    /// taken. Also called Portuguese.
    Spanish,
    /// As Russian, but men capture only forward, and a king must capture before a man may.
    Czech,
    /// Russian draughts in which whoever cannot move wins.
    Giveaway,
    /// International draughts in which whoever cannot move wins.
    Antidraughts,
    /// As International, but captures also run along rows and files.
    Frisian,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: [Variant; 11] = [
        Variant::Russian,
        Variant::English,
        Variant::International,
        Variant::Brazilian,
        Variant::Pool,
        Variant::Italian,
        Variant::Spanish,
        Variant::Czech,
        Variant::Giveaway,
        Variant::Antidraughts,
        Variant::Frisian,
    ];

    /// The three that every other is a [`relative`](Variant::relative) of. A position or a game that
    /// names no variant is first tried in these.
    pub const MAIN: [Variant; 3] = [Variant::Russian, Variant::English, Variant::International];
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no game's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}: choose one of {names}", names = Variant::ALL.map(Variant::name).join(", "))]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Variant, UnknownVariant> {
        Variant::ALL
            .into_iter()
            .find(|variant| variant.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownVariant(name.to_owned()))
    }
}
