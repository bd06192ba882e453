//! Move generation: the quiet moves here, and the captures from [`capture`].

use super::{
    Board, Move, MoveList, Rules, Side, Square, Variant,
    capture::{self, Routes},
    diagonal::{
        DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, each_direction, flight, shift, squares, step,
    },
    moves::Steps,
};

impl Board {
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

    /// Whether there is a move that captures nothing, legal or not.
    #[inline(always)]
    pub(crate) fn can_step<R: Rules>(&self) -> bool {
        let (kings, empty) = (self.free_kings::<R>(), self.empty::<R>());
        let [left, right] = self.steps(empty);
        let mut ends = left | right;
        each_direction!(D => ends |= shift(kings, D) & empty);
        ends != 0
    }

    #[inline(always)]
    pub(crate) fn can_move<R: Rules>(&self) -> bool {
        self.can_step::<R>() || self.can_capture::<R>()
    }

    /// Adds the moves that are legal if nothing can be captured.
    #[inline(always)]
    pub(crate) fn add_quiet_moves<R: Rules>(&self, list: &mut MoveList) {
        let empty = self.empty::<R>();
        let [left, right] = self.steps(empty);
        let [to_left, to_right] = &STEPS[self.turn.index()][usize::from(R::VARIANT.size() == 10)];
        list.add_steps(left, to_left);
        list.add_steps(right, to_right);
        for from in squares(self.free_kings::<R>()) {
            list.add_quiet(
                squares(king_reach::<R>(from, empty)).map(|to| Move::new(from, to, 0, false)),
            );
        }
    }

    /// How many moves [`add_quiet_moves`](Self::add_quiet_moves) would add.
    #[inline(always)]
    pub(crate) fn count_quiet_moves<R: Rules>(&self) -> u32 {
        let empty = self.empty::<R>();
        let [left, right] = self.steps(empty);
        let mut count = left.count_ones() + right.count_ones();
        for from in squares(self.free_kings::<R>()) {
            count += king_reach::<R>(from, empty).count_ones();
        }
        count
    }

    /// The mover's kings that may make a plain move.
    #[inline(always)]
    fn free_kings<R: Rules>(&self) -> u64 {
        let kings = self.pieces(self.turn) & self.kings;
        if R::LIMITS_KING_MOVES {
            kings & !self.streaks.halted(self.turn)
        } else {
            kings
        }
    }

    /// The squares that men can step to, leftward and rightward.
    #[inline(always)]
    fn steps(&self, empty: u64) -> [u64; 2] {
        let men = self.pieces(self.turn) & !self.kings;
        match self.turn {
            Side::White => [shift(men, UP_LEFT) & empty, shift(men, UP_RIGHT) & empty],
            Side::Black => [
                shift(men, DOWN_LEFT) & empty,
                shift(men, DOWN_RIGHT) & empty,
            ],
        }
    }
}

/// The step that ends on each square, by side, then small or large board, then left or right.
static STEPS: [[[Steps; 2]; 2]; 2] = [
    [
        steps(Side::White, Variant::Russian),
        steps(Side::White, Variant::International),
    ],
    [
        steps(Side::Black, Variant::Russian),
        steps(Side::Black, Variant::International),
    ],
];

const fn steps(side: Side, variant: Variant) -> [Steps; 2] {
    let [left, right] = match side {
        Side::White => [UP_LEFT, UP_RIGHT],
        Side::Black => [DOWN_LEFT, DOWN_RIGHT],
    };
    let corner = Square::from_bit(0);
    let mut steps = [[Move::new(corner, corner, 0, false); 65]; 2];
    let mut bit = 0;
    while bit < 64 {
        let to = Square::from_bit(bit);
        let crowns = variant.crowning_row(side).contains(to);
        steps[0][bit as usize] = Move::new(step(to, -left), to, 0, crowns);
        steps[1][bit as usize] = Move::new(step(to, -right), to, 0, crowns);
        bit += 1;
    }
    steps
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
