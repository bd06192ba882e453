//! Positions and moves, spelled out so that the page needs no rules.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::protocol::{DarkSquare, Kind, Layout, Piece, Ply, SeatLabel, Setup};
use crate::i18n::names::move_number;
use crate::notation::write_move;
use crate::rules::{Line, Move, Position, Rank, Side, Square};

/// A flying king can make one capture by very many routes. The page is sent at most this many.
const MOST_ROUTES: usize = 32;

pub(in crate::web) fn setup(
    line: &Line,
    kind: Kind,
    title: String,
    seats: [SeatLabel; 2],
) -> Setup {
    Setup {
        kind,
        is_drill: false,
        title,
        seats,
        layout: layout(&line.start()),
    }
}

pub(in crate::web) fn layout(start: &Position) -> Layout {
    let variant = start.variant();
    let dark =
        |square: Square| DarkSquare(square.name(variant), square.row(), square.column(variant));
    // The page takes them in the order in which White sees them.
    let mut squares: Vec<_> = variant.squares().into_iter().map(dark).collect();
    squares.sort_by_key(|&DarkSquare(_, row, file)| (row, file));
    Layout {
        size: variant.size(),
        squares,
        start: pieces(start),
        starts_with_reply: move_number(&Line::new(*start), 0).1,
    }
}

pub(in crate::web) fn pieces(position: &Position) -> BTreeMap<String, Piece> {
    let variant = position.variant();
    let occupied = |square: Square| {
        let piece = position.piece_at(square)?;
        let piece = match (piece.side, piece.rank) {
            (Side::White, Rank::Man) => Piece::WhiteMan,
            (Side::White, Rank::King) => Piece::WhiteKing,
            (Side::Black, Rank::Man) => Piece::BlackMan,
            (Side::Black, Rank::King) => Piece::BlackKing,
        };
        Some((square.name(variant), piece))
    };
    variant.squares().into_iter().filter_map(occupied).collect()
}

pub(in crate::web) fn played(line: &Line, plies: std::ops::Range<usize>) -> Vec<Ply> {
    let spell = |index: usize| spelled(&line.positions()[index], line.moves()[index]);
    plies.map(spell).collect()
}

pub(in crate::web) fn spelled(position: &Position, mv: Move) -> Ply {
    ply(position, mv, &position.route(mv))
}

pub(in crate::web) fn legal(position: &Position) -> Vec<Ply> {
    let plies = RefCell::new(Vec::new());
    for mv in position.legal_moves() {
        let first = plies.borrow().len();
        // The search goes on for as long as no route is accepted.
        position.route_where(mv, |route| {
            let mut plies = plies.borrow_mut();
            plies.push(ply(position, mv, route));
            plies.len() - first == MOST_ROUTES
        });
    }
    plies.into_inner()
}

fn ply(position: &Position, mv: Move, route: &[Square]) -> Ply {
    let name = |square: Square| square.name(position.variant());
    let victim = |jump: &[Square]| {
        let mut captured = mv.captured().into_iter();
        captured.find(|square| square.lies_between(jump[0], jump[1]))
    };
    Ply {
        text: write_move(position, mv),
        route: route.iter().copied().map(name).collect(),
        taken: route.windows(2).filter_map(victim).map(name).collect(),
        crowns: mv.crowns(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_fen;
    use crate::rules::Variant;

    #[test]
    fn a_king_may_land_anywhere_between_two_pieces_in_a_line() {
        let position = read_fen(Variant::Russian, "W:WKa1:Bc3,g7").unwrap();
        let plies = legal(&position);
        let routes: Vec<_> = plies.iter().map(|ply| ply.route.join(" ")).collect();
        assert_eq!(routes, ["a1 d4 h8", "a1 e5 h8", "a1 f6 h8"]);
        for ply in plies {
            assert_eq!((&*ply.text, &*ply.taken.join(" ")), ("a1:h8", "c3 g7"));
        }
    }

    #[test]
    fn every_legal_move_is_offered_and_each_jump_takes_one_piece() {
        let mut rng = fastrand::Rng::with_seed(1);
        for variant in Variant::ALL.into_iter().cycle().take(33) {
            let mut line = Line::new(variant.start());
            while line.verdict().is_none() && line.len() < 300 {
                let position = line.position();
                let (moves, plies) = (position.legal_moves(), legal(&position));
                for &mv in &moves {
                    let text = write_move(&position, mv);
                    let ply = plies.iter().find(|ply| ply.text == text).unwrap();
                    let captured = mv.captured().into_iter();
                    assert_eq!(ply.taken.len(), mv.captured().len(), "{ply:?}");
                    assert!(
                        captured
                            .map(|at| at.name(variant))
                            .all(|at| ply.taken.contains(&at))
                    );
                }
                line.push(moves[rng.usize(..moves.len())]).unwrap();
            }
        }
    }
}
