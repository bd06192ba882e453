//! The board as text. It is ASCII because phones take other symbols from fonts of other widths.

use super::{Frame, layout::Layout};
use crate::rules::{Rank, Side, Square};

impl Frame {
    /// The board for a monospace block: ASCII, at most 30 columns wide, with its coordinates.
    ///
    /// Men are `(w)` and `(b)`, and kings `[W]` and `[B]`. The last move started at `*` and took
    /// the pieces at `x`; `+` is a target. A piece with a badge is its letter and its number, as
    /// `w2` or `B12`, and a label on an empty square is `<A>`.
    pub fn text(&self) -> String {
        board(self)
    }
}

fn board(frame: &Frame) -> String {
    let variant = frame.position.variant();
    let layout = Layout::new(variant, frame.bottom);
    let order = || (0..variant.size()).map(|place| layout.turned(place));
    let across = |row: u8, light: &str, dark: &dyn Fn(Square) -> String| -> String {
        let cell =
            |column| Square::in_column(variant, row, column).map_or_else(|| light.to_owned(), dark);
        order().map(cell).collect()
    };
    let mut lines = Vec::new();
    if layout.is_numbered() {
        // Two lines for each row, with the light squares hatched, tie a number to its piece.
        for row in order() {
            lines.push(across(row, ":::", &|square| cell(frame, square, "   ")));
            lines.push(across(row, ":::", &|square| {
                format!("{:^3}", square.number(variant))
            }));
        }
    } else {
        for row in order() {
            let cells = across(row, "   ", &|square| cell(frame, square, " . "));
            lines.push(format!("{} {cells}", variant.size() - row));
        }
        let letters = order().map(|file| format!(" {} ", char::from(b'a' + file)));
        lines.push(format!("  {}", letters.collect::<String>()));
    }
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

/// Always three characters.
fn cell(frame: &Frame, square: Square, empty: &str) -> String {
    let symbol = symbol(frame, square).unwrap_or(empty);
    if let Some((_, number)) = frame.badge_at(square) {
        return format!("{}{number:<2}", &symbol[1..2]);
    }
    let mut letters = frame.label_at(square);
    letters.retain(|letter| letter.is_ascii_graphic());
    match letters.len() {
        _ if frame.position.piece_at(square).is_some() => symbol.to_owned(),
        0 => symbol.to_owned(),
        1 => format!("<{letters}>"),
        _ => format!("{letters:<3.3}"),
    }
}

fn symbol(frame: &Frame, square: Square) -> Option<&'static str> {
    if let Some(piece) = frame.position.piece_at(square) {
        return Some(match (piece.side, piece.rank) {
            (Side::White, Rank::Man) => "(w)",
            (Side::White, Rank::King) => "[W]",
            (Side::Black, Rank::Man) => "(b)",
            (Side::Black, Rank::King) => "[B]",
        });
    }
    if frame.targets.contains(square) {
        return Some(" + ");
    }
    let trail = frame.trails.last()?;
    if trail.taken.iter().any(|&(taken, _)| taken == square) {
        return Some(" x ");
    }
    (trail.route.first() == Some(&square)).then_some(" * ")
}
