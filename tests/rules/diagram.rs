//! Positions drawn as boards, with White at the bottom: `w` and `b` are men, `W` and `B` kings.

use damka::{
    notation::{read_move, write_move},
    rules::{Piece, Position, Rank, Side, Variant},
};

pub fn white_to_move(variant: Variant, diagram: &str) -> Position {
    position(variant, Side::White, diagram)
}

pub fn black_to_move(variant: Variant, diagram: &str) -> Position {
    position(variant, Side::Black, diagram)
}

fn position(variant: Variant, turn: Side, diagram: &str) -> Position {
    let marks: Vec<&str> = diagram.split_whitespace().collect();
    assert_eq!(
        marks.len(),
        variant.squares().len(),
        "a mark for each dark square"
    );
    let pieces = variant
        .squares()
        .into_iter()
        .zip(marks)
        .filter_map(|(square, mark)| {
            let (side, rank) = match mark {
                "w" => (Side::White, Rank::Man),
                "W" => (Side::White, Rank::King),
                "b" => (Side::Black, Rank::Man),
                "B" => (Side::Black, Rank::King),
                _ => return None,
            };
            Some((square, Piece { side, rank }))
        });
    Position::new(variant, turn, pieces).unwrap()
}

#[track_caller]
pub fn assert_moves(position: Position, expected: &str) {
    let mut moves: Vec<String> = position
        .legal_moves()
        .into_iter()
        .map(|mv| write_move(&position, mv))
        .collect();
    let mut expected: Vec<&str> = expected.split_whitespace().collect();
    moves.sort();
    expected.sort();
    assert_eq!(moves, expected);
}

pub fn crowns(position: Position, text: &str) -> bool {
    let mv = read_move(&position, text).unwrap();
    assert_eq!(position.play(mv).kings().contains(mv.to()), mv.crowns());
    mv.crowns()
}
