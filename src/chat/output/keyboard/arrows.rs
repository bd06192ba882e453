//! The arrows keyboard's labels: a piece's number, and the way that it goes on the picture.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::HashMap;

use crate::notation::write_move;
use crate::render::Frame;
use crate::rules::{Move, Side, Square};

/// A longer capture's label ends in an ellipsis, so that it fits its button.
const MOST_ARROWS: usize = 4;

/// A square's column and row on the picture, from its top left corner.
fn seen_at(frame: &Frame, square: Square) -> (u8, u8) {
    let variant = frame.position.variant();
    let last = variant.size() - 1;
    match frame.bottom {
        Side::White => (square.column(variant), square.row()),
        Side::Black => (last - square.column(variant), last - square.row()),
    }
}

/// Sorts moves as the eye meets them: pieces from left to right, and so each piece's first steps.
pub(super) fn sort(frame: &Frame, moves: &mut [(usize, Move)]) {
    moves.sort_by_cached_key(|&(_, mv)| {
        let route = frame.position.route(mv);
        let ((x, y), (next_x, next_y)) = (seen_at(frame, mv.from()), seen_at(frame, route[1]));
        (
            (x, y),
            next_x.cmp(&x),
            next_y.cmp(&y),
            next_x.abs_diff(x),
            seen_at(frame, mv.to()),
        )
    });
}

/// Puts a badge on each piece of these sorted moves.
pub(super) fn number_pieces(frame: &mut Frame, moves: &[(usize, Move)]) {
    let mut pieces: Vec<_> = moves.iter().map(|(_, mv)| mv.from()).collect();
    pieces.dedup();
    frame.badges = pieces.into_iter().zip(1..).collect();
}

/// The number on a piece, in plain digits: a phone draws circled ones too small to read.
fn badge(frame: &Frame, piece: Square) -> String {
    let badge = frame.badges.iter().find(|&&(square, _)| square == piece);
    badge
        .map(|(_, number)| number.to_string())
        .unwrap_or_default()
}

/// The label that picks a piece. The number alone would read as a square.
pub(super) fn piece_label(frame: &Frame, piece: Square) -> String {
    format!("{} …", badge(frame, piece))
}

/// An arrow for each step or jump.
fn arrows(frame: &Frame, mv: Move) -> String {
    let route = frame.position.route(mv);
    let arrow = |jump: &[Square]| {
        let ((x, y), (to_x, to_y)) = (seen_at(frame, jump[0]), seen_at(frame, jump[1]));
        match (to_x.cmp(&x), to_y.cmp(&y)) {
            (Less, Less) => '↖',
            (Greater, Less) => '↗',
            (Less, Greater) => '↙',
            (Greater, Greater) => '↘',
            (Less, Equal) => '⬅',
            (Greater, Equal) => '➡',
            (Equal, Less) => '⬆',
            (Equal, _) => '⬇',
        }
    };
    let more = (route.len() > MOST_ARROWS + 1).then_some('…');
    route
        .windows(2)
        .take(MOST_ARROWS)
        .map(arrow)
        .chain(more)
        .collect()
}

/// The labels of some of the legal moves. Where arrows alone would fit several, as for a flying
/// king, the last square gets a letter, on the label and on the picture.
pub(super) fn labels(frame: &mut Frame, shown: &[(usize, Move)]) -> Vec<String> {
    let plain = |mv: Move| format!("{} {}", badge(frame, mv.from()), arrows(frame, mv));
    let mut alike = HashMap::<String, Vec<Move>>::new();
    for mv in frame.position.legal_moves() {
        alike.entry(plain(mv)).or_default().push(mv);
    }
    let mut lettered: Vec<(Square, char)> = Vec::new();
    let mut label = |mv: Move| {
        let label = plain(mv);
        let alike = &alike[&label];
        if alike.len() == 1 {
            return label;
        }
        // Two captures to one square by the same arrows differ only in their route.
        if alike.iter().filter(|other| other.to() == mv.to()).count() > 1 {
            return format!(
                "{} · {}",
                badge(frame, mv.from()),
                write_move(&frame.position, mv)
            );
        }
        let known = lettered.iter().position(|&(square, _)| square == mv.to());
        let index = known.unwrap_or_else(|| {
            lettered.push((mv.to(), char::from(b'A' + lettered.len() as u8)));
            lettered.len() - 1
        });
        format!("{label} {}", lettered[index].1)
    };
    let labels = shown.iter().map(|&(_, mv)| label(mv)).collect();
    frame.labels = lettered;
    labels
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::ordered_moves;
    use crate::notation::read_fen;
    use crate::rules::{Position, Variant};

    fn keyboard(position: Position, bottom: Side) -> (Vec<String>, Frame) {
        let mut frame = Frame::new(position);
        frame.bottom = bottom;
        let mut moves: Vec<_> = ordered_moves(&position).into_iter().enumerate().collect();
        sort(&frame, &mut moves);
        number_pieces(&mut frame, &moves);
        moves.truncate(20);
        (labels(&mut frame, &moves), frame)
    }

    fn russian(fen: &str, bottom: Side) -> (Vec<String>, Vec<String>) {
        let (labels, frame) = keyboard(read_fen(Variant::Russian, fen).unwrap(), bottom);
        let badges = frame.badges.iter().map(|&(square, _)| square);
        let marked = badges.chain(frame.labels.iter().map(|&(square, _)| square));
        (
            labels,
            marked.map(|square| square.name(Variant::Russian)).collect(),
        )
    }

    #[test]
    fn pieces_and_arrows_go_from_left_to_right_as_the_board_is_seen() {
        let (labels, marked) = russian("B:Wa1:Bb6,h6", Side::Black);
        assert_eq!(labels, ["1 ↗", "2 ↖", "2 ↗"]);
        assert_eq!(marked, ["h6", "b6"]);
        let (labels, marked) = russian("B:Wa1:Bb6,h6", Side::White);
        assert_eq!(labels, ["1 ↙", "1 ↘", "2 ↙"]);
        assert_eq!(marked, ["b6", "h6"]);
    }

    #[test]
    fn a_flying_kings_squares_get_letters_and_a_capture_an_arrow_for_each_jump() {
        let (labels, marked) = russian("W:WKg1,c5:Bh8", Side::White);
        assert_eq!(labels, ["1 ↖", "1 ↗", "2 ↖ A", "2 ↖ B", "2 ↖ C", "2 ↗"]);
        assert_eq!(marked, ["c5", "g1", "f2", "e3", "d4"]);
        let (labels, _) = russian("W:Wc3:Bd4,d6,f6", Side::White);
        assert_eq!(labels, ["1 ↗↖", "1 ↗↗"]);
    }

    #[test]
    fn arrows_follow_a_mirrored_board_and_a_capture_along_a_file_or_row() {
        let labels = |variant, fen| keyboard(read_fen(variant, fen).unwrap(), Side::White).0;
        assert_eq!(labels(Variant::Italian, "W:W25:B1"), ["1 ↗"]);
        assert_eq!(labels(Variant::Spanish, "W:W1:B32"), ["1 ↖"]);
        assert_eq!(labels(Variant::Frisian, "W:W38:B19,28"), ["1 ⬆➡"]);
    }

    #[test]
    fn no_two_moves_share_a_label() {
        let mut rng = fastrand::Rng::with_seed(11);
        for variant in Variant::ALL.repeat(6) {
            let mut position = variant.start();
            for _ in 0..150 {
                let (labels, _) = keyboard(position, position.turn());
                assert_eq!(
                    labels.iter().collect::<HashSet<_>>().len(),
                    labels.len(),
                    "{labels:?}"
                );
                let Some(mv) = rng.choice(position.legal_moves()) else {
                    break;
                };
                position = position.play(mv);
            }
        }
    }
}
