//! The worth of a quiet position: material, advancement, the centre and the back row.

use crate::rules::{Board, Rules, Side, Square, Variant};

/// The score for the side to move, in hundredths of a man.
pub(super) fn evaluate<R: Rules>(board: &Board) -> i32 {
    let lead = army::<R>(board, Side::White) - army::<R>(board, Side::Black);
    if board.turn == Side::White {
        lead
    } else {
        -lead
    }
}

fn army<R: Rules>(board: &Board, side: Side) -> i32 {
    let last = i32::from(R::VARIANT.size()) - 1;
    let king = if R::VARIANT == Variant::English {
        140
    } else {
        300
    };
    let mut pieces = if side == Side::White {
        board.white
    } else {
        board.black
    };
    let mut sum = 0;
    while pieces != 0 {
        let bit = pieces.trailing_zeros();
        pieces &= pieces - 1;
        let square = Square::from_bit(bit as u8);
        let (row, file) = (i32::from(square.row()), i32::from(square.file()));
        let advance = if side == Side::White { last - row } else { row };
        let centre = file.min(last - file);
        sum += match (board.kings >> bit & 1 == 1, advance) {
            (true, _) => king + 2 * (centre + row.min(last - row)),
            (false, 0) => 110 + 2 * centre,
            (false, _) => 100 + 2 * centre + advance * advance / 3,
        };
    }
    sum
}
