//! What a position is worth to the side to move.

use std::{fmt, ops::Neg};

use super::Outcome;

/// The score of a game that is won on the board. A win in `n` plies scores `n` less.
pub(super) const WIN: i32 = 30_000;
/// Beyond every score.
pub(super) const INFINITY: i32 = WIN + 1;
/// Scores from here up are proved wins, not estimates.
pub(super) const DECIDED: i32 = 20_000;
/// The score that multiplies the odds by e.
pub(super) const SCALE: i32 = 48;

/// The worth of a position to the side to move. A higher score is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    /// The share of the point that the side to move can expect: 0 is a loss, 0.5 even, 1 a win.
    pub fn expectation(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE as f32).exp())
    }

    /// The same between people, where a lead is about half as sure as in the engine's own games.
    pub(super) fn between_people(self) -> f32 {
        Self(self.0 / 2).expectation()
    }

    /// The score in hundredths of a man, roughly.
    pub fn hundredths(self) -> i32 {
        self.0
    }

    /// Whether the search proved a win or a loss.
    pub fn is_decided(self) -> bool {
        self.0.abs() >= DECIDED
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        Self(match outcome {
            Outcome::Win { plies } => WIN - i32::from(plies),
            Outcome::Draw => 0,
            Outcome::Loss { plies } => i32::from(plies) - WIN,
        })
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            DECIDED.. => f.pad("win"),
            _ if self.is_decided() => f.pad("loss"),
            hundredths => f.pad(&format!("{:+.2}", f64::from(hundredths) / 100.0)),
        }
    }
}
