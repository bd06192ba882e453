//! Glicko-2 ratings.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Outcome;
use crate::rules::Side;

/// Glicko-2's rating period. At this length a settled rating is provisional again after two years
/// or so without a game.
const PERIOD: Duration = Duration::from_hours(5 * 24);
/// Glicko-2's factor between its own scale and rating points.
const SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating(pub Glicko2Rating);

impl Rating {
    /// The widest deviation of a rating that can be trusted.
    pub(crate) const SETTLED_DEVIATION: f64 = 150.0;

    /// An opponent of known strength: a level of the bot, or a puzzle.
    pub(crate) fn fixed(points: f64) -> Self {
        Self(Glicko2Rating {
            rating: points,
            deviation: 60.0,
            ..Glicko2Rating::new()
        })
    }

    /// A puzzle's rating before anybody has tried it, which is the miner's estimate.
    pub(crate) fn estimated(points: f64) -> Self {
        Self(Glicko2Rating {
            rating: points,
            deviation: Self::SETTLED_DEVIATION,
            ..Glicko2Rating::new()
        })
    }

    /// Where a practice rating starts: at the bot's first level, and sure enough of it that no early
    /// loss costs much more than a hundred points.
    pub(crate) fn beginner() -> Self {
        Self(Glicko2Rating {
            rating: 700.0,
            deviation: 230.0,
            ..Glicko2Rating::new()
        })
    }

    pub(crate) fn points(self) -> i64 {
        self.0.rating.round() as i64
    }

    /// Whether too few games stand behind it to trust it.
    pub(crate) fn is_provisional(self) -> bool {
        self.0.deviation > Self::SETTLED_DEVIATION
    }

    /// Whether it is still little more than the guess that everybody starts from. A first
    /// game against a much weaker or stronger opponent leaves it so.
    pub(crate) fn is_guess(self) -> bool {
        self.0.deviation > 300.0
    }

    /// The rating after a time without games: its deviation grows with each whole period.
    pub(crate) fn aged(self, idle: Duration) -> Self {
        let periods = (idle.as_secs() / PERIOD.as_secs()) as f64;
        let grown = self
            .0
            .deviation
            .hypot(SCALE * self.0.volatility * periods.sqrt());
        Self(Glicko2Rating {
            deviation: grown.min(Glicko2Rating::new().deviation),
            ..self.0
        })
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
