//! Game files: reads the PDN that is found in the wild, and writes PDN 3.0.
//!
//! Bytes become text, text becomes tokens, tokens become a scoresheet for each game, and a
//! scoresheet is replayed into a [`Record`]. Comments and variations are passed over.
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

mod error;
mod game_type;
mod reading;
mod replay;
mod result;
mod scoresheet;
mod token;
mod writer;

pub use error::{BadMove, Cause, FileError, GameError};
pub use result::GameResult;
pub use writer::write;

use crate::rules::{Line, Variant};

/// The largest file that [`read`] takes.
pub const MAX_BYTES: usize = 5 << 20;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;
/// The longest main line. The draw rules end every game before that.
pub const MAX_PLIES: usize = 20_000;
/// The most games in one file, which bounds the memory that a file of empty games can take.
pub const MAX_GAMES: usize = 100_000;

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values, in order. `GameType`, `SetUp`, `FEN` and `Result` follow from the other
    /// fields, so [`read`] leaves them out and [`write()`] ignores them.
    pub tags: Vec<(String, String)>,
    /// The start and the main line.
    pub line: Line,
    /// `None` if the game is unfinished, or its result unknown.
    pub result: Option<GameResult>,
}

impl Record {
    /// The value of the first tag of this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }
}

/// Reads each game of a file. A broken game does not stop the others.
///
/// A game with no `GameType` is read as `fallback`, or if that is `None`, as the variant in which
/// its moves are legal.
pub fn read(
    bytes: &[u8],
    fallback: Option<Variant>,
) -> Result<Vec<Result<Record, GameError>>, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = super::encoding::decode(bytes);
    let mut games = Vec::new();
    for sheet in scoresheet::Scoresheets::new(&text) {
        if games.len() == MAX_GAMES {
            return Err(FileError::TooManyGames);
        }
        games.push(reading::readings(sheet, fallback));
    }
    if games.is_empty() {
        return Err(FileError::NoGames);
    }
    let usual = reading::usual_variant(games.iter().flatten());
    let numbered = games.into_iter().zip(1..);
    Ok(numbered
        .map(|(readings, game)| {
            readings
                .map(|readings| readings.choose(usual))
                .map_err(|cause| GameError { game, cause })
        })
        .collect())
}

fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter()
        .find(|(other, _)| other.eq_ignore_ascii_case(name))
        .map(|(_, value)| value.as_str())
}

fn is_derived_tag(name: &str) -> bool {
    ["GameType", "SetUp", "FEN", "Result"]
        .iter()
        .any(|derived| derived.eq_ignore_ascii_case(name))
}
