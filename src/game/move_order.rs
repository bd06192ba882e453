//! The order in which a position's moves are offered.

use crate::rules::{Move, Position, Square};

/// The legal moves in a fixed order, whatever the generator's: buttons name moves by their place here.
pub(crate) fn ordered_moves(position: &Position) -> Vec<Move> {
    let variant = position.variant();
    let place = |square: Square| square.name_order(variant);
    let mut moves = position.legal_moves();
    moves.sort_by_key(|mv| {
        (
            place(mv.from()),
            place(mv.to()),
            mv.captured().bits(),
            mv.crowns(),
        )
    });
    moves
}
