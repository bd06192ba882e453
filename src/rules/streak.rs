//! Frisian draughts' limit on a king: while its side has men, it may make only three plain moves running.

use super::{Side, Square};

/// For each side, the king that made its last plain moves, and how many it has made running.
///
/// A byte for each side holds the count above the six bits of the square, or is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Streaks([u8; 2]);

impl Streaks {
    pub(crate) const NONE: Streaks = Streaks([0; 2]);
    pub(crate) const LIMIT: u8 = 3;

    /// For a hash key.
    #[inline(always)]
    pub(crate) fn bits(self) -> u16 {
        u16::from_le_bytes(self.0)
    }

    /// The king and its count, which is at least 1.
    #[inline(always)]
    pub(crate) fn of(self, side: Side) -> Option<(Square, u8)> {
        let streak = self.0[side.index()];
        (streak != 0).then_some((Square::from_bit(streak & 63), streak >> 6))
    }

    #[inline(always)]
    pub(crate) fn with(mut self, side: Side, king: Square, moves: u8) -> Streaks {
        self.0[side.index()] = moves << 6 | king.bit();
        self
    }

    /// The bit of the king that may now only capture, or 0.
    #[inline(always)]
    pub(super) fn halted(self, side: Side) -> u64 {
        let streak = self.0[side.index()];
        u64::from(streak >> 6 == Self::LIMIT) << (streak & 63)
    }
}
