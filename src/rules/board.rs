//! The bare bitboards that the engine searches, and playing a move on them.

use super::{Move, Rules, Side, Square, Streaks};

/// A position without its variant, which each call names as a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) white: u64,
    pub(crate) black: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Side,
    /// [`Streaks::NONE`] in every game that does not limit a king's moves.
    pub(crate) streaks: Streaks,
}

impl Board {
    /// A board with no past.
    #[inline(always)]
    pub(crate) const fn new(white: u64, black: u64, kings: u64, turn: Side) -> Board {
        Board {
            white,
            black,
            kings,
            turn,
            streaks: Streaks::NONE,
        }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, side: Side) -> u64 {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    #[inline(always)]
    pub(crate) fn empty<R: Rules>(&self) -> u64 {
        R::SQUARES ^ (self.white | self.black)
    }

    /// A bit for each white piece next to a square, and above those one for each black piece.
    #[inline(always)]
    pub(crate) fn neighbours(&self, square: Square) -> u8 {
        // They lie 7 and 6 bits before it, and 6 and 7 after.
        let near = |pieces: u64| {
            let around = pieces.rotate_right(u32::from(square.bit()).wrapping_sub(7));
            (around & 0b11 | around >> 11 & 0b1100) as u8
        };
        near(self.white) | near(self.black) << 4
    }

    /// The board after a legal move.
    #[inline(always)]
    pub(crate) fn play<R: Rules>(&self, mv: Move) -> Board {
        let (from, to) = (mv.from().bit(), mv.to().bit());
        let left = !(1 << from | mv.captured_in::<R>().bits());
        let is_king = self.kings >> from & 1 | u64::from(mv.crowns());
        let (white, black) = match self.turn {
            Side::White => (1 << to, 0),
            Side::Black => (0, 1 << to),
        };
        let mut after = Board::new(
            self.white & left | white,
            self.black & left | black,
            self.kings & left | is_king << to,
            !self.turn,
        );
        if R::LIMITS_KING_MOVES {
            after.streaks = self.streaks_after(mv, &after);
        }
        after
    }

    #[inline(always)]
    fn streaks_after(&self, mv: Move, after: &Board) -> Streaks {
        let has_men = |side| after.pieces(side) & !after.kings != 0;
        let (mover, other) = (self.turn, after.turn);
        let mut streaks = Streaks::NONE;
        if self.kings >> mv.from().bit() & 1 != 0 && !mv.is_capture() && has_men(mover) {
            let so_far = match self.streaks.of(mover) {
                Some((king, moves)) if king == mv.from() => moves,
                _ => 0,
            };
            streaks = streaks.with(mover, mv.to(), so_far + 1);
        }
        if let Some((king, moves)) = self.streaks.of(other)
            && after.pieces(other) >> king.bit() & 1 != 0
            && has_men(other)
        {
            streaks = streaks.with(other, king, moves);
        }
        streaks
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Board {
        Board {
            turn: !self.turn,
            ..*self
        }
    }
}
