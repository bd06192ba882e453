//! Steps and flights along the lines of the padded board. A direction is the step in bits.

use super::{Square, SquareIter, Squares, Variant};

pub(super) const UP_LEFT: i8 = -7;
pub(super) const UP_RIGHT: i8 = -6;
pub(super) const DOWN_LEFT: i8 = 6;
pub(super) const DOWN_RIGHT: i8 = 7;
// Along a row or a file, the next dark square is two squares away.
pub(super) const UP: i8 = -13;
pub(super) const LEFT: i8 = -1;
pub(super) const RIGHT: i8 = 1;
pub(super) const DOWN: i8 = 13;
/// The four diagonals come first.
pub(super) const DIRECTIONS: [i8; 8] = [
    UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT, UP, LEFT, RIGHT, DOWN,
];

/// Repeats its body for each diagonal as a constant, which turns shifts and branches into immediates.
/// `D of R` is each direction in which that game captures.
macro_rules! each_direction {
    ($direction:ident of $rules:ident => $body:expr) => {{
        each_direction!($direction => $body);
        if $rules::ORTHOGONAL {
            each_direction!($direction in [UP, LEFT, RIGHT, DOWN] => $body);
        }
    }};
    ($direction:ident => $body:expr) => {
        each_direction!($direction in [UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT] => $body)
    };
    ($direction:ident in [$($name:ident),*] => $body:expr) => {{
        $({
            const $direction: i8 = $crate::rules::diagonal::$name;
            $body;
        })*
    }};
}
pub(super) use each_direction;

#[inline(always)]
pub(super) fn squares(bits: u64) -> SquareIter {
    Squares::from_bits(bits).into_iter()
}

#[inline(always)]
pub(super) const fn shift(bits: u64, direction: i8) -> u64 {
    if direction > 0 {
        bits << direction
    } else {
        bits >> -direction
    }
}

/// The caller knows that the board goes on that far.
#[inline(always)]
pub(super) const fn step(square: Square, direction: i8) -> Square {
    Square::from_bit(square.bit().wrapping_add_signed(direction))
}

/// The empty squares that a king flies over from `from`, and the bit of the square that stops it,
/// which is 0 at the edge of the large board.
#[inline(always)]
pub(super) fn flight(from: Square, direction: i8, empty: u64) -> (u64, u64) {
    let ray = RAYS[index(direction)][usize::from(from.bit() & 63)];
    let blockers = ray & !empty;
    if direction > 0 {
        let stop = blockers & blockers.wrapping_neg();
        (ray & stop.wrapping_sub(1), stop)
    } else {
        // Bit 0 stands in for a missing blocker, so that there is no branch.
        let nearest = 1 << (blockers | 1).ilog2();
        (ray & empty & u64::wrapping_neg(nearest), blockers & nearest)
    }
}

#[inline(always)]
const fn index(direction: i8) -> usize {
    match direction {
        UP_LEFT => 0,
        UP_RIGHT => 1,
        DOWN_LEFT => 2,
        DOWN_RIGHT => 3,
        UP => 4,
        LEFT => 5,
        RIGHT => 6,
        _ => 7,
    }
}

/// These serve the small board too: what lies beyond its edge is never empty.
static RAYS: [[u64; 64]; 8] = [
    rays(UP_LEFT),
    rays(UP_RIGHT),
    rays(DOWN_LEFT),
    rays(DOWN_RIGHT),
    rays(UP),
    rays(LEFT),
    rays(RIGHT),
    rays(DOWN),
];

const fn rays(direction: i8) -> [u64; 64] {
    let board = Variant::International.squares().bits();
    let mut rays = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        let mut next = shift(1 << bit, direction) & board;
        while next != 0 {
            rays[bit] |= next;
            next = shift(next, direction) & board;
        }
        bit += 1;
    }
    rays
}
