//! A refused move gets the reason that a club player would give.

use damka::{
    notation::{MoveError, read_fen, read_move},
    rules::Variant::{self, English, International, Russian},
};

#[track_caller]
fn assert_refused(variant: Variant, fen: &str, typed: &str, reason: &str) {
    let position = read_fen(variant, fen).unwrap();
    assert_eq!(
        read_move(&position, typed).unwrap_err().explain(&position),
        reason
    );
}

const START: &str = "W:W21-32:B1-12";

#[test]
fn the_squares_must_exist_and_hold_the_right_pieces() {
    assert_refused(Russian, START, "c3-c4", "there is no such dark square: c4");
    assert_refused(English, START, "33-28", "there is no such dark square: 33");
    assert_refused(
        Russian,
        START,
        "d4-e5",
        "there is no piece on that square: d4",
    );
    assert_refused(Russian, START, "b6-a5", "that is the opponent's piece: b6");
    assert_refused(Russian, START, "b2-c3", "that square is occupied: c3");
    assert_refused(Russian, START, "bc3", "that square is occupied: c3");
}

#[test]
fn a_piece_moves_only_in_its_own_way() {
    assert_refused(Russian, "W:Wd4:Bh8", "d4-c3", "a man does not step back");
    assert_refused(English, "B:W32:B15", "15-11", "a man does not step back");
    assert_refused(Russian, START, "c3-c5", "pieces move along the diagonals");
    assert_refused(Russian, START, "c3-e5", "that piece steps only one square");
    assert_refused(
        English,
        "W:WK29:B1",
        "29-22",
        "that piece steps only one square",
    );
    assert_refused(
        English,
        "W:W15:B18",
        "15x22",
        "a man does not capture backward",
    );
    assert_refused(Russian, START, "b2-d4", "another piece is in the way");
    assert_refused(
        Russian,
        "W:WKa1:Bc3,d4",
        "a1:e5",
        "another piece is in the way",
    );
}

#[test]
fn a_missed_capture_is_pointed_out() {
    assert_refused(
        Russian,
        "W:Wc3,g3:Bd4",
        "g3-h4",
        "capturing is compulsory: c3:e5",
    );
    assert_refused(
        Russian,
        "W:Wc3,g3:Bd4",
        "c3:d4",
        "capturing is compulsory: c3:e5",
    );
    assert_refused(
        International,
        "W:W36,33,50:B31,29,19",
        "50-45",
        "capturing is compulsory: 33x13",
    );
}

#[test]
fn a_capture_that_stops_short_is_finished() {
    assert_refused(
        Russian,
        "W:Wa3,e3:Bb4,f4,f6",
        "e3:g5",
        "the capture must go on: e3:e7",
    );
    assert_refused(
        Russian,
        "W:Wa1:Bb2,d4,f6",
        "a1:e5",
        "the capture must go on: a1:g7",
    );
    assert_refused(
        Russian,
        "W:WKa1:Bc3,f4",
        "a1:h8",
        "the capture must go on: a1:g3 or a1:h2",
    );
    assert_refused(
        International,
        "W:W36,33:B31,29,19",
        "33x24",
        "the capture must go on: 33x13",
    );
}

#[test]
fn a_smaller_international_capture_is_told_how_many_to_take() {
    let position = read_fen(International, "W:W35,46:B30,19,41,32,22").unwrap();
    for typed in ["35x13", "35x24", "35x24x13"] {
        let moves = position.legal_moves();
        assert_eq!(
            read_move(&position, typed),
            Err(MoveError::TakeTheMost { count: 3, moves })
        );
    }
}
