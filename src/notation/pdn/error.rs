//! What can be wrong with a file, or with one game in it.

use std::fmt;

use super::{MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_PLIES};
use crate::{
    notation::{FenError, MoveError},
    rules::{Position, Side},
};

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is longer than [`MAX_BYTES`].
    #[error("the file is too large: the limit is {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// It holds more than [`MAX_GAMES`].
    #[error("the file has too many games: the limit is {MAX_GAMES}")]
    TooManyGames,
    /// It has neither tags nor moves.
    #[error("the file holds no game")]
    NoGames,
    /// It mixes encodings, or its encoding cannot be told from its text.
    #[error("the file mixes encodings, or is in one that cannot be recognised: save it as UTF-8")]
    Encoding,
}

/// Why one game does not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}: {cause}")]
pub struct GameError {
    /// Its place in the file, from 1.
    pub game: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a game. A `String` quotes the file, shortened if it is long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move cannot be read or played.
    #[error("{0}")]
    Move(Box<BadMove>),
    /// The game names no variant and is legal in none that the rest of its file allows. This is the
    /// first bad move in the main variant that gets furthest.
    #[error("{0} (read as {variant}: no variant fits)", variant = .0.position.variant())]
    FitsNoVariant(Box<BadMove>),
    /// It is another game: this is its English name, such as `Turkish`, or else what its tags say.
    #[error("unsupported variant ({0}): Damka does not play this kind of draughts")]
    OtherGame(String),
    /// The set-up position cannot be read.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// This tag is cut short.
    #[error("cannot read the tag {0}")]
    Tag(String),
    /// A `{` has no `}`.
    #[error("a comment is never closed: a }} is missing")]
    OpenComment,
    /// A `(` has no `)`.
    #[error("a variation is never closed: a ) is missing")]
    OpenVariation,
    /// Variations nest deeper than [`MAX_NESTING`].
    #[error("variations are nested too deep: the limit is {MAX_NESTING} levels")]
    TooDeep,
    /// The main line is longer than [`MAX_PLIES`].
    #[error("the game is too long: the limit is {MAX_PLIES} plies")]
    TooLong,
    /// The main line sets up a new position after a move.
    #[error("a new position is set up in the middle of the game")]
    SetUpMidGame,
}

/// A move of the main line that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadMove {
    /// As the file numbers it, or as it would.
    pub number: usize,
    /// As the file spells it.
    pub text: String,
    /// The position before it.
    pub position: Position,
    /// What is wrong with it.
    pub reason: MoveError,
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.position.turn() == Side::White {
            "White"
        } else {
            "Black"
        };
        let reason = self.reason.explain(&self.position);
        write!(f, "move {}, {side}'s {}: {reason}", self.number, self.text)
    }
}
