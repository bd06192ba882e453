//! The numbers that steer a search. Scores are in hundredths of a man.

use std::ops::RangeInclusive;

use crate::rules::Variant;

/// How selective a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Pruning {
    /// For levels 1 to 7. It never changes, since people's ratings rest on those levels.
    Fixed,
    /// For the full-strength engine, and for training.
    Full,
}

impl Pruning {
    pub(super) fn tuning(self, variant: Variant) -> &'static Tuning {
        match self {
            Self::Fixed => &FIXED,
            Self::Full if variant.is_giveaway() => &GIVEAWAY,
            Self::Full if variant.size() == 8 => &SMALL_BOARD,
            Self::Full => &LARGE_BOARD,
        }
    }
}

#[derive(Debug)]
pub(super) struct Tuning {
    /// How far the score is first expected to move from one depth to the next.
    pub aspiration: i32,
    /// A threat at the horizon gets a ply if the score is in the window, widened by these two.
    pub threat_extension: Option<(i32, i32)>,
    /// In a giveaway game, how many offers a line may have past the horizon.
    pub late_offers: u8,
    /// The lead that a mover who is under no threat is taken to keep.
    pub reverse_futility: Margin,
    /// For a mover whose lead is at least `probcut_lead`.
    pub probcut: ProbCut,
    pub probcut_lead: i32,
    /// The same under `alpha`, for a mover who is behind by its margin already.
    pub low_probcut: ProbCut,
    /// The deficit at which a ply less will do.
    pub razoring: Margin,
    /// How many moves are tried before the calm ones are left out, less the square of the depth.
    pub late_moves: Margin,
    /// The deficit at which a calm move is left out, unless it makes a threat.
    pub futility: Margin,
    /// The deficit at which a move that offers a capture is left out.
    pub offer_futility: Margin,
    /// The same for a sacrifice: an offer with no capture in return.
    pub sacrifice_futility: Margin,
    pub reductions: Reductions,
    pub pace: Pace,
}

/// A number that grows with the depth, and applies only at some depths.
#[derive(Debug)]
pub(super) struct Margin {
    depths: RangeInclusive<i32>,
    base: i32,
    tenths_a_ply: i32,
}

impl Margin {
    const NONE: Self = Self::new(RangeInclusive::new(1, 0), 0, 0);

    const fn new(depths: RangeInclusive<i32>, base: i32, tenths_a_ply: i32) -> Self {
        Self {
            depths,
            base,
            tenths_a_ply,
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, depth: i32) -> Option<i32> {
        (self.depths.contains(&depth)).then(|| self.base + self.tenths_a_ply * depth / 10)
    }

    #[inline(always)]
    pub(super) fn is_reached(&self, by: i32, depth: i32) -> bool {
        self.at(depth).is_some_and(|margin| by >= margin)
    }
}

/// A shallow search stands for the full one if it clears a margin.
#[derive(Debug)]
pub(super) struct ProbCut {
    sixtieths_of_depth: i32,
    margin: Margin,
}

impl ProbCut {
    /// The shallow depth, and the margin.
    #[inline(always)]
    pub(super) fn at(&self, depth: i32) -> Option<(i32, i32)> {
        Some((depth * self.sixtieths_of_depth / 60, self.margin.at(depth)?))
    }
}

/// The terms of a late move reduction, in 256ths of a ply.
#[derive(Debug)]
pub(super) struct Reductions {
    pub base: i32,
    /// For the product of the logarithms of the depth and of the move's number.
    pub lateness: i32,
    pub in_pv: i32,
    pub under_threat: i32,
    /// For a history score of 4096.
    pub history: i32,
    /// For a deficit of 10, if the move offers no capture.
    pub deficit: i32,
    pub offer: i32,
    /// On top of `offer`.
    pub sacrifice: i32,
}

/// What moves the time after which no new depth starts, as a share of the soft limit.
#[derive(Debug)]
pub(super) struct Pace {
    /// The share once the best move has changed, and what each depth that confirms it takes off.
    pub doubt: (f32, f32),
    /// How strongly the share grows with the part of the nodes that the other moves took to refute.
    pub rivalry: f32,
    /// The factor for a game that one side has all but won.
    pub lopsided: f32,
}

const DEEPEST: i32 = i32::MAX;

const FIXED: Tuning = Tuning {
    aspiration: 10,
    threat_extension: None,
    late_offers: 0,
    reverse_futility: Margin::new(1..=4, 0, 150),
    probcut: ProbCut {
        sixtieths_of_depth: 24,
        margin: Margin::new(4..=DEEPEST, 10, 40),
    },
    probcut_lead: 0,
    low_probcut: ProbCut {
        sixtieths_of_depth: 0,
        margin: Margin::NONE,
    },
    razoring: Margin::NONE,
    late_moves: Margin::NONE,
    futility: Margin::NONE,
    offer_futility: Margin::NONE,
    sacrifice_futility: Margin::NONE,
    reductions: Reductions {
        base: 128,
        lateness: 150,
        in_pv: -256,
        under_threat: 0,
        history: 0,
        deficit: 0,
        offer: 0,
        sacrifice: 0,
    },
    pace: Pace {
        doubt: (1.3, 0.1),
        rivalry: 0.0,
        lopsided: 1.0,
    },
};

const LARGE_BOARD: Tuning = Tuning {
    threat_extension: Some((0, 40)),
    reverse_futility: Margin::new(1..=7, 0, 120),
    probcut: ProbCut {
        sixtieths_of_depth: 20,
        margin: Margin::new(4..=DEEPEST, 6, 40),
    },
    low_probcut: ProbCut {
        sixtieths_of_depth: 30,
        margin: Margin::new(5..=DEEPEST, 15, 40),
    },
    razoring: Margin::new(2..=4, 61, 0),
    late_moves: Margin::new(1..=4, 3, 0),
    futility: Margin::new(1..=5, 11, 110),
    reductions: Reductions {
        lateness: 170,
        under_threat: 128,
        history: -64,
        deficit: 40,
        ..FIXED.reductions
    },
    ..FIXED
};

const SMALL_BOARD: Tuning = Tuning {
    aspiration: 19,
    threat_extension: Some((11, 57)),
    late_offers: 0,
    reverse_futility: Margin::new(1..=7, 6, 100),
    probcut: ProbCut {
        sixtieths_of_depth: 22,
        margin: Margin::new(3..=DEEPEST, 5, 22),
    },
    probcut_lead: 16,
    low_probcut: ProbCut {
        sixtieths_of_depth: 30,
        margin: Margin::new(3..=DEEPEST, 15, 38),
    },
    razoring: Margin::new(2..=4, 72, 0),
    late_moves: Margin::new(1..=4, 5, 0),
    futility: Margin::new(1..=5, 12, 130),
    offer_futility: Margin::new(1..=3, 66, 340),
    sacrifice_futility: Margin::new(1..=2, -30, 0),
    reductions: Reductions {
        base: -25,
        lateness: 175,
        in_pv: -560,
        under_threat: 130,
        history: -36,
        deficit: 55,
        offer: -140,
        sacrifice: 225,
    },
    pace: Pace {
        doubt: (1.45, 0.13),
        rivalry: 1.2,
        lopsided: 0.45,
    },
};

/// An offer is never left out, and is reduced less than a calm move.
const GIVEAWAY: Tuning = Tuning {
    aspiration: 20,
    late_offers: 3,
    reverse_futility: Margin::new(1..=4, 20, 200),
    probcut: ProbCut {
        sixtieths_of_depth: 24,
        margin: Margin::new(4..=DEEPEST, 30, 50),
    },
    reductions: Reductions {
        history: -64,
        offer: -128,
        ..FIXED.reductions
    },
    ..FIXED
};
