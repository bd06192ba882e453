//! Glicko-2 ratings.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Outcome;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating(pub Glicko2Rating);

impl Rating {
    /// An opponent of known strength: a level of the bot, or a puzzle.
    pub(crate) fn fixed(points: f64) -> Self {
        Self(Glicko2Rating {
            rating: points,
            deviation: 60.0,
            ..Glicko2Rating::new()
        })
    }

    pub(crate) fn points(self) -> i64 {
        self.0.rating.round() as i64
    }

    /// Whether too few games stand behind it to trust it.
    pub(crate) fn is_provisional(self) -> bool {
        self.0.deviation > 150.0
    }

    /// A strength that the player very likely has. A newcomer is better started low.
    pub(crate) fn cautious(self) -> f64 {
        self.0.rating - self.0.deviation
    }

    /// The rating after playing `side` against `opponent`.
    pub(crate) fn after(self, side: Side, opponent: Self, outcome: Outcome) -> Self {
        let outcome = match outcome {
            Outcome::Win(winner) if winner == side => Outcomes::WIN,
            Outcome::Win(_) => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        Self(glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new()).0)
    }
}
