//! What to look for in a position, with no square or move named.

use serde::{Deserialize, Serialize};

use super::{Facts, Motif, Point};
use crate::rules::WinBy;

/// The idea of a line, as a hint gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    /// Give away every piece.
    GiveAll,
    /// Run out of moves, in a giveaway game.
    GetStuck,
    /// Take the opposition.
    Opposition,
    /// Leave the defender with no move.
    Block,
    /// Take every piece.
    TakeAll,
    /// Catch a king.
    CatchKing,
    /// Give pieces to make a king.
    Breakthrough,
    /// Make a king.
    Crown,
    /// Give first, and then take more.
    Combination,
    /// Attack two pieces at once.
    Fork,
    /// Win a piece in some other way.
    WinPiece,
}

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
