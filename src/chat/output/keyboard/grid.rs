//! The tap grid: a button for each square of an 8×8 board.

use crate::chat::Button;
use crate::chat::input::callback_data::{CallbackData, Key};
use crate::i18n::names::disc;
use crate::render::Frame;
use crate::rules::{Piece, Rank, Side, Square};

pub(super) fn rows(frame: &Frame, tap: impl Fn(Key) -> CallbackData) -> Vec<Vec<Button>> {
    let Frame {
        position,
        bottom,
        picked,
        targets,
        ..
    } = *frame;
    let variant = position.variant();
    let cell = |row: u8, file: u8| {
        let (row, file) = if bottom == Side::White {
            (row, file)
        } else {
            (7 - row, 7 - file)
        };
        let Some(square) = Square::in_column(variant, row, file) else {
            // A blank Braille cell: a button whose label is a space vanishes.
            return Button::new("\u{2800}", &tap(Key::Light(row * 8 + file)));
        };
        let label = match position.piece_at(square) {
            _ if picked == Some(square) => "🔵",
            Some(Piece {
                side,
                rank: Rank::Man,
            }) => disc(side),
            Some(Piece {
                side: Side::White,
                rank: Rank::King,
            }) => "🤍",
            Some(Piece {
                side: Side::Black,
                rank: Rank::King,
            }) => "🖤",
            None if targets.contains(square) => "🟢",
            None => "·",
        };
        Button::new(label, &tap(Key::Cell(square.number(variant))))
    };
    (0..8)
        .map(|row| (0..8).map(|file| cell(row, file)).collect())
        .collect()
}
