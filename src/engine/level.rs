//! The eight playing strengths.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Profile;
use super::handicap::{Handicap, OPENING_NOISE};
use crate::rules::Variant;

/// A playing strength, from 1 (a beginner) to 8 (the strongest).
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
