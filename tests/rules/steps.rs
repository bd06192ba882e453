//! Moves that take nothing.

use damka::rules::Variant::{English, International, Russian};

use crate::diagram::{assert_moves, black_to_move, crowns, white_to_move};

#[test]
fn white_opens_except_in_english_draughts() {
    assert_moves(Russian.start(), "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4");
    assert_moves(English.start(), "9-13 9-14 10-14 10-15 11-15 11-16 12-16");
    assert_moves(
        International.start(),
        "31-26 31-27 32-27 32-28 33-28 33-29 34-29 34-30 35-30",
    );
}

#[test]
fn a_man_steps_one_square_diagonally_forward() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   b
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   .   .   w
        .   w   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "c3-b4 c3-d4 h4-g5");
}

#[test]
fn forward_is_down_the_board_for_black() {
    let position = black_to_move(
        International,
        "
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   b   .   .
        b   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        w   .   .   .   .",
    );
    assert_moves(position, "23-28 23-29 26-31");
}

#[test]
fn a_man_that_steps_onto_the_last_row_is_crowned() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   w   .   .
          .   .   .   .
        .   .   .   w
          .   .   .   .
        b   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "c7-b8 c7-d8 g5-f6 g5-h6");
    assert!(crowns(position, "c7-d8"));
    assert!(!crowns(position, "g5-f6"));
}

#[test]
fn a_russian_king_flies_until_a_piece_stops_it() {
    let position = white_to_move(
        Russian,
        "
          .   .   .   .
        .   .   .   .
          .   .   .   .
        b   .   .   .
          .   .   w   .
        .   .   .   .
          .   W   .   .
        .   .   .   .",
    );
    assert_moves(position, "d2-c3 d2-b4 d2-e3 d2-c1 d2-e1 f4-e5 f4-g5");
}

#[test]
fn an_international_king_flies_across_the_board() {
    let position = white_to_move(
        International,
        "
          .   .   .   .   b
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   .
        W   .   .   .   .",
    );
    assert_moves(position, "46-41 46-37 46-32 46-28 46-23 46-19 46-14 46-10");
}

#[test]
fn an_english_king_steps_one_square_in_any_direction() {
    let position = white_to_move(
        English,
        "
          .   .   .   .
        .   .   .   .
          .   .   b   .
        .   .   .   .
          .   W   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .",
    );
    assert_moves(position, "18-14 18-15 18-22 18-23");
}
