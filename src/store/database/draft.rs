//! A move that has been worked out in memory, and waits to be written together with others.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use tokio::sync::oneshot;

use crate::game::{GameId, Moment, PlayerId};

/// What a draft transaction takes for granted, and what it would write.
#[derive(Serialize)]
pub(in crate::store) struct Draft {
    /// The game's row is still at `version`.
    pub game: GameId,
    pub version: u32,
    /// The sign-in still holds, and is the mover's.
    pub sign_in: i64,
    pub mover: PlayerId,
    /// Both players are on the live board.
    #[serde(skip)]
    pub players: [PlayerId; 2],
    #[serde(skip)]
    pub begun_at: Moment,
    /// Whether it has tried to run a statement. It can then never be committed.
    #[serde(skip)]
    pub is_spoiled: bool,
    #[serde(flatten)]
    pub columns: Option<GameColumns>,
    /// When the game's messages are due at the latest, if they have fallen behind.
    #[serde(skip)]
    pub messages_due_at: Option<i64>,
}

/// The columns of a game's row that a move changes.
#[derive(Serialize)]
pub(in crate::store) struct GameColumns {
    pub moves: String,
    pub revision: i64,
    pub state: String,
    pub deadline: Option<Moment>,
    pub bot_due_at: Option<i64>,
    /// `None` leaves it as it is.
    pub timeline: Option<&'static str>,
    pub behind: i64,
    pub forfeits: i64,
}

/// A draft, and the way to tell its author that it has been committed.
pub(in crate::store) type Queued = (Draft, oneshot::Sender<()>);

/// The drafts that wait for the writer, one for each game at most.
#[derive(Default)]
pub(in crate::store) struct DraftQueue(Mutex<HashMap<GameId, Queued>>);

impl DraftQueue {
    /// Says whether the draft is the first, whose author must see to it that the queue is taken. A
    /// game's second draft is dropped.
    pub(in crate::store) fn push(&self, queued: Queued) -> bool {
        let mut waiting = self.waiting();
        let is_first = waiting.is_empty();
        if let Entry::Vacant(place) = waiting.entry(queued.0.game) {
            place.insert(queued);
        }
        is_first
    }

    pub(in crate::store) fn take(&self) -> HashMap<GameId, Queued> {
        std::mem::take(&mut self.waiting())
    }

    fn waiting(&self) -> MutexGuard<'_, HashMap<GameId, Queued>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
