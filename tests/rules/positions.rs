//! Squares, and what may stand on them.

use damka::rules::{
    IllegalMove, Line, Piece, Position, PositionError, Rank, Side, Square,
    Variant::{self, English, International, Russian},
};

#[test]
fn squares_are_numbered_along_the_rows_from_blacks_side() {
    for variant in Variant::ALL
        .into_iter()
        .filter(|variant| !variant.is_mirrored())
    {
        for (square, number) in variant.squares().into_iter().zip(1..) {
            assert_eq!(square.number(variant), number);
            assert_eq!(Square::from_number(variant, number), Some(square));
            assert_eq!(
                Square::at(variant, square.row(), square.file()),
                Some(square)
            );
        }
    }
    let name = |number| Square::from_number(Russian, number).unwrap().name(Russian);
    assert_eq!([1, 4, 29, 32].map(name), ["b8", "h8", "a1", "g1"]);
}

#[test]
fn light_squares_and_those_beyond_the_edge_do_not_exist() {
    assert_eq!(Square::at(Russian, 0, 0), None);
    assert_eq!(Square::at(Russian, 8, 1), None);
    assert_eq!(Square::at(International, 255, 254), None);
    for number in [0, 33, 255] {
        assert_eq!(Square::from_number(English, number), None);
    }
}

#[test]
fn a_square_of_the_large_board_cannot_be_used_on_the_small_one() {
    let corner = Square::from_number(International, 50).unwrap();
    let king = Piece {
        side: Side::White,
        rank: Rank::King,
    };
    assert_eq!(
        Position::new(Russian, Side::White, [(corner, king)]),
        Err(PositionError::OffBoard(corner))
    );
}

#[test]
fn a_line_refuses_a_move_from_another_position() {
    let mut line = Line::new(Russian.start());
    let opening = line.position().legal_moves()[0];
    line.push(opening).unwrap();
    assert_eq!(line.push(opening), Err(IllegalMove));
    assert_eq!(line.moves(), [opening]);
}

#[test]
fn a_variant_is_read_by_its_name_in_any_case() {
    assert_eq!("English".parse(), Ok(English));
    assert!(
        "turkish"
            .parse::<Variant>()
            .unwrap_err()
            .to_string()
            .contains("turkish")
    );
}
