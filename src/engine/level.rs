//! The eight playing strengths: how far each looks, and how loosely it judges.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::Variant;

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

/// How a level plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manner {
    /// How many plies it looks ahead, before captures.
    pub depth: u8,
    pub nodes: u64,
    /// The most by which it misjudges a move, in hundredths of a man.
    pub blur: i32,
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

    /// The level's strength on a club's Elo scale.
    pub fn rating(self, _variant: Variant) -> f64 {
        500.0 + 200.0 * f64::from(self.0)
    }

    pub(super) fn manner(self, _variant: Variant) -> Manner {
        let (depth, nodes, blur) = match self.0 {
            1 => (1, 1_000, 200),
            2 => (1, 1_000, 80),
            3 => (2, 2_000, 50),
            4 => (3, 5_000, 30),
            5 => (5, 20_000, 15),
            6 => (7, 100_000, 5),
            7 => (9, 1_000_000, 0),
            _ => (u8::MAX, u64::MAX, 0),
        };
        Manner { depth, nodes, blur }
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
