//! One material's table, and which of its positions it stores.
//!
//! It leaves out those that a short search can value from the rest: positions with a capture due,
//! and in the largest tables those with the stronger side to move. The weaker side is the one to
//! keep, since a search reaches a table by a capture, and then it is the victim's turn.

use super::cache::Contents;
use super::layout::{Layout, turned};
use super::material::{Material, most_pieces};
use super::{Outcome, compression};
use crate::rules::{Board, Rules, Side, Variant};

pub(super) struct Table {
    layout: Layout,
    stored: Stored,
    pub(super) contents: Contents,
}

/// Whose turns a table stores.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stored {
    Both,
    Black,
    /// Both sides have the same pieces, so White's turns are Black's on the turned board.
    BlackForBoth,
}

impl Stored {
    fn of(variant: Variant, material: Material) -> Self {
        if material.white == material.black {
            Self::BlackForBoth
        } else if material.pieces() == most_pieces(variant) {
            Self::Black
        } else {
            Self::Both
        }
    }

    /// The entries of the layout that come before the first one stored.
    #[inline]
    fn skipped(self, layout: &Layout) -> usize {
        if self == Self::Both { 0 } else { layout.half() }
    }
}

impl Table {
    pub(super) fn new(variant: Variant, material: Material, contents: Contents) -> Self {
        Self {
            layout: Layout::new(variant, material),
            stored: Stored::of(variant, material),
            contents,
        }
    }

    /// The contents of a table, from the last entries of its layout: at least those that it stores.
    pub(super) fn pack<R: Rules>(material: Material, solved: &[u8]) -> Vec<u8> {
        let layout = Layout::new(R::VARIANT, material);
        let skipped = Stored::of(R::VARIANT, material).skipped(&layout);
        let stored = layout.entries() - skipped;
        let turns = &Side::BOTH[usize::from(skipped > 0)..];
        let boards = turns.iter().flat_map(|&turn| layout.boards(turn));
        let entries = boards
            .zip(&solved[solved.len() - stored..])
            .map(|(board, &entry)| {
                board
                    .is_some_and(|board| !board.can_capture::<R>())
                    .then_some(entry)
            });
        compression::compress(stored, entries)
    }

    /// `None` for a position that is left out. White must have the table's stronger side.
    #[inline]
    pub(super) fn get<R: Rules>(&self, board: &Board) -> Option<Outcome> {
        let board = match (self.stored, board.turn) {
            (Stored::Black, Side::White) => return None,
            _ if board.can_capture::<R>() => return None,
            (Stored::BlackForBoth, Side::White) => turned::<R>(board),
            _ => *board,
        };
        let index = self.layout.index::<R>(&board) - self.stored.skipped(&self.layout);
        Some(Outcome::decode::<R>(compression::entry(
            &self.contents,
            index,
        )))
    }
}
