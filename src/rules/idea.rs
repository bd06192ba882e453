//! The ways in which a line can gain something.

use serde::{Deserialize, Serialize};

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
