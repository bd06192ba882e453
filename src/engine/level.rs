//! The eight playing strengths: how far each looks, and how loosely it judges.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::rules::Variant;

/// The least noise in the first moves of a game.
pub(super) const OPENING_NOISE: i32 = 8;

/// A playing strength, from 1 (a beginner) to 8 (the full search).
///
/// ```
/// use damka::engine::Level;
///
/// assert_eq!("8".parse(), Ok(Level::MAX));
/// assert_eq!(Level::new(9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// A level outside 1 to 8, or text that is no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 8")]
#[non_exhaustive]
pub struct LevelError;

/// What limits a level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    /// How many plies it looks ahead, before captures.
    pub depth: u8,
    /// How many plies it always follows, captures included.
    sure_plies: u8,
    /// The chance, in hundredths, that it follows each further ply.
    follow_chance: u8,
    /// The most by which it misjudges a move, in hundredths of a man.
    pub noise: i32,
    /// The same in the first moves of a game, where every level needs some to vary its play.
    pub opening_noise: i32,
}

/// The first four fields of each level's [`Handicap`], in order. `damka levels` measures the steps between them.
pub(super) type Handicaps = [(u8, u8, u8, i32); Level::MAX.0 as usize];

const FULL: (u8, u8, u8, i32) = (u8::MAX, u8::MAX, 0, 0);
pub(super) const LARGE_BOARD: Handicaps = [
    (1, 1, 0, 50),
    (2, 1, 50, 50),
    (3, 1, 76, 40),
    (4, 1, 90, 24),
    (5, 2, 91, 10),
    (7, 2, 97, 3),
    (10, 4, 99, 1),
    FULL,
];
pub(super) const SMALL_BOARD: Handicaps = [
    (1, 1, 0, 70),
    (2, 1, 48, 55),
    (3, 1, 73, 42),
    (4, 1, 87, 28),
    (5, 2, 83, 20),
    (7, 2, 95, 8),
    (9, 4, 98, 2),
    FULL,
];
/// For 8×8 games whose men capture only forward, other than English draughts.
pub(super) const FORWARD_MEN: Handicaps = [
    (1, 1, 0, 35),
    (2, 1, 55, 50),
    (3, 1, 75, 40),
    (4, 1, 87, 28),
    (5, 2, 85, 19),
    (7, 2, 94, 9),
    (9, 4, 98, 2),
    FULL,
];
/// Captures along rows and files leave few draws, so the same steps would count for more.
pub(super) const ORTHOGONAL: Handicaps = [
    (1, 1, 0, 60),
    (2, 1, 50, 50),
    (3, 1, 73, 42),
    (4, 1, 87, 30),
    (5, 2, 88, 18),
    (6, 2, 95, 9),
    (8, 4, 97, 4),
    FULL,
];
/// A giveaway game is decided by long runs of captures, which the levels must follow further.
pub(super) const SMALL_GIVEAWAY: Handicaps = [
    (1, 1, 0, 30),
    (2, 1, 78, 38),
    (3, 2, 85, 28),
    (4, 4, 90, 18),
    (6, 5, 95, 11),
    (8, 7, 98, 5),
    (10, 10, 99, 3),
    FULL,
];
/// The same on 10×10.
pub(super) const LARGE_GIVEAWAY: Handicaps = [
    (1, 1, 0, 12),
    (2, 1, 78, 34),
    (3, 2, 85, 26),
    (4, 4, 90, 18),
    (6, 5, 95, 11),
    (8, 6, 96, 7),
    (10, 9, 98, 4),
    FULL,
];

impl Handicap {
    /// How many plies it follows on one move. The longer a combination, the likelier it is missed.
    pub(super) fn max_ply(self, random: &mut fastrand::Rng) -> u8 {
        (self.sure_plies..u8::MAX)
            .find(|_| random.u8(..100) >= self.follow_chance)
            .unwrap_or(u8::MAX)
    }
}

impl Level {
    /// The weakest level.
    pub const MIN: Self = Self(1);
    /// The strongest level.
    pub const MAX: Self = Self(8);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// The level's strength on an Elo scale. The steps are about those that the levels show among
    /// themselves; that level 1 stands at 700 is a guess.
    pub fn rating(self, variant: Variant) -> f64 {
        700.0 + Profile::of(variant).level_step * f64::from(self.0 - 1)
    }

    pub(super) fn handicap(self, variant: Variant) -> Handicap {
        let profile = Profile::of(variant);
        let (depth, sure_plies, follow_chance, noise) = profile.handicaps[usize::from(self.0 - 1)];
        let least_in_opening = match self {
            Self::MAX => profile.opening_noise,
            _ => OPENING_NOISE,
        };
        Handicap {
            depth,
            sure_plies,
            follow_chance,
            noise,
            opening_noise: noise.max(least_in_opening),
        }
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::new(number).ok_or(LevelError)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let number: u8 = text.trim().parse().map_err(|_| LevelError)?;
        number.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
