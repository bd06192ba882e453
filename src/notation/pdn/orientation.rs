//! English and pool games written with letter squares and the first mover at the bottom, as PlayStrategy's are.
//!
//! Such a game is replayed as written, with White moving first. It is then turned round with the colours
//! swapped, which gives the same game as its players write it.

use super::record::find_tag;
use super::scoresheet::Scoresheet;
use crate::rules::{Line, Piece, Position, Side, Square, Variant};

pub(super) fn is_upside_down(line: &Line, sheet: &Scoresheet) -> bool {
    let (start, usual) = (line.start(), line.variant().start());
    usual.turn() == Side::Black
        && sheet.is_algebraic()
        && (start == usual.passed() || start != usual && sheet.tag("P1").is_some())
}

pub(super) fn turn_round(line: &Line) -> Line {
    let mut turned = Line::new(turned_position(&line.start())).numbered_from(line.first_number());
    for (mv, after) in line.moves().iter().zip(&line.positions()[1..]) {
        let (before, after) = (turned.position(), turned_position(after));
        let moves = before.move_list();
        let same = moves.iter().find(|&&other| {
            other.from() == opposite(line.variant(), mv.from()) && before.play(other) == after
        });
        turned.play(*same.expect("the rules are the same for both sides"));
    }
    turned
}

fn opposite(variant: Variant, square: Square) -> Square {
    let last = variant.size() - 1;
    Square::at(variant, last - square.row(), last - square.file()).expect("a dark square")
}

pub(super) fn turned_position(position: &Position) -> Position {
    let variant = position.variant();
    let pieces = variant.squares().into_iter().filter_map(|square| {
        let piece = position.piece_at(square)?;
        Some((
            opposite(variant, square),
            Piece {
                side: !piece.side,
                ..piece
            },
        ))
    });
    Position::new(variant, !position.turn(), pieces).expect("the rules are the same for both sides")
}

/// Whether an upside-down file calls its first mover White. That is assumed unless its `Black` tag
/// comes before its `White` tag.
pub(super) fn calls_first_mover_white(tags: &[(String, String)]) -> bool {
    let mut names = tags.iter().map(|(name, _)| name.as_str());
    names.find(|&name| name == "White" || name == "Black") != Some("Black")
}

/// Makes `White` into `Black`, `BlackElo` into `WhiteElo`, and so on.
pub(super) fn swap_colours(tags: &mut [(String, String)]) {
    for (name, _) in tags {
        if let Some(rest) = name.strip_prefix("White") {
            *name = format!("Black{rest}");
        } else if let Some(rest) = name.strip_prefix("Black") {
            *name = format!("White{rest}");
        }
    }
}

/// Gives the players their colours, where the tags call them `P1` and `P2`.
pub(super) fn name_players(tags: &mut Vec<(String, String)>, variant: Variant) {
    for (seat, side) in [
        ("P1", variant.first_mover()),
        ("P2", !variant.first_mover()),
    ] {
        let colour = if side == Side::White {
            "White"
        } else {
            "Black"
        };
        if let (Some(name), None) = (find_tag(tags, seat), find_tag(tags, colour)) {
            tags.push((colour.to_owned(), name.to_owned()));
        }
    }
}
