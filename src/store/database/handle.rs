//! The handle on an open database.

use std::fs::File;
use std::sync::{Arc, OnceLock};

use sqlx::AnyPool;
use tokio::sync::{broadcast, watch};

use super::backups::folder::Backups;
use super::draft::DraftQueue;
use super::notifier::Notifier;
use super::signal::Signals;
use super::writer::Writer;
use crate::game::Moment;
use crate::game::PlayerId;
use crate::metrics::Metrics;
use crate::model::Announcement;
use crate::model::PersonalEvent;
use crate::store::study::tree_cache::TreeCache;
use crate::store::{Signal, Uptime};

#[derive(Clone)]
pub(in crate::store) enum Backend {
    Sqlite {
        writer: Writer,
        /// Keeps a second bot away from the same file.
        lock: Arc<File>,
        backups: Arc<Backups>,
    },
    Postgres(Arc<Notifier>),
}

/// An open, migrated database. Clones share it.
#[derive(Clone)]
pub(crate) struct Store {
    pub(in crate::store) backend: Backend,
    /// On SQLite, these only read.
    pub(in crate::store) pool: AnyPool,
    /// The random number under which this process holds its leases.
    pub(in crate::store) process: i32,
    pub(in crate::store) signals: Arc<Signals>,
    pub(in crate::store) uptime: Uptime,
    pub(in crate::store) trees: Arc<TreeCache>,
    pub(in crate::store) drafts: Arc<DraftQueue>,
    pub(in crate::store) metrics: Arc<OnceLock<Arc<Metrics>>>,
}

impl Store {
    /// Has the length of each write transaction reported from now on.
    pub(crate) fn report_to(&self, metrics: &Arc<Metrics>) {
        self.metrics.get_or_init(|| Arc::clone(metrics));
    }

    /// There are none of a PostgreSQL store.
    pub(crate) fn backups(&self) -> Option<&Backups> {
        match &self.backend {
            Backend::Sqlite { backups, .. } => Some(backups),
            Backend::Postgres(_) => None,
        }
    }

    /// In Unix milliseconds.
    pub(crate) fn system_time(&self) -> i64 {
        self.uptime.system_time()
    }

    pub(crate) fn now(&self) -> Moment {
        self.uptime.now()
    }

    /// Unix time. Unlike [`Self::now`], it runs on while the bot is down.
    pub(crate) fn wall_clock(&self) -> Moment {
        self.uptime.wall_clock()
    }

    pub(crate) fn subscribe(&self, signal: Signal) -> watch::Receiver<()> {
        self.signals.subscribe(signal)
    }

    /// What concerns a person from now on, in any process. `None` stands for missed events.
    pub(crate) fn events_of(&self, player: PlayerId) -> broadcast::Receiver<Option<PersonalEvent>> {
        self.signals.events_of(player)
    }

    /// Every change to a game that is committed from now on, by any process.
    pub(crate) fn announcements(&self) -> broadcast::Receiver<Announcement> {
        self.signals.announcements()
    }
}
