//! The regions that the network divides a board into, and the patterns that pieces make in them.
//!
//! A pattern says which squares of a region hold the viewer's pieces, and which the other side's.
//! The patterns of all regions are numbered together. A piece on the row that crowns it is no part
//! of one, which keeps them few.

use std::sync::LazyLock;

use crate::rules::{Board, Side, Square, Variant};

/// A letter for each dark square, as a side sees the board from its own end. No map is the same
/// when turned, so that squares which one side's view parts, the other's often joins.
const SMALL_MAP: [&str; 8] = [
    " a a b b", //
    "a a b b ", //
    " a a b b", //
    "a c c b ", //
    " d c c e", //
    "d c c e ", //
    " d d e e", //
    "d d e e ", //
];
const LARGE_MAP: [&str; 10] = [
    " a a a b b",
    "a a b b b ",
    " a c d e b",
    "c c d d e ",
    " c d d e e",
    "c c d e e ",
    " f f g h h",
    "f f g g h ",
    " f g g h h",
    "f f g g h ",
];

/// Each region's pattern, in White's view and in Black's.
pub(in crate::engine) type Patterns = [[u16; 8]; 2];

/// How a pattern is made from one with a lower number.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) enum Origin {
    Empty,
    /// By adding the piece that has this [`piece_input`].
    Adds {
        to: usize,
        piece: usize,
    },
}

#[derive(Debug)]
#[repr(C, align(32))]
pub(in crate::engine) struct Regions {
    empty: Patterns,
    /// What a side's pieces on one row add to the numbers: by side, row, and the row's bits.
    terms: [[[Patterns; 32]; 10]; 2],
    /// For each pattern.
    pub origins: Vec<Origin>,
}

impl Regions {
    pub(in crate::engine) fn of(variant: Variant) -> &'static Self {
        static SMALL: LazyLock<Regions> =
            LazyLock::new(|| Regions::new(Variant::Russian, &SMALL_MAP));
        static LARGE: LazyLock<Regions> =
            LazyLock::new(|| Regions::new(Variant::International, &LARGE_MAP));
        if variant.size() == 8 { &SMALL } else { &LARGE }
    }

    pub(in crate::engine) const fn count(size: u8) -> usize {
        if size == 8 { 5 } else { 8 }
    }

    /// A region's patterns are numbered with a digit for each square: in base 3, or 2 on a back row.
    fn new(variant: Variant, map: &[&str]) -> Self {
        let mut regions = Self {
            origins: Vec::new(),
            empty: Patterns::default(),
            terms: [[[Patterns::default(); _]; _]; _],
        };
        let letter = |at: &Square| map[usize::from(at.row())].as_bytes()[usize::from(at.file())];
        for (region, name) in (0..Self::count(variant.size())).zip(b'a'..) {
            let first = regions.origins.len();
            regions.origins.push(Origin::Empty);
            (regions.empty.iter_mut()).for_each(|view| view[region] = first as u16);
            for square in variant
                .squares()
                .into_iter()
                .filter(|at| letter(at) == name)
            {
                let earlier = first..regions.origins.len();
                for owner in Side::BOTH {
                    if !variant.crowning_row(owner).contains(square) {
                        let term = (regions.origins.len() - first) as u16;
                        regions.add_term(variant, region, owner, square, term);
                        let piece = piece_input(owner == Side::White, square.bit().into());
                        let added = earlier.clone().map(|to| Origin::Adds { to, piece });
                        regions.origins.extend(added);
                    }
                }
            }
        }
        regions
    }

    /// For a piece in White's view, and for the one that looks the same in Black's.
    fn add_term(&mut self, variant: Variant, region: usize, owner: Side, at: Square, term: u16) {
        let last = variant.size() - 1;
        let (row, file) = (at.row(), at.file());
        let pieces = [(owner, row, file), (!owner, last - row, last - file)];
        for (view, (owner, row, file)) in pieces.into_iter().enumerate() {
            let terms = &mut self.terms[owner.index()][usize::from(row)];
            for (bits, terms) in terms.iter_mut().enumerate() {
                terms[view][region] += term * (bits as u16 >> (file / 2) & 1);
            }
        }
    }

    #[inline(always)]
    pub(in crate::engine) fn patterns<const SIZE: u8>(&self, board: &Board) -> Patterns {
        let size = usize::from(SIZE);
        // No sum passes 16 bits, so four numbers can be added as one.
        let mut patterns: [u64; 4] = bytemuck::cast(self.empty);
        for (terms, pieces) in self.terms.iter().zip([board.white, board.black]) {
            for (row, terms) in terms[..size].iter().enumerate() {
                let bits = (pieces >> (13 * row / 2)) as usize % (1 << (size / 2));
                let terms: [u64; 4] = bytemuck::cast(terms[bits]);
                for at in 0..patterns.len() {
                    patterns[at] += terms[at];
                }
            }
        }
        bytemuck::cast(patterns)
    }
}

/// The inputs of single pieces are the viewer's pieces, its kings, the other side's pieces and its
/// kings, on each bit of the board. A king counts as both.
#[inline(always)]
pub(in crate::engine) fn piece_input(is_own: bool, bit: u32) -> usize {
    128 * usize::from(!is_own) + bit as usize
}

/// The input for the king on `bit`, as `viewer` sees it.
#[inline(always)]
pub(in crate::engine) fn king_input<const SIZE: u8>(
    viewer: Side,
    board: &Board,
    bit: u32,
) -> usize {
    let last_bit = u32::from(13 * (SIZE - 1) / 2 + SIZE / 2 - 1);
    let seen = match viewer {
        Side::White => bit,
        Side::Black => last_bit.wrapping_sub(bit),
    };
    64 + piece_input(board.pieces(viewer) >> bit & 1 != 0, seen % 64)
}
