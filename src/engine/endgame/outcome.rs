//! The value of an ending, and the byte that a table keeps for it.

use std::cmp::Ordering;
use std::fmt;

/// How an ending goes for the side to move when the winner hurries and the loser holds out.
/// The move-count draws are ignored. A better outcome is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The side to move wins.
    Win {
        /// Single moves, of both sides, until the game ends.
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
    /// The value one ply earlier, for the side that moved here.
    #[inline]
    pub(crate) fn earlier(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
        }
    }

    /// The winner makes the last move, so a distance's parity tells a win from a loss.
    #[inline]
    pub(in crate::engine) fn encode(self) -> u8 {
        match self {
            Self::Win { plies } | Self::Loss { plies } => plies + 1,
            Self::Draw => 0,
        }
    }

    #[inline]
    pub(in crate::engine) fn decode(entry: u8) -> Self {
        match entry.checked_sub(1) {
            None => Self::Draw,
            Some(plies) if plies % 2 == 1 => Self::Win { plies },
            Some(plies) => Self::Loss { plies },
        }
    }

    #[inline]
    fn sort_key(self) -> i16 {
        match self {
            Self::Win { plies } => 256 - i16::from(plies),
            Self::Draw => 0,
            Self::Loss { plies } => i16::from(plies) - 256,
        }
    }
}

impl Ord for Outcome {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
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
            Self::Loss { plies } => write!(f, "loss in {plies} plies"),
        }
    }
}
