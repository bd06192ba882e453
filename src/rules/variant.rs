//! The games, and what a caller may ask about each.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Side, SquareNames};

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
    /// The variants that players are offered, the default first.
    pub const ALL: [Variant; 3] = [Variant::Russian, Variant::English, Variant::International];

    /// Every variant, the default first.
    pub const EVERY: [Variant; 11] = [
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

    /// The lowercase English name, as [`FromStr`] reads it.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The game that this one differs least from. Russian, English and International have none.
    pub const fn relative(self) -> Option<Variant> {
        self.description().relative
    }

    /// The game that is meant when a main game's name stands beside a more exact one: American and
    /// pool make pool, and International and giveaway make antidraughts.
    pub(crate) fn narrowed_to(self, exact: Variant) -> Option<Variant> {
        if self == exact {
            Some(exact)
        } else if self.relative().is_some() {
            None
        } else if exact.is_giveaway() {
            (Variant::EVERY.into_iter())
                .find(|one| one.is_giveaway() && one.relative() == Some(self))
        } else {
            (exact.relative()? == self || exact.size() == self.size()).then_some(exact)
        }
    }

    /// The number of rows, and of files.
    #[inline]
    pub const fn size(self) -> u8 {
        self.description().size
    }

    /// The men that each side starts with.
    #[inline]
    pub const fn men(self) -> usize {
        let in_a_row = self.size() as usize / 2;
        in_a_row * (in_a_row - 1)
    }

    /// The side that opens the game.
    pub const fn first_mover(self) -> Side {
        self.description().first_mover
    }

    /// Whether the dark corner is at each player's right. See [`Square::column`](super::Square::column).
    pub const fn is_mirrored(self) -> bool {
        self.description().is_mirrored
    }

    /// Whether squares go by a letter and a digit, as `c3`, and not by number.
    pub const fn has_letters(self) -> bool {
        matches!(self.description().square_names, SquareNames::Letters)
    }

    /// Whether a king moves any distance along a diagonal.
    #[inline]
    pub const fn kings_fly(self) -> bool {
        self.description().kings_fly
    }

    /// Whether the player who has no piece or no move wins.
    #[inline]
    pub const fn is_giveaway(self) -> bool {
        self.description().is_giveaway
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no game's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}: choose one of {names}", names = Variant::EVERY.map(Variant::name).join(", "))]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Variant, UnknownVariant> {
        Variant::EVERY
            .into_iter()
            .find(|variant| variant.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownVariant(name.to_owned()))
    }
}
