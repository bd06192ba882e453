//! A search by position, as a message's spec keeps it.

use serde::{Deserialize, Serialize};

use crate::game::PlayerId;
use crate::model::GameSource;
use crate::notation::{read_move, read_start, write_move, write_start};
use crate::rules::{Line, Variant};
use crate::store::{Result, StoreError};

/// Of a longer line only the last position is kept, so that a tap has little to replay.
const MOST_PLIES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::chat) struct PositionSearch {
    pub asker: PlayerId,
    pub source: Option<GameSource>,
    pub page: u16,
    variant: Variant,
    start: String,
    moves: Vec<String>,
}

impl PositionSearch {
    /// For the position at the end of a line.
    pub(in crate::chat) fn new(asker: PlayerId, line: &Line, source: Option<GameSource>) -> Self {
        if line.len() > MOST_PLIES {
            return Self::new(asker, &Line::new(line.position()), source);
        }
        let plies = line.positions().iter().zip(line.moves());
        Self {
            asker,
            source,
            page: 0,
            variant: line.variant(),
            start: write_start(line),
            moves: plies.map(|(at, &mv)| write_move(at, mv)).collect(),
        }
    }

    pub(in crate::chat) fn line(&self) -> Result<Line> {
        let mut line = read_start(self.variant, &self.start).map_err(StoreError::broken)?;
        for text in &self.moves {
            line.play(read_move(&line.position(), text).map_err(StoreError::broken)?);
        }
        Ok(line)
    }
}
