//! What to look for in a position, with no square or move named.

use super::{Facts, Motif, Point};
use crate::rules::{Idea, WinBy};

impl Facts {
    /// The idea of the line, if it has a point.
    pub fn idea(&self) -> Option<Idea> {
        let has = |motif| self.motifs.contains(&motif);
        Some(match self.point()? {
            Point::Win(WinBy::AllGiven) => Idea::GiveAll,
            Point::Win(WinBy::Blocked) => Idea::GetStuck,
            Point::Win(_) if has(Motif::Opposition) => Idea::Opposition,
            Point::Win(WinBy::NoMoves) => Idea::Block,
            Point::King => Idea::CatchKing,
            Point::Crown if self.is_sacrifice && self.given.total() > self.won.total() => {
                Idea::Breakthrough
            }
            _ if self.is_combination() => Idea::Combination,
            Point::Crown => Idea::Crown,
            Point::Win(_) => Idea::TakeAll,
            Point::Material if has(Motif::Fork) => Idea::Fork,
            Point::Material => Idea::WinPiece,
        })
    }
}
