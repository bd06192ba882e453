//! The value of an ending, and the byte that a table keeps for it.

use std::cmp::Ordering;
use std::fmt;

use crate::rules::{Rules, Variant};

/// How an ending goes for the side to move when the winner hurries and the loser holds out.
/// The move-count draws are ignored. A better outcome is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The side to move wins.
    Win {
        /// Single moves, of both sides, until the game ends: 0 when a giveaway game is over.
        plies: u8,
    },
    /// Neither side can force a win.
    Draw,
    /// The side to move loses.
    Loss {
        /// Single moves, of both sides, until the game ends: 0 when it is over.
        plies: u8,
    },
}

impl Outcome {
    /// That of a side that has no move.
    #[inline]
    pub(crate) const fn with_no_move(variant: Variant) -> Self {
        match variant.is_giveaway() {
            true => Self::Win { plies: 0 },
            false => Self::Loss { plies: 0 },
        }
    }

    /// The value one ply earlier, for the side that moved here.
    #[inline]
    pub(crate) fn earlier(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
        }
    }

    /// The winner makes the last move, or in a giveaway game the loser does. So a distance's parity tells
    /// a win from a loss.
    #[inline]
    pub(super) fn encode(self) -> u8 {
        match self {
            Self::Win { plies } | Self::Loss { plies } => plies + 1,
            Self::Draw => 0,
        }
    }

    #[inline]
    pub(super) fn decode<R: Rules>(entry: u8) -> Self {
        match entry.checked_sub(1) {
            None => Self::Draw,
            Some(plies) if (plies % 2 == 1) != R::GIVEAWAY => Self::Win { plies },
            Some(plies) => Self::Loss { plies },
        }
    }

    /// A number that is greater for a better outcome.
    #[inline]
    pub(in crate::engine) fn rank(self) -> i16 {
        match self {
            Self::Win { plies } => 256 - i16::from(plies),
            Self::Draw => 0,
            Self::Loss { plies } => i16::from(plies) - 256,
        }
    }

    #[inline]
    pub(in crate::engine) fn from_rank(rank: i16) -> Self {
        let plies = (256 - rank.abs()) as u8;
        match rank {
            1.. => Self::Win { plies },
            0 => Self::Draw,
            _ => Self::Loss { plies },
        }
    }
}

impl Ord for Outcome {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Outcome {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win { plies: 1 } => f.write_str("win in 1 ply"),
            Self::Win { plies } => write!(f, "win in {plies} plies"),
            Self::Draw => f.write_str("draw"),
            Self::Loss { plies: 1 } => f.write_str("loss in 1 ply"),
            Self::Loss { plies } => write!(f, "loss in {plies} plies"),
        }
    }
}
