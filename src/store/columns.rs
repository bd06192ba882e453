//! How values are written into columns and read back.

use std::sync::atomic::{AtomicI64, Ordering};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, StoreError};
use crate::game::Id;
use crate::notation::{read_fen, read_move, write_move};
use crate::rules::{Line, Position};

/// An id is the time in milliseconds above this many random bits.
const RANDOM_BITS: u32 = 20;

pub(crate) fn unix_millis() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// An id above all that this process has made. If another process makes the same one, the primary
/// key turns the second into a [`StoreError::Conflict`].
pub(crate) fn new_id<T>() -> Id<T> {
    static LAST: AtomicI64 = AtomicI64::new(0);
    let fresh = first_id_at(unix_millis()) + fastrand::i64(0..1 << RANDOM_BITS);
    LAST.fetch_max(fresh, Ordering::Relaxed);
    Id::new(LAST.fetch_add(1, Ordering::Relaxed))
}

pub(super) fn first_id_at(unix_millis: i64) -> i64 {
    unix_millis << RANDOM_BITS
}

impl<T> Id<T> {
    /// When the id was made.
    pub(crate) fn made_at(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.get() >> RANDOM_BITS).unwrap_or_default()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

pub(crate) fn from_json<T: DeserializeOwned>(column: &str) -> Result<T> {
    serde_json::from_str(column).map_err(StoreError::broken)
}

pub(super) fn write_moves(line: &Line) -> String {
    let moves = line.positions().iter().zip(line.moves());
    moves
        .map(|(position, &mv)| write_move(position, mv))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn read_position(variant: &str, fen: &str) -> Result<Position> {
    read_fen(variant.parse().map_err(StoreError::broken)?, fen).map_err(StoreError::broken)
}

pub(super) fn read_line(variant: &str, fen: &str, moves: &str) -> Result<Line> {
    let mut line = Line::new(read_position(variant, fen)?);
    for text in moves.split_ascii_whitespace() {
        let mv = read_move(&line.position(), text).map_err(StoreError::broken)?;
        line.push(mv).map_err(StoreError::broken)?;
    }
    Ok(line)
}
