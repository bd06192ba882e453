//! What insights hold, as plain data.

use super::summary::{Mistakes, Phase};
use crate::engine::Theme;
use crate::rules::{Side, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Results {
    pub(crate) fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// The share of the points, with a draw as half of one.
    pub(crate) fn percent(self) -> u32 {
        (100 * self.won + 50 * self.drawn + self.games() / 2) / self.games().max(1)
    }
}

/// A game's first move, and whether the person made it or met it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub first_move: String,
    pub is_own: bool,
}

/// Each list has only the rows with enough games or moves behind them.
pub(crate) struct Insights {
    /// The most played first.
    pub variants: Vec<(Variant, Results)>,
    /// The variant that the rest is about.
    pub variant: Variant,
    pub games: u32,
    pub colours: Vec<(Side, Results)>,
    pub openings: Vec<(Opening, Results)>,
    /// How many games still wait for their review.
    pub waiting: u32,
    pub phases: Vec<(Phase, Mistakes)>,
    /// How many of the combinations that they missed or allowed had each theme, the commonest first.
    pub themes: Vec<(Theme, u32)>,
    /// With time to think, and in time trouble.
    pub by_clock: Option<[Mistakes; 2]>,
    pub lost_on_time: u32,
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The clock costs them games: a run of puzzles against time.
    Speed,
    /// They go wrong late: the drills.
    Endings,
    /// Puzzles of the theme that they overlook most.
    Theme(Theme),
    /// They make mistakes of no one kind: any puzzles.
    Combinations,
}
