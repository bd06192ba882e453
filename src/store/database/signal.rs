//! What a commit tells the rest of this process: which workers have something to do, which games
//! have changed, and what concerns each person.
//!
//! All are hints. A lost signal only delays work, since every worker also looks at its rows once
//! a second, and a listener that misses an announcement catches up from the store.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use strum::EnumCount;
use tokio::sync::{broadcast, watch};

use crate::game::PlayerId;
use crate::model::{Announcement, PersonalEvent};

/// A listener that falls this many announcements behind is told that it lagged.
const ANNOUNCEMENTS_KEPT: usize = 4096;
/// Every socket holds this many, so they are few.
const PERSONAL_EVENTS_KEPT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, strum::VariantArray)]
pub(crate) enum Signal {
    OutboxChanged,
    BotsTurn,
    NewJob,
    /// There are rows for clean-up to remove.
    Discarded,
    /// There are games for the explorer to index.
    Unindexed,
}

impl Signal {
    pub(in crate::store) fn bit(self) -> u8 {
        1 << self as u8
    }
}

pub(in crate::store) struct Signals {
    workers: [watch::Sender<()>; Signal::COUNT],
    games: broadcast::Sender<Announcement>,
    /// Those who are listening in this process. `None` says that events may have been missed.
    people: Mutex<HashMap<PlayerId, broadcast::Sender<Option<PersonalEvent>>>>,
}

impl Default for Signals {
    fn default() -> Self {
        Self {
            workers: Default::default(),
            games: broadcast::Sender::new(ANNOUNCEMENTS_KEPT),
            people: Mutex::default(),
        }
    }
}

impl Signals {
    pub(in crate::store) fn raise(&self, signal: Signal) {
        self.workers[signal as usize].send_replace(());
    }

    pub(in crate::store) fn subscribe(&self, signal: Signal) -> watch::Receiver<()> {
        self.workers[signal as usize].subscribe()
    }

    pub(in crate::store) fn announce(&self, announcement: Announcement) {
        // A send fails only when nobody listens.
        let _ = self.games.send(announcement);
        if announcement == Announcement::Gap {
            self.people().retain(|_, stream| stream.send(None).is_ok());
        }
    }

    pub(in crate::store) fn tell(&self, event: PersonalEvent) {
        if let Some(stream) = self.people().get(&event.player) {
            let _ = stream.send(Some(event));
        }
    }

    pub(in crate::store) fn events_of(
        &self,
        player: PlayerId,
    ) -> broadcast::Receiver<Option<PersonalEvent>> {
        let mut people = self.people();
        // Those who have stopped listening make room before the map would grow.
        if people.len() == people.capacity() {
            people.retain(|_, stream| stream.receiver_count() > 0);
        }
        let new = || broadcast::Sender::new(PERSONAL_EVENTS_KEPT);
        people.entry(player).or_insert_with(new).subscribe()
    }

    fn people(
        &self,
    ) -> MutexGuard<'_, HashMap<PlayerId, broadcast::Sender<Option<PersonalEvent>>>> {
        self.people.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::store) fn announcements(&self) -> broadcast::Receiver<Announcement> {
        self.games.subscribe()
    }
}
