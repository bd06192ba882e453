//! Small random changes to a puzzle's position. Most spoil it, and the miner keeps the few that make
//! it harder.

use fastrand::Rng;

use super::forcing::material;
use crate::rules::{Piece, Position, Rank, Side, Square, Squares};

/// By how many men the solver may start behind.
const MOST_BEHIND: i32 = 2;

/// None if the change gives no legal position. The solver is to move.
pub(super) fn random(position: &Position, rng: &mut Rng) -> Option<Position> {
    let lead = material(position, position.turn());
    let lacks_kings = !position.variant().kings_fly() && position.kings().is_empty();
    match rng.u8(..6) {
        0 => shift(position, rng),
        // A combination can afford one more sacrifice only once it wins one more man.
        1..=4 if lead < 0 => add_sacrifice(position, rng),
        1..=3 if lacks_kings => add_defender(&add_kings(position, rng)?, rng),
        _ if lead > -MOST_BEHIND => add_defender(position, rng),
        _ => None,
    }
}

/// Crowns a man of each side. Where men capture only forward, a long capture needs a king.
fn add_kings(position: &Position, rng: &mut Rng) -> Option<Position> {
    let crowned = Side::BOTH.map(|side| any(position.pieces(side), rng));
    let place = |square| {
        let mut piece = position.piece_at(square)?;
        if crowned.contains(&Some(square)) {
            piece.rank = Rank::King;
        }
        Some((square, piece))
    };
    let pieces = occupied(position).into_iter().filter_map(place);
    Position::new(position.variant(), position.turn(), pieces).ok()
}

/// Moves a piece to a neighbouring square.
fn shift(position: &Position, rng: &mut Rng) -> Option<Position> {
    let from = any(occupied(position), rng)?;
    let to = step(position, from, (sign(rng), sign(rng)))?;
    changed(position, Some((from, to)), None)
}

/// Gives the defender a man, outside the solver's first three rows.
fn add_defender(position: &Position, rng: &mut Rng) -> Option<Position> {
    let (variant, defender) = (position.variant(), !position.turn());
    let square = any(variant.squares(), rng)?;
    let rows_to_go = match defender {
        Side::White => square.row(),
        Side::Black => variant.size() - 1 - square.row(),
    };
    changed(position, None, Some((square, defender))).filter(|_| rows_to_go >= 3)
}

/// Goes back two plies: a new man of the solver's stepped up, and a piece came to its square by
/// taking that man.
fn add_sacrifice(position: &Position, rng: &mut Rng) -> Option<Position> {
    let solver = position.turn();
    let (taker, way) = (any(position.pieces(!solver), rng)?, (sign(rng), sign(rng)));
    let taken =
        step(position, taker, way).filter(|&square| !occupied(position).contains(square))?;
    let backwards = if solver == Side::White { 1 } else { -1 };
    let man = step(position, taken, (backwards, sign(rng)))?;
    let before = step(position, taken, way)?;
    changed(position, Some((taker, before)), Some((man, solver)))
}

fn changed(
    position: &Position,
    moved: Option<(Square, Square)>,
    new_man: Option<(Square, Side)>,
) -> Option<Position> {
    let place = |square| match moved {
        Some((from, to)) if from == square => Some((to, position.piece_at(square)?)),
        _ => Some((square, position.piece_at(square)?)),
    };
    let rank = Rank::Man;
    let added = new_man.map(|(square, side)| (square, Piece { side, rank }));
    let pieces = occupied(position)
        .into_iter()
        .filter_map(place)
        .chain(added);
    Position::new(position.variant(), position.turn(), pieces).ok()
}

fn occupied(position: &Position) -> Squares {
    position.pieces(Side::White) | position.pieces(Side::Black)
}

fn any(squares: Squares, rng: &mut Rng) -> Option<Square> {
    squares.into_iter().nth(rng.usize(..squares.len().max(1)))
}

fn sign(rng: &mut Rng) -> i8 {
    if rng.bool() { 1 } else { -1 }
}

fn step(position: &Position, from: Square, (rows, files): (i8, i8)) -> Option<Square> {
    let (row, file) = (
        from.row().checked_add_signed(rows)?,
        from.file().checked_add_signed(files)?,
    );
    Square::at(position.variant(), row, file)
}
