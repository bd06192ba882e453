//! The numbers on pieces and the letters on squares, by which buttons name a move.
//!
//! A chat may show the picture 300 pixels wide, so a number fills the whole of its piece.

use std::sync::OnceLock;

use super::Frame;
use super::canvas::{Canvas, Point};
use super::frame::MAX_BADGE;
use super::layout::{Layout, SIZE};
use super::lettering::{self, Align};
use super::palette::Rgb;
use super::piece::crown;
use super::sprites::Edged;
use super::stencil::Stencil;
use crate::rules::{Piece, Rank, Side, Variant};

const BLACK: Rgb = Rgb(0x000000);
const GOLD: Rgb = Rgb(0xffd21f);

/// The shapes of one variant's badges, made on first use.
struct Shapes {
    ring: Edged,
    face: Stencil,
    crown: Edged,
    numbers: Vec<Stencil>,
}

impl Shapes {
    fn of(layout: Layout) -> &'static Self {
        static MADE: [OnceLock<Shapes>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        MADE[layout.variant as usize].get_or_init(|| Self::new(layout.piece_radius()))
    }

    fn new(radius: f32) -> Self {
        let number = |number: u8| {
            let size = if number < 10 { 1.72 } else { 1.28 };
            lettering::stencil(&number.to_string(), size * radius, Align::Centre)
        };
        let crown = crown(1.1 * radius, -radius);
        Self {
            ring: Edged {
                body: Stencil::disc(radius + 3.0),
                edge: Stencil::disc(radius + 4.5),
            },
            face: Stencil::disc(radius - 2.0),
            crown: Edged {
                body: Stencil::fill(crown.as_ref()),
                edge: Stencil::stroke(crown.as_ref(), 6.0),
            },
            numbers: (1..=MAX_BADGE).map(number).collect(),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, layout: Layout) {
    for square in layout.variant.squares() {
        if let Some((piece, number)) = frame.badge_at(square) {
            badge(canvas, frame, layout, layout.centre(square), piece, number);
        }
    }
    for square in layout.variant.squares() {
        let letters = frame.label_at(square);
        if !letters.is_empty() {
            let is_occupied = frame.position.piece_at(square).is_some();
            label(
                canvas,
                frame,
                layout,
                layout.centre(square),
                &letters,
                is_occupied,
            );
        }
    }
}

/// The badge keeps the piece's own colour, inside a ring that sets it off from pieces with none.
fn badge(
    canvas: &mut Canvas,
    frame: &Frame,
    layout: Layout,
    (x, y): Point,
    piece: Piece,
    number: u8,
) {
    let (shapes, colours) = (Shapes::of(layout), frame.theme.colours());
    let ink = match piece.side {
        Side::White => BLACK,
        Side::Black => Rgb::WHITE,
    };
    canvas.paint(&shapes.ring.edge, (x, y), colours.border);
    canvas.paint(&shapes.ring.body, (x, y), colours.badge);
    canvas.paint(
        &shapes.face,
        (x, y),
        colours.pieces[piece.side.index()].face,
    );
    let mut drop = 0;
    if piece.rank == Rank::King {
        canvas.paint(&shapes.crown.edge, (x, y), BLACK);
        canvas.paint(&shapes.crown.body, (x, y), GOLD);
        drop = (0.2 * layout.piece_radius()) as i32;
    }
    canvas.paint(&shapes.numbers[usize::from(number) - 1], (x, y + drop), ink);
}

/// A plate with square corners, so that it is not taken for a piece. A capture can end where it
/// began: the plate then moves aside, and leaves the piece in view.
fn label(
    canvas: &mut Canvas,
    frame: &Frame,
    layout: Layout,
    (x, y): Point,
    letters: &str,
    is_occupied: bool,
) {
    let (colours, cell) = (frame.theme.colours(), layout.cell as f32);
    let size = cell * if is_occupied { 0.42 } else { 0.54 };
    let size = size * (0.9 * cell / lettering::width(letters, size)).min(1.0);
    let height = (1.1 * size) as i32;
    let width = height.max(lettering::width(letters, size) as i32 + 8);
    let (x, y) = match is_occupied {
        true => {
            let aside = layout.cell * 3 / 10 + width / 2;
            let inward = if x < SIZE as i32 / 2 { aside } else { -aside };
            (x + inward, y + layout.cell / 4)
        }
        false => (x, y),
    };
    let (left, top) = (x - width / 2, y - height / 2);
    canvas.rectangle((left - 2, top - 2), width + 4, height + 4, colours.border);
    canvas.rectangle((left, top), width, height, colours.picked);
    canvas.paint(
        &lettering::stencil(letters, size, Align::Centre),
        (x, y),
        BLACK,
    );
}
