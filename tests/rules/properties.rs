//! The real generator agrees with the plain one on seeded random positions and games.

use std::collections::BTreeSet;

use damka::{
    notation::{read_fen, read_move, write_fen, write_move},
    rules::{Counting, Line, Piece, Position, Rank, Side, Square, Variant},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::plain::{Cell, Grid};

fn cell(square: Square) -> Cell {
    (square.row() as i8, square.file() as i8)
}

fn assert_agreement(position: &Position) {
    let (fen, grid) = (write_fen(position), Grid::new(position));
    let (routes, moves) = (grid.routes(), position.legal_moves());
    let outcomes: BTreeSet<_> = routes.iter().map(|route| route.outcome()).collect();
    let orders: BTreeSet<_> = routes
        .iter()
        .map(|route| (route.outcome(), &route.victims))
        .collect();
    assert_eq!(moves.len(), outcomes.len(), "moves of {fen}");
    assert!(
        position.perft(1, Counting::Routes) >= orders.len() as u64,
        "routes of {fen}"
    );
    assert_eq!(read_fen(position.variant(), &fen), Ok(*position));
    for mv in moves {
        let text = write_move(position, mv);
        let shown: Vec<Cell> = position.route(mv).into_iter().map(cell).collect();
        let route = routes
            .iter()
            .find(|route| route.cells == shown)
            .unwrap_or_else(|| panic!("route of {text} in {fen}"));
        let outcome = (
            cell(mv.from()),
            cell(mv.to()),
            mv.captured().into_iter().map(cell).collect(),
            mv.crowns(),
        );
        assert_eq!(outcome, route.outcome(), "{text} in {fen}");
        assert_eq!(
            Grid::new(&position.play(mv)),
            grid.after(route),
            "after {text} in {fen}"
        );
        assert_eq!(read_move(position, &text), Ok(mv), "{text} in {fen}");
    }
}

/// A few pieces to move against many, which makes for long captures.
fn position() -> impl Strategy<Value = Position> {
    let pieces = |most| vec(any::<(Index, bool)>(), 1..most);
    (
        select(&Variant::ALL[..]),
        select(&Side::BOTH[..]),
        pieces(6),
        pieces(21),
    )
        .prop_map(|(variant, turn, own, other)| {
            let mut free: Vec<Square> = variant.squares().into_iter().collect();
            let mut placed = Vec::new();
            for (side, pieces) in [(turn, own), (!turn, other)] {
                for (index, is_king) in pieces.into_iter().take(variant.men()) {
                    let square = free.swap_remove(index.index(free.len()));
                    let is_king = is_king || variant.crowning_row(side).contains(square);
                    placed.push((
                        square,
                        Piece {
                            side,
                            rank: if is_king { Rank::King } else { Rank::Man },
                        },
                    ));
                }
            }
            Position::new(variant, turn, placed).unwrap()
        })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_generators_agree_on_random_positions(position in position()) {
        assert_agreement(&position);
    }
}

proptest! {
    #![proptest_config(seeded(22))]

    #[test]
    fn the_generators_agree_through_random_games(variant in select(&Variant::ALL[..]), choices in vec(any::<Index>(), 150)) {
        let mut line = Line::new(variant.start());
        for choice in choices {
            let position = line.position();
            assert_agreement(&position);
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            let replies: usize = moves.iter().map(|&mv| position.play(mv).legal_moves().len()).sum();
            assert_eq!(position.perft(2, Counting::Moves), replies as u64);
            line.push(*choice.get(&moves)).unwrap();
        }
    }
}

/// Kings on both sides, close enough for long captures and for every tie between them.
#[test]
fn the_generators_agree_on_positions_full_of_kings() {
    let mut rng = fastrand::Rng::with_seed(24);
    for variant in Variant::ALL.repeat(150) {
        let mut free: Vec<Square> = variant.squares().into_iter().collect();
        rng.shuffle(&mut free);
        let (own, others) = (rng.usize(1..5), rng.usize(4..11));
        let pieces = free
            .into_iter()
            .take(own + others)
            .enumerate()
            .map(|(index, square)| {
                let side = Side::BOTH[usize::from(index >= own)];
                let is_king = rng.u8(..4) > 0 || variant.crowning_row(side).contains(square);
                let rank = if is_king { Rank::King } else { Rank::Man };
                (square, Piece { side, rank })
            });
        assert_agreement(&Position::new(variant, Side::White, pieces).unwrap());
    }
}

#[test]
fn a_composed_position_with_more_captures_than_fit_on_the_stack_lists_them_all() {
    let fen = "W:WK1,K2,K4,K5,K11,K15,K16,K21,K25,K26,K36,K39,K45,K47:BK3,K6,K12,K13,K14,K17,K20,K22,K28,K30,K33,K34,K43,K44";
    let position = read_fen(Variant::International, fen).unwrap();
    assert_eq!(position.legal_moves().len(), 186);
    assert_agreement(&position);
}
