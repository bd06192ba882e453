//! What the evaluation takes from a count of the pieces.

use crate::rules::{Board, Rules};

/// Four phases share out the positions without kings by their number of pieces, and four the rest.
#[inline(always)]
pub(in crate::engine) fn phase<R: Rules>(board: &Board) -> usize {
    let pieces = (board.white | board.black).count_ones() as usize;
    let men = R::VARIANT.men();
    if board.kings == 0 {
        (pieces.saturating_sub(men / 4 + 1) * 5 / (2 * men)).min(3)
    } else {
        4 + (pieces.saturating_sub(4) / 3).min(3)
    }
}

/// The mover's lead in material. The network learns only the rest, so that it cannot misjudge
/// lopsided positions, which its games seldom show it.
#[inline(always)]
pub(in crate::engine) fn material<R: Rules>(board: &Board) -> i32 {
    let crown = if R::KINGS_FLY { 120 } else { 30 };
    let worth = |side| {
        let pieces = board.pieces(side);
        100 * pieces.count_ones() as i32 + crown * (pieces & board.kings).count_ones() as i32
    };
    worth(board.turn) - worth(!board.turn)
}
