//! The catalogue of an upload: one line of JSON for each game, with its moves or its fault.
//!
//! A broken game keeps its cause as data, which is put into words only when it is shown.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::imports::{NewImport, StoredLine};
use crate::model::{Entry, Fault, ImportDetails};
use crate::notation::pdn::{BadMove, Cause};
use crate::notation::{FenError, MoveError, read_move, write_fen};
use crate::rules::{Side, Variant};
use crate::store::database::columns::read_position;
use crate::store::{Result, from_json, to_json};

#[derive(Serialize, Deserialize)]
struct Stored(StoredGame, ImportDetails);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredGame {
    Line(StoredLine),
    Broken(#[serde(with = "StoredCause")] Cause),
    Unreadable(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cause", rename_all = "snake_case")]
enum StoredCause {
    Move(#[serde(with = "StoredMove")] Box<BadMove>),
    FitsNoVariant(#[serde(with = "StoredMove")] Box<BadMove>),
    OtherGame(String),
    Fen(#[serde(with = "StoredFenError")] FenError),
    Tag(String),
    OpenComment,
    OpenVariation,
    TooDeep,
    TooLong,
    SetUpMidGame,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "FenError", rename_all = "snake_case")]
enum StoredFenError {
    NoTurn,
    NoList(Side),
    Unreadable(String),
    NoSuchSquare(String),
    SharedSquare(String),
    Uncrowned(String),
    TooManyPieces { side: Side, most: usize },
    Empty,
    NoSuchStreak(String),
    TooLong,
}

/// The reason is not stored: it is found again by trying the text in the position.
#[derive(Serialize, Deserialize)]
struct StoredMove {
    number: usize,
    text: String,
    variant: Variant,
    position: String,
}

impl StoredMove {
    fn serialize<S: serde::Serializer>(
        bad: &BadMove,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        let stored = Self {
            number: bad.number,
            text: bad.text.clone(),
            variant: bad.position.variant(),
            position: write_fen(&bad.position),
        };
        Serialize::serialize(&stored, serializer)
    }

    fn deserialize<'de, D: serde::Deserializer<'de>>(
        deserializer: D,
    ) -> std::result::Result<Box<BadMove>, D::Error> {
        let stored: Self = Deserialize::deserialize(deserializer)?;
        let position =
            read_position(stored.variant, &stored.position).map_err(serde::de::Error::custom)?;
        let reason = read_move(&position, &stored.text).err();
        Ok(Box::new(BadMove {
            number: stored.number,
            text: stored.text,
            position,
            reason: reason.unwrap_or(MoveError::Illegal),
        }))
    }
}

/// The game's number is not stored: its place in the catalogue gives it.
pub(in crate::store) fn write(Entry { game, details }: Entry) -> String {
    let game = match game {
        Ok(line) => StoredGame::Line(StoredLine::new(&line)),
        Err(Fault::Cause(cause)) => StoredGame::Broken(cause),
        Err(Fault::Text(text)) => StoredGame::Unreadable(text),
    };
    let number = 0;
    to_json(&Stored(game, ImportDetails { number, ..details }))
}

/// Faster than [`read`], because it does not replay the moves.
pub(in crate::store) fn read_details(json: &str) -> Result<ImportDetails> {
    from_json(json).map(|(IgnoredAny, details)| details)
}

pub(in crate::store) fn read(json: &str, number: usize) -> Result<Entry> {
    let Stored(game, details) = from_json(json)?;
    let game = match game {
        StoredGame::Line(line) => Ok(line.replay()?),
        StoredGame::Broken(cause) => Err(Fault::Cause(cause)),
        StoredGame::Unreadable(text) => Err(Fault::Text(text)),
    };
    let details = ImportDetails { number, ..details };
    Ok(Entry { game, details })
}

/// The game as it is copied into `imports`, or `None` if it is broken.
pub(in crate::store) fn read_import(json: &str, number: usize) -> Result<Option<NewImport>> {
    let Stored(StoredGame::Line(line), details) = from_json(json)? else {
        return Ok(None);
    };
    let details = ImportDetails { number, ..details };
    Ok(Some(NewImport { line, details }))
}

pub(in crate::store) fn write_import(NewImport { line, details }: NewImport) -> String {
    to_json(&Stored(StoredGame::Line(line), details))
}
