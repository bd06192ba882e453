use super::regions::{Origin, Regions, piece_input};
use super::weights::Weights;
use super::*;
use crate::engine::Profile;
use crate::engine::tests::random_game;
use crate::notation::read_fen;
use crate::rules::processor::{Avx2, Portable};
use crate::rules::{Board, Side, Variant, with_rules};

fn score(variant: Variant, board: &Board) -> i32 {
    with_rules!(variant, R => Network::of(variant).evaluate::<R>(Portable, board))
}

#[test]
fn a_sides_patterns_stand_for_every_piece_but_those_on_their_crowning_row() {
    for variant in Variant::ALL {
        let regions = Regions::of(variant);
        for position in random_game(variant, 3).positions() {
            let board = position.board();
            let patterns = match variant.size() {
                8 => regions.patterns::<8>(&board),
                _ => regions.patterns::<10>(&board),
            };
            let mut found = Vec::new();
            for &pattern in &patterns[Side::White.index()][..Regions::count(variant.size())] {
                let mut pattern = usize::from(pattern);
                while let Origin::Adds { to, piece } = regions.origins[pattern] {
                    found.push(piece);
                    pattern = to;
                }
            }
            found.sort_unstable();
            let pieces = |side, far_row| {
                (position.pieces(side).into_iter())
                    .filter(move |square| square.row() != far_row)
                    .map(move |square| piece_input(side == Side::White, square.bit().into()))
            };
            let expected = pieces(Side::White, 0).chain(pieces(Side::Black, variant.size() - 1));
            assert_eq!(found, expected.collect::<Vec<_>>(), "{position:?}");
        }
    }
}

#[test]
fn every_kind_of_vector_gives_the_plain_score() {
    let cpus = Avx2::detect().map(|avx2| [avx2, avx2.without_avx512()]);
    for cpu in cpus.into_iter().flatten() {
        for variant in Variant::ALL {
            let (network, game) = (Network::of(variant), random_game(variant, 1));
            for position in game.positions() {
                let board = position.board();
                let fast = with_rules!(variant, R => network.evaluate::<R>(cpu, &board));
                assert_eq!(fast, score(variant, &board), "{position:?}");
            }
        }
    }
}

#[test]
fn a_position_is_worth_the_same_to_either_colour() {
    for variant in Variant::ALL {
        let turned = |bits: u64| bits.reverse_bits() >> variant.squares().bits().leading_zeros();
        for position in random_game(variant, 9).positions() {
            let board = position.board();
            let [white, black, kings] = [board.black, board.white, board.kings].map(turned);
            let swapped = Board::new(white, black, kings, !board.turn);
            let [one, other] = [board, swapped].map(|at| score(variant, &at));
            assert_eq!(one, other);
        }
    }
}

#[test]
fn the_shipped_weights_know_that_a_man_about_to_be_crowned_is_worth_more() {
    for (variant, breaking_through, at_home) in [
        (
            Variant::Russian,
            "W:Wa1,c1,e1,g7:Ba7,b8,a5,b6",
            "W:Wa1,c1,e1,g1:Ba7,b8,a5,b6",
        ),
        (
            Variant::English,
            "W:W8,29,30,31:B1,5,9,13",
            "W:W32,29,30,31:B1,5,9,13",
        ),
        (
            Variant::International,
            "W:W10,46,47,48,49:B1,2,6,7,11",
            "W:W50,46,47,48,49:B1,2,6,7,11",
        ),
    ] {
        let score = |fen| score(variant, &read_fen(variant, fen).unwrap().board());
        assert!(score(breaking_through) > score(at_home), "{variant}");
    }
}

#[test]
fn every_variant_has_weights_that_are_written_as_they_were_read() {
    for variant in Variant::ALL {
        let files = &Profile::of(variant).weights;
        assert!(Weights::of(variant).to_bytes() == files.full, "{variant}");
        assert!(
            Weights::of_levels(variant).to_bytes() == files.levels,
            "{variant}"
        );
    }
}

#[test]
fn weights_for_another_board_are_not_read() {
    let file = Profile::of(Variant::Russian).weights.full;
    assert!(Weights::from_bytes(Variant::International, file).is_none());
    assert!(Weights::from_bytes(Variant::Russian, &file[2..]).is_none());
}
