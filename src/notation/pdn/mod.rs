//! Game files: reads the PDN that is found in the wild, and writes PDN 3.0.
//!
//! The text is parsed once, into a scoresheet for each game: its tags, moves, comments and
//! variations, as written. [`read`] plays each scoresheet's main line, and gives a [`Record`].
//! [`read_annotated`] also plays the variations, and gives an [`AnnotatedGame`].
//!
//! ```
//! use damka::notation::pdn::{self, GameResult};
//! use damka::rules::{Side, Variant};
//!
//! let games = pdn::read(b"1. 11-15 {Old Faithful} 22-18 (23-19) 2. 15x22 1-0", None)?;
//! let record = games[0].clone()?;
//! assert_eq!(record.line.variant(), Variant::English);
//! assert_eq!(record.result, Some(GameResult::Win(Side::Black)));
//! assert!(pdn::write(&record).ends_with("1. 11-15 22-18 2. 15x22 *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotated;
mod annotations;
mod comment;
mod cursor;
mod error;
mod fen_token;
mod file;
mod game_type;
mod inference;
mod italian_tags;
mod limits;
mod mark;
mod movetext;
mod orientation;
mod parser;
mod reading;
mod record;
mod replay;
mod result;
mod result_words;
mod scoresheet;
mod second_reading;
mod tag;
mod token;
mod tree;
mod variations;
mod vote;
mod writer;

pub use annotated::AnnotatedGame;
pub use error::{BadMove, Cause, FileError, GameError};
#[cfg(feature = "bot")]
pub(crate) use file::{read_as, read_with_sources};
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_PLIES};
pub use mark::{Mark, UnknownMark};
pub use record::Record;
pub use result::GameResult;
pub use tree::{NodeId, Tree, TreeError};
pub use writer::{write, write_annotated};

use crate::rules::Variant;

/// Reads each game of a file. A broken game does not stop the others.
///
/// A game with no `GameType` or `Variant` tag is read as `fallback`, or if that is `None`, as the variant in which
/// its moves are legal. Russian, English and International are tried first, and another variant
/// only if it fits the rest of the file too.
pub fn read(
    bytes: &[u8],
    fallback: Option<Variant>,
) -> Result<Vec<Result<Record, GameError>>, FileError> {
    let text = file::text(bytes)?;
    let games = file::read(&text, fallback, |_| ())?;
    Ok(games.map(|(game, ())| game).collect())
}

/// Reads the same games as [`read`], with their comments, variations and marks.
///
/// A variation never spoils its game: from the first move that cannot be played, its text is kept as a comment.
///
/// ```
/// use damka::notation::pdn::{self, Mark};
///
/// let games = pdn::read_annotated(b"1. 11-15 {Old Faithful} 22-18 (23-19!) 2. 15x22", None)?;
/// let game = games[0].clone()?;
/// let other = game.tree.find(&[0, 1]).unwrap();
/// assert_eq!(game.tree.mark(other), Some(Mark::Good));
/// let text = pdn::write_annotated(&game);
/// assert!(text.ends_with("1. 11-15 {Old Faithful} 22-18 (1... 23-19!) 2. 15x22 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_annotated(
    bytes: &[u8],
    fallback: Option<Variant>,
) -> Result<Vec<Result<AnnotatedGame, GameError>>, FileError> {
    let text = file::text(bytes)?;
    let games = file::read(&text, fallback, |sheet| sheet.moves)?;
    let annotated = games.map(|(game, moves)| Ok(AnnotatedGame::with_notes(game?, &moves, &text)));
    Ok(annotated.collect())
}
