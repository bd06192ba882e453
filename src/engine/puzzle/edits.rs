//! Small random changes to a puzzle's position. Most spoil it, and the miner keeps the few that make
//! it harder.

use fastrand::Rng;

use super::forcing::material;
use crate::rules::{Piece, Position, Rank, Side, Square, Squares};

/// By how many men the solver may start behind.
const MOST_BEHIND: i32 = 2;
/// How often a move to take back is guessed. A guess costs far less than judging a position.
const GUESSES: usize = 48;

/// None if the change gives no legal position. The solver is to move.
pub(super) fn random(position: &Position, rng: &mut Rng) -> Option<Position> {
    match rng.u8(..5) {
        0 => shift(position, rng),
        1 if material(position, position.turn()) > -MOST_BEHIND => add_defender(position, rng),
        2 => add_prelude(position, rng),
        // A prelude often needs room.
        _ => add_prelude(&shift(position, rng)?, rng),
    }
}

/// Moves a piece to a neighbouring square.
fn shift(position: &Position, rng: &mut Rng) -> Option<Position> {
    let from = any(occupied(position), rng)?;
    let to = step(position, from, diagonal(rng))?;
    Position::new(
        position.variant(),
        position.turn(),
        moved(position, from, to),
    )
    .ok()
}

/// Gives the defender a man, outside the solver's first three rows.
fn add_defender(position: &Position, rng: &mut Rng) -> Option<Position> {
    let (variant, defender) = (position.variant(), !position.turn());
    let square = any(variant.squares(), rng)?;
    let rows_to_go = match defender {
        Side::White => square.row(),
        Side::Black => variant.size() - 1 - square.row(),
    };
    let pieces = placed(position).chain([(square, man(defender))]);
    let added = Position::new(variant, position.turn(), pieces);
    added.ok().filter(|_| rows_to_go >= 3)
}

/// Takes back turns in which the defender's only move was a capture, as far as one that began with a
/// plain move. Wherever that leaves the solver ahead, the solver's own move was a capture.
fn add_prelude(position: &Position, rng: &mut Rng) -> Option<Position> {
    let is_forced = |position: &Position| position.move_list().len() == 1;
    let given = if rng.u8(..4) == 0 { 2 } else { 1 };
    let reply = (0..GUESSES).find_map(|_| take_back(position, given, rng).filter(is_forced))?;
    let jumps = match material(&reply, position.turn()) {
        ..=0 => 0,
        _ => rng.u8(1..=2),
    };
    let earlier = (0..GUESSES).find_map(|_| take_back(&reply, jumps, rng))?;
    match jumps {
        0 => Some(earlier),
        _ => add_prelude(&earlier, rng),
    }
}

/// Guesses a position from which a legal move over `jumps` men leads to `after`.
fn take_back(after: &Position, jumps: u8, rng: &mut Rng) -> Option<Position> {
    let mover = !after.turn();
    let to = any(after.pieces(mover), rng)?;
    let (mut from, mut taken) = (to, Vec::new());
    for _ in 0..jumps {
        let way = diagonal(rng);
        let over = step(after, from, way)?;
        from = step(after, over, way)?;
        taken.push((over, man(!mover)));
    }
    if jumps == 0 {
        from = step(after, to, diagonal(rng))?;
    }
    let pieces = moved(after, to, from).chain(taken);
    let before = Position::new(after.variant(), mover, pieces).ok()?;
    let leads_there = |&mv| before.play(mv) == *after;
    before.move_list().iter().any(leads_there).then_some(before)
}

fn man(side: Side) -> Piece {
    let rank = Rank::Man;
    Piece { side, rank }
}

fn placed(position: &Position) -> impl Iterator<Item = (Square, Piece)> {
    let squares = occupied(position).into_iter();
    squares.filter_map(|square| Some((square, position.piece_at(square)?)))
}

fn moved(position: &Position, from: Square, to: Square) -> impl Iterator<Item = (Square, Piece)> {
    placed(position).map(move |(square, piece)| (if square == from { to } else { square }, piece))
}

fn occupied(position: &Position) -> Squares {
    position.pieces(Side::White) | position.pieces(Side::Black)
}

fn any(squares: Squares, rng: &mut Rng) -> Option<Square> {
    squares.into_iter().nth(rng.usize(..squares.len().max(1)))
}

fn diagonal(rng: &mut Rng) -> [i8; 2] {
    [rng.bool(), rng.bool()].map(|is_up| if is_up { 1 } else { -1 })
}

/// The next square that way, if it is empty.
fn step(position: &Position, from: Square, [rows, files]: [i8; 2]) -> Option<Square> {
    let row = from.row().checked_add_signed(rows)?;
    let file = from.file().checked_add_signed(files)?;
    Square::at(position.variant(), row, file).filter(|&to| !occupied(position).contains(to))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_fen;
    use crate::rules::Variant;

    #[test]
    fn a_prelude_leads_by_force_to_its_position_from_one_where_the_solver_is_not_ahead() {
        let level = read_fen(Variant::English, "W:W21,25,28,31:B4,6,13,19").unwrap();
        let mut rng = Rng::with_seed(1);
        let preludes: Vec<_> = (0..500)
            .filter_map(|_| add_prelude(&level, &mut rng))
            .collect();
        assert!(preludes.len() >= 10, "{}", preludes.len());
        for start in preludes {
            assert!(material(&start, Side::White) <= 0);
            assert!(!start.move_list()[0].is_capture());
            assert!(reaches(&start, &level), "{start:?}");
        }
    }

    /// Whether the solver can bring about `goal` while the defender has one capture at each turn.
    fn reaches(position: &Position, goal: &Position) -> bool {
        position == goal
            || position.legal_moves().into_iter().any(|mv| {
                let after = position.play(mv);
                matches!(after.legal_moves()[..], [reply]
                    if reply.is_capture() && reaches(&after.play(reply), goal))
            })
    }
}
