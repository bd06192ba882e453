//! Captures, and crowning on the way.

use damka::{
    notation::read_move,
    rules::{
        Counting,
        Variant::{English, International, Russian},
    },
};

use crate::diagram::{assert_moves, crowns, white_to_move};

#[test]
fn capturing_is_compulsory() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   b   .   .
        .   w   .   w
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "c3:e5");
}

#[test]
fn a_russian_man_captures_backward_too() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   b   .
        .   .   w   .
          .   b   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "e5:c3 e5:g7");
}

#[test]
fn an_international_man_captures_backward_too() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   b   .   .
        .   .   w   .   .
          .   b   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .",
    );
    assert_moves(position, "28x19 28x37");
}

#[test]
fn an_english_man_captures_only_forward() {
    let position = white_to_move(
        English,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   w   .
          .   b   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "15-10 15-11");
}

#[test]
fn an_english_king_makes_short_jumps_in_any_direction() {
    let position = white_to_move(
        English,
        "
          .   .   .   .
        .   b   .   .
          .   .   .   .
        .   .   W   .
          .   b   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "15x22");
}

#[test]
fn a_flying_king_takes_from_afar_and_lands_anywhere_behind() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   b   .   .
        .   .   .   .
          .   .   .   .
        W   .   .   .",
    );
    assert_moves(position, "a1:e5 a1:f6 a1:g7 a1:h8");
}

#[test]
fn a_flying_king_must_land_where_it_can_go_on() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   .   b   .
        .   b   .   .
          .   .   .   .
        W   .   .   .",
    );
    assert_moves(position, "a1:g3 a1:h2");
}

#[test]
fn two_pieces_in_a_row_cannot_be_jumped() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   b   .   .
        .   b   .   .
          .   .   .   .
        W   .   .   .",
    );
    assert_moves(position, "a1-b2");
}

#[test]
fn a_russian_player_may_choose_the_shorter_series_but_must_finish_it() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   b   .
        .   .   .   .
          b   .   b   .
        w   .   w   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "a3:c5 e3:e7");
}

#[test]
fn an_english_player_may_choose_the_shorter_series_but_must_finish_it() {
    let position = white_to_move(
        English,
        "
          .   .   .   .
        .   .   .   .
          .   .   b   .
        .   .   .   .
          b   .   b   .
        w   .   w   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "21x14 23x7");
}

#[test]
fn an_international_player_takes_the_most_and_a_king_counts_as_one() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   b   .
          .   .   .   .   .
        .   .   .   b   .
          B   .   w   .   .
        w   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .",
    );
    assert_moves(position, "33x13");
}

#[test]
fn an_international_king_has_no_priority_over_a_man() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   .
        .   .   .   B   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   b   .
          .   .   w   .   .
        W   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .",
    );
    assert_moves(position, "33x24 36x4");
}

#[test]
fn a_russian_man_crowned_mid_capture_goes_on_as_a_king() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   b   .   .
          w   .   b   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "b6:g5 b6:h4");
    assert!(crowns(position, "b6:h4"));
}

#[test]
fn an_english_man_is_crowned_and_the_move_ends() {
    let position = white_to_move(
        English,
        "
          .   .   .   .
        .   b   b   .
          w   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "9x2");
    assert!(crowns(position, "9x2"));
}

#[test]
fn an_international_man_that_passes_the_last_row_stays_a_man() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   .
        .   .   b   b   .
          .   w   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .",
    );
    assert_moves(position, "12x14");
    assert!(!crowns(position, "12x14"));
}

#[test]
fn an_international_man_that_ends_on_the_last_row_is_crowned_and_stops() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   .
        .   .   b   .   .
          .   w   .   b   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .",
    );
    assert_moves(position, "12x3");
    assert!(crowns(position, "12x3"));
}

#[test]
fn a_captured_piece_blocks_until_the_series_ends() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   b   .
        .   b   .   .
          .   b   b   .
        W   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "a3:e3 a3:d2 a3:c1 a3:g3 a3:h2");
    // From e3 the king cannot take d4, as the man on c5 has not left the board yet.
    assert_eq!(read_move(&position, "a3:e3").unwrap().captured().len(), 3);
}

#[test]
fn a_king_may_cross_the_square_that_it_left() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   b   b   .
        .   .   .   .
          .   b   b   .
        .   .   W   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "e3:e3 e3:d2 e3:c1 e3:f2 e3:g1");
}

#[test]
fn a_round_trip_is_one_move_whichever_way_it_goes() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   b   b   .   .
        .   .   .   .   .
          .   b   b   .   .
        .   .   w   .   .
          .   .   .   .   .
        .   .   .   .   .",
    );
    assert_moves(position, "38x38");
    assert_eq!(position.perft(1, Counting::Routes), 2);
    let after = position.play(position.legal_moves()[0]);
    assert_eq!(damka::notation::write_fen(&after), "B:W38:B");
}

#[test]
fn captures_with_the_same_ends_and_other_victims_are_different_moves() {
    let position = white_to_move(
        English,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   b   b   .
        .   .   .   .
          .   b   b   .
        .   .   w   .",
    );
    assert_moves(position, "31x24x15 31x22x15");
}
