//! What a commit tells the rest of this process: which workers have something to do, and which
//! games have changed.
//!
//! Both are hints. A lost signal only delays work, since every worker also looks at its rows once
//! a second, and a listener that misses an announcement catches up from the store.

use strum::EnumCount;
use tokio::sync::{broadcast, watch};

use crate::model::GameVersion;

/// A listener that falls this many announcements behind is told that it lagged.
const ANNOUNCEMENTS_KEPT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, strum::VariantArray)]
pub(crate) enum Signal {
    OutboxChanged,
    BotsTurn,
    NewJob,
    /// There are rows for clean-up to remove.
    Discarded,
}

impl Signal {
    pub(in crate::store) fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Announcement {
    Changed(GameVersion),
    /// This process could not hear the others for a while, so any game may have changed.
    Gap,
}

pub(in crate::store) struct Signals {
    workers: [watch::Sender<()>; Signal::COUNT],
    games: broadcast::Sender<Announcement>,
}

impl Default for Signals {
    fn default() -> Self {
        Self {
            workers: Default::default(),
            games: broadcast::Sender::new(ANNOUNCEMENTS_KEPT),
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
        // It fails only when nobody listens.
        let _ = self.games.send(announcement);
    }

    pub(in crate::store) fn announcements(&self) -> broadcast::Receiver<Announcement> {
        self.games.subscribe()
    }
}
