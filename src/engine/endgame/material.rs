//! Which pieces an ending has, and the order in which endings must be solved.

use std::fmt;

use crate::engine::Profile;
use crate::rules::{Board, Variant};

/// The most pieces that one side has in any table.
pub(super) const MAX_SIDE_PIECES: usize = 4;

/// The most pieces, of both sides together, in any of a variant's tables.
pub(super) fn most_pieces(variant: Variant) -> u32 {
    Profile::of(variant).table_pieces
}

/// One side's pieces. They are ordered by size, then by kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SideMaterial {
    pieces: u32,
    kings: u32,
}

impl SideMaterial {
    const SLOTS: usize = (MAX_SIDE_PIECES + 1).pow(2);

    /// White's pieces and Black's.
    #[inline]
    pub(super) fn both(board: &Board) -> (Self, Self) {
        let side = |pieces: u64| Self {
            pieces: pieces.count_ones(),
            kings: (pieces & board.kings).count_ones(),
        };
        (side(board.white), side(board.black))
    }

    #[inline]
    pub(super) fn pieces(self) -> u32 {
        self.pieces
    }

    pub(super) fn kings(self) -> u32 {
        self.kings
    }

    pub(super) fn men(self) -> u32 {
        self.pieces - self.kings
    }

    fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_SIDE_PIECES as u32)
            .flat_map(|pieces| (0..=pieces).map(move |kings| Self { pieces, kings }))
    }

    fn can_become(self, later: Self) -> bool {
        later.pieces <= self.pieces && later.men() <= self.men()
    }

    #[inline]
    fn slot(self) -> usize {
        self.pieces as usize * (MAX_SIDE_PIECES + 1) + self.kings as usize
    }
}

/// Both sides' pieces, whatever their colours. In a table the larger one is White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material {
    pub(super) white: SideMaterial,
    pub(super) black: SideMaterial,
}

impl Material {
    pub(super) const SLOTS: usize = SideMaterial::SLOTS.pow(2);

    /// `None` if a side has no pieces, or too many for any table.
    #[inline]
    pub(super) fn new(one: SideMaterial, other: SideMaterial) -> Option<Self> {
        let (white, black) = (one.max(other), one.min(other));
        (black.pieces > 0 && white.pieces as usize <= MAX_SIDE_PIECES)
            .then_some(Self { white, black })
    }

    /// Every material of at most `pieces` pieces, each after all that it can become.
    pub(super) fn up_to(pieces: u32) -> Vec<Self> {
        let mut all: Vec<_> = SideMaterial::all()
            .flat_map(|white| SideMaterial::all().map(move |black| Self { white, black }))
            .filter(|material| material.white >= material.black && material.pieces() <= pieces)
            .collect();
        all.sort_by_key(|material| {
            (
                material.pieces(),
                material.white.men() + material.black.men(),
            )
        });
        all
    }

    /// What captures and crownings can make of this material.
    pub(super) fn successors(self) -> impl Iterator<Item = Self> {
        let fits = move |white, black| self.white.can_become(white) && self.black.can_become(black);
        Self::up_to(self.pieces())
            .into_iter()
            .filter(move |&later| {
                later != self && (fits(later.white, later.black) || fits(later.black, later.white))
            })
    }

    pub(super) fn pieces(self) -> u32 {
        self.white.pieces + self.black.pieces
    }

    #[inline]
    pub(super) fn slot(self) -> usize {
        self.white.slot() * SideMaterial::SLOTS + self.black.slot()
    }
}

/// `kkm-k`: a letter for each king and man.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters =
            |side: SideMaterial| "k".repeat(side.kings as usize) + &"m".repeat(side.men() as usize);
        write!(f, "{}-{}", letters(self.white), letters(self.black))
    }
}
