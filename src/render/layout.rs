//! Where each square lies in the picture.

use super::canvas::Point;
use crate::rules::{Side, Square, Variant};

/// The width and height of a board picture.
pub(super) const SIZE: usize = 800;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub variant: Variant,
    pub bottom: Side,
    /// The side of a square.
    pub cell: i32,
    pub margin: i32,
}

impl Layout {
    pub fn new(variant: Variant, bottom: Side) -> Self {
        let cell = match (variant.size(), variant.has_letters()) {
            (8, true) => 92,
            (8, false) => 97,
            _ => 78,
        };
        let margin = (SIZE as i32 - cell * i32::from(variant.size())) / 2;
        Self {
            variant,
            bottom,
            cell,
            margin,
        }
    }

    /// Whether squares go by number, and not by a letter and a digit in the margin.
    pub fn is_numbered(self) -> bool {
        !self.variant.has_letters()
    }

    /// Turns a row or column into its place from the top or left, and back.
    pub fn turned(self, line: u8) -> u8 {
        match self.bottom {
            Side::White => line,
            Side::Black => self.variant.size() - 1 - line,
        }
    }

    /// The pixel at which a row or column begins.
    pub fn edge(self, line: u8) -> i32 {
        self.margin + self.cell * i32::from(self.turned(line))
    }

    pub fn corner(self, square: Square) -> Point {
        (
            self.edge(square.column(self.variant)),
            self.edge(square.row()),
        )
    }

    /// Where a piece stands: on a numbered square, a little away from the number.
    pub fn centre(self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        let inset = self.cell / 2 + if self.is_numbered() { 5 } else { 0 };
        (x + inset, y + inset)
    }

    pub fn piece_radius(self) -> f32 {
        self.cell as f32 * if self.is_numbered() { 0.38 } else { 0.42 }
    }
}
