//! The bare bitboards that the engine searches: playing a move, and listing the quiet ones.

use super::{
    Move, MoveList, Rules, Side, Square,
    capture::{self, Routes},
    diagonal::{
        DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, each_direction, flight, shift, squares, step,
    },
};

/// A position without its variant, which each call names as a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) white: u64,
    pub(crate) black: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Side,
}

impl Board {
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

    /// Replaces the list with the legal moves.
    #[inline(always)]
    pub(crate) fn generate<R: Rules>(&self, list: &mut MoveList) {
        self.captures::<R>(list);
        if list.is_empty() {
            self.add_quiet_moves::<R>(list);
        }
    }

    /// Replaces the list with the legal captures.
    #[inline(always)]
    pub(crate) fn captures<R: Rules>(&self, list: &mut MoveList) {
        capture::list::<R>(self, Routes::Merged, list);
    }

    #[inline(always)]
    pub(crate) fn can_capture<R: Rules>(&self) -> bool {
        capture::exists::<R>(self)
    }

    /// Adds the moves that are legal if nothing can be captured.
    #[inline(always)]
    pub(crate) fn add_quiet_moves<R: Rules>(&self, list: &mut MoveList) {
        let own = self.pieces(self.turn);
        let empty = self.empty::<R>();
        let men = own & !self.kings;
        match self.turn {
            Side::White => each_direction!(D in [UP_LEFT, UP_RIGHT] => {
                add_steps(list, men, D, empty, R::CROWNING_ROW[0])
            }),
            Side::Black => each_direction!(D in [DOWN_LEFT, DOWN_RIGHT] => {
                add_steps(list, men, D, empty, R::CROWNING_ROW[1])
            }),
        }
        for from in squares(own & self.kings) {
            list.add_quiet(
                squares(king_reach::<R>(from, empty)).map(|to| Move::new(from, to, 0, false)),
            );
        }
    }

    /// How many moves [`add_quiet_moves`](Self::add_quiet_moves) would add.
    #[inline(always)]
    pub(crate) fn count_quiet_moves<R: Rules>(&self) -> u32 {
        let own = self.pieces(self.turn);
        let empty = self.empty::<R>();
        let men = own & !self.kings;
        let [left, right] = match self.turn {
            Side::White => [shift(men, UP_LEFT), shift(men, UP_RIGHT)],
            Side::Black => [shift(men, DOWN_LEFT), shift(men, DOWN_RIGHT)],
        };
        let mut count = (left & empty).count_ones() + (right & empty).count_ones();
        for from in squares(own & self.kings) {
            count += king_reach::<R>(from, empty).count_ones();
        }
        count
    }

    /// The board after a legal move.
    #[inline(always)]
    pub(crate) fn play(&self, mv: Move) -> Board {
        let (from, to) = (mv.from().bit(), mv.to().bit());
        let left = !(1 << from | mv.captured().bits());
        let is_king = self.kings >> from & 1 | u64::from(mv.crowns());
        let (white, black) = match self.turn {
            Side::White => (1 << to, 0),
            Side::Black => (0, 1 << to),
        };
        Board {
            white: self.white & left | white,
            black: self.black & left | black,
            kings: self.kings & left | is_king << to,
            turn: !self.turn,
        }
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

#[inline(always)]
fn add_steps(list: &mut MoveList, men: u64, direction: i8, empty: u64, crowning_row: u64) {
    list.add_quiet(squares(shift(men, direction) & empty).map(|to| {
        let crowns = crowning_row >> to.bit() & 1 != 0;
        Move::new(step(to, -direction), to, 0, crowns)
    }));
}

#[inline(always)]
fn king_reach<R: Rules>(from: Square, empty: u64) -> u64 {
    let mut reach = 0;
    each_direction!(D => reach |= if R::KINGS_FLY {
        flight(from, D, empty).0
    } else {
        shift(1 << from.bit(), D) & empty
    });
    reach
}
