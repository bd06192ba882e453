//! What the evaluation takes from a count of the pieces.

use crate::rules::{Board, Variant};

/// Four phases share out the positions without kings by their number of pieces, and four the rest.
#[inline(always)]
pub(in crate::engine) fn phase<const SIZE: u8>(board: &Board) -> usize {
    let pieces = (board.white | board.black).count_ones() as usize;
    let men = usize::from(SIZE / 2 * (SIZE / 2 - 1));
    if board.kings == 0 {
        (pieces.saturating_sub(men / 4 + 1) * 5 / (2 * men)).min(3)
    } else {
        4 + (pieces.saturating_sub(4) / 3).min(3)
    }
}

/// What a man is worth, and what a crown adds to that.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct PieceValues {
    man: i32,
    crown: i32,
}

impl PieceValues {
    /// For an evaluation that knows nothing else. In a giveaway game a piece is a burden.
    pub(in crate::engine) fn alone(variant: Variant) -> Self {
        let sign = if variant.is_giveaway() { -1 } else { 1 };
        Self {
            man: sign * 100,
            crown: sign * if variant.kings_fly() { 120 } else { 30 },
        }
    }

    /// A network learns only the rest, so that it cannot misjudge lopsided positions, which its games
    /// seldom show it. In a giveaway game it learns all: a piece is a burden at the end, but until then
    /// it is also a spare move.
    pub(in crate::engine) fn under_network(variant: Variant) -> Self {
        match variant.is_giveaway() {
            true => Self { man: 0, crown: 0 },
            false => Self::alone(variant),
        }
    }

    /// The mover's lead.
    #[inline(always)]
    pub(in crate::engine) fn lead(self, board: &Board) -> i32 {
        let (own, other) = (board.pieces(board.turn), board.pieces(!board.turn));
        let more =
            |among: u64| (own & among).count_ones() as i32 - (other & among).count_ones() as i32;
        self.man * more(u64::MAX) + self.crown * more(board.kings)
    }
}
