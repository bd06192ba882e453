//! Dark squares and sets of them.
//!
//! Both boards fit one `u64`, at `bit = (13 * row + file) / 2`. A diagonal step is then ±6 or ±7
//! from any square, and a step off the edge lands on a bit that is no square.

use std::{
    fmt,
    ops::{BitAnd, BitOr},
};

use super::{Side, SquareNames, Variant};

/// A dark square. Row 0 is Black's back row and file 0 has White's dark corner. Squares are ordered by row,
/// then by file.
///
/// A mirrored board has the same squares, seen in a mirror: only their names and their
/// [`column`](Square::column) differ.
///
/// ```
/// use damka::rules::{Square, Variant};
///
/// let square = Square::at(Variant::Russian, 5, 2).unwrap();
/// assert_eq!(square.name(Variant::Russian), "c3");
/// assert_eq!(square.name(Variant::English), "22");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square there, unless it is light or off the board.
    pub const fn at(variant: Variant, row: u8, file: u8) -> Option<Square> {
        if row < variant.size() && file < variant.size() && (row + file) % 2 == 1 {
            Some(Square((13 * row + file) / 2))
        } else {
            None
        }
    }

    /// The square that White sees in this row and [`column`](Square::column).
    pub const fn in_column(variant: Variant, row: u8, column: u8) -> Option<Square> {
        if column < variant.size() {
            Square::at(variant, row, variant.mirror(column))
        } else {
            None
        }
    }

    /// The square with this [`number`](Square::number).
    pub const fn from_number(variant: Variant, number: u8) -> Option<Square> {
        if number == 0 || number as usize > variant.squares().len() {
            return None;
        }
        let (place, in_a_row) = (variant.renumber(number) - 1, variant.size() / 2);
        let row = place / in_a_row;
        let starts_light = row.is_multiple_of(2) != variant.is_mirrored();
        Square::in_column(variant, row, place % in_a_row * 2 + starts_light as u8)
    }

    /// Counted from Black's back row.
    pub const fn row(self) -> u8 {
        (2 * self.0 + 1) / 13
    }

    /// Counted from the edge that has White's dark corner, which is the left unless the board is mirrored.
    pub const fn file(self) -> u8 {
        (2 * self.0 + 1) % 13
    }

    /// Counted from White's left, on the board as the variant's players set it up.
    pub const fn column(self, variant: Variant) -> u8 {
        variant.mirror(self.file())
    }

    /// Its number on the variant's board: from 1, along the rows from Black's side, or in Spanish
    /// draughts from White's.
    pub const fn number(self, variant: Variant) -> u8 {
        variant.renumber(self.row() * (variant.size() / 2) + self.column(variant) / 2 + 1)
    }

    /// What players of the variant call it: `c3`, or its number.
    pub fn name(self, variant: Variant) -> String {
        if variant.has_letters() {
            let letter = char::from(b'a' + self.column(variant));
            format!(
                "{letter}{}",
                i16::from(variant.size()) - i16::from(self.row())
            )
        } else {
            self.number(variant).to_string()
        }
    }

    /// Whether it is on the straight line from `from` to `to`, and is neither of them.
    pub(crate) fn lies_between(self, from: Square, to: Square) -> bool {
        let offset = |end: Square| {
            let along = |line: fn(Square) -> u8| i16::from(line(end)) - i16::from(line(self));
            (along(Square::row), along(Square::file))
        };
        let (back, ahead) = (offset(from), offset(to));
        let is_line = ahead.0 == 0 || ahead.1 == 0 || ahead.0.abs() == ahead.1.abs();
        is_line && back.0 * ahead.1 == back.1 * ahead.0 && back.0 * ahead.0 + back.1 * ahead.1 < 0
    }

    /// A key that sorts squares by their names: `a1`, `a3`, `b2`, or by number.
    pub(crate) const fn name_order(self, variant: Variant) -> u8 {
        if variant.has_letters() {
            self.column(variant) * 16 + variant.size() - self.row()
        } else {
            self.number(variant)
        }
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn from_bit(bit: u8) -> Square {
        Square(bit)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square(row {}, file {})", self.row(), self.file())
    }
}

/// A set of squares, which iterates row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u64);

impl Squares {
    /// How many squares it holds.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `square`.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 != 0
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u64) -> Squares {
        Squares(bits)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Square> for Squares {
    #[inline(always)]
    fn from(square: Square) -> Squares {
        Squares(1 << square.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    #[inline(always)]
    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    #[inline(always)]
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        Squares(
            squares
                .into_iter()
                .fold(0, |bits, square| bits | 1 << square.0),
        )
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquareIter;

    #[inline(always)]
    fn into_iter(self) -> SquareIter {
        SquareIter(self.0)
    }
}

/// The iterator over [`Squares`].
#[derive(Clone, Debug)]
pub struct SquareIter(u64);

impl Iterator for SquareIter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for SquareIter {}

impl Variant {
    /// All the dark squares.
    pub const fn squares(self) -> Squares {
        Squares::from_bits(self.rows(0, self.size()))
    }

    /// The row on which the men of `side` are crowned.
    pub const fn crowning_row(self, side: Side) -> Squares {
        Squares::from_bits(match side {
            Side::White => self.rows(0, 1),
            Side::Black => self.rows(self.size() - 1, self.size()),
        })
    }

    /// Turns a file into a column, and back.
    const fn mirror(self, file: u8) -> u8 {
        if self.is_mirrored() {
            self.size() - 1 - file
        } else {
            file
        }
    }

    /// Turns a number counted from the top left into the variant's own, and back.
    const fn renumber(self, number: u8) -> u8 {
        match self.description().square_names {
            SquareNames::Letters | SquareNames::FromTopLeft => number,
            SquareNames::FromBottomRight => self.squares().len() as u8 + 1 - number,
        }
    }

    pub(super) const fn rows(self, first: u8, end: u8) -> u64 {
        let squares = match self.size() {
            8 => 0x1e78f3c79e3cf,
            _ => 0x7df3ef9f7cfbe7df,
        };
        squares & !rows_before(first) & rows_before(end)
    }
}

const fn rows_before(row: u8) -> u64 {
    match 1u64.checked_shl(13 * row as u32 / 2) {
        Some(first_bit) => first_bit - 1,
        None => u64::MAX,
    }
}
