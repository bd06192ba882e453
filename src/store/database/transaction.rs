//! A unit of work on the database.

use std::sync::Arc;

use sqlx::Any;
use sqlx::pool::PoolConnection;
use tokio::time::Instant;

use super::backups::folder::Backups;
use super::connection::{Pooled, Timed};
use super::draft::Draft;
use super::handle::Backend;
use super::writer::{Durability, Turn};
use crate::blocking::Writing;
use crate::game::{GameId, Moment, PlayerId, Seat, Subject};
use crate::metrics::Metrics;
use crate::model::Announcement;
use crate::model::PersonalEvent;
use crate::model::{GameVersion, Platform};
use crate::priority::Priority;
use crate::store::{Result, Signal, Store};

/// A transaction, or a connection for reading. Dropping it undoes what it wrote.
///
/// On SQLite it holds up every other writer, so wait for nothing but the database while it lives.
/// It may see the work of others that is not yet durable: commit it before acting on what it read.
pub(crate) struct Tx {
    pub(in crate::store) store: Store,
    connection: Connection,
    signals: Vec<Signal>,
    changed: Vec<GameVersion>,
    events: Vec<PersonalEvent>,
    pub(in crate::store) prefetched: Option<Prefetched>,
    /// A player who was found to have no live board open when they were last looked up.
    pub(in crate::store) absent: Option<PlayerId>,
    /// A player who was found not to be banned, in the same look-up.
    pub(in crate::store) not_banned: Option<PlayerId>,
    /// None for a connection that only reads, and for a draft.
    locks: Option<LocksHeld>,
}

/// Measures how long a write transaction keeps other writers waiting.
struct LocksHeld {
    since: Instant,
    metrics: Option<Arc<Metrics>>,
    _writing: Writing,
}

impl Drop for LocksHeld {
    fn drop(&mut self) {
        if let Some(metrics) = &self.metrics {
            metrics.transaction_ended(self.since.elapsed());
        }
    }
}

/// What was read along with the game last locked, because a move needs it, and each statement
/// keeps all other writers waiting.
#[derive(Clone, Copy)]
pub(in crate::store) struct Prefetched {
    pub game: GameId,
    /// Of each side's player.
    pub platforms: [Option<Platform>; 2],
    /// Whether anybody may be on its live board.
    pub is_attended: bool,
    pub seats: [Seat; 2],
    /// Whether either player has a running game against the bot.
    pub has_bot_games: bool,
}

enum Connection {
    Turn(Turn),
    Reading(PoolConnection<Any>),
    Postgres(Pooled),
    Draft(Box<Draft>),
}

impl Store {
    /// A transaction whose commit survives a power cut. It is as urgent as a move.
    pub(crate) async fn begin(&self) -> Result<Tx> {
        self.begin_at(Priority::TimedBoard).await
    }

    /// The same, for work that lets the more urgent have SQLite's writer first.
    pub(crate) async fn begin_at(&self, priority: Priority) -> Result<Tx> {
        self.begin_as(priority, Durability::Synced).await
    }

    /// A transaction whose commit survives the death of the process, but does not wait for the
    /// disk. For bookkeeping whose loss only makes a worker repeat itself.
    pub(crate) async fn begin_unsynced(&self) -> Result<Tx> {
        self.begin_unsynced_at(Priority::TimedBoard).await
    }

    pub(crate) async fn begin_unsynced_at(&self, priority: Priority) -> Result<Tx> {
        self.begin_as(priority, Durability::Unsynced).await
    }

    async fn begin_as(&self, priority: Priority, durability: Durability) -> Result<Tx> {
        let connection = match &self.backend {
            Backend::Sqlite { writer, .. } => {
                Connection::Turn(writer.turn(priority, durability).await?)
            }
            Backend::Postgres(_) => {
                let begin = match durability {
                    Durability::Synced => "BEGIN",
                    Durability::Unsynced => "BEGIN; SET LOCAL synchronous_commit = off",
                };
                Connection::Postgres(Pooled::acquire(&self.pool).await?.begin(begin).await?)
            }
        };
        let mut tx = self.tx(connection);
        tx.locks = Some(LocksHeld {
            since: Instant::now(),
            metrics: self.metrics.get().cloned(),
            _writing: Writing::begin(),
        });
        Ok(tx)
    }

    /// A connection that sees what has been committed, and waits for no writer.
    pub(crate) async fn read(&self) -> Result<Tx> {
        Ok(self.tx(match self.backend {
            Backend::Sqlite { .. } => Connection::Reading(self.pool.acquire().await?),
            Backend::Postgres(_) => Connection::Postgres(Pooled::acquire(&self.pool).await?),
        }))
    }

    pub(in crate::store) fn drafting(&self, draft: Draft) -> Tx {
        self.tx(Connection::Draft(Box::new(draft)))
    }

    fn tx(&self, connection: Connection) -> Tx {
        Tx {
            store: self.clone(),
            connection,
            signals: Vec::new(),
            changed: Vec::new(),
            events: Vec::new(),
            prefetched: None,
            absent: None,
            not_banned: None,
            locks: None,
        }
    }
}

impl Tx {
    pub(in crate::store) fn is_writing(&self) -> bool {
        self.locks.is_some()
    }

    pub(in crate::store) fn prefetched_for(&self, game: GameId) -> Option<Prefetched> {
        self.prefetched.filter(|read| read.game == game)
    }

    /// The draft, if this is one and is about the game with this id.
    pub(in crate::store) fn draft_of(&mut self, game: Subject) -> Option<&mut Draft> {
        match &mut self.connection {
            Connection::Draft(draft) if Subject::from(draft.game) == game => Some(draft),
            _ => None,
        }
    }

    /// Keeps the changes, then wakes the workers and announces the games that they concern, in
    /// every process.
    pub(crate) async fn commit(self) -> Result<()> {
        drop(self.locks);
        match self.connection {
            Connection::Turn(turn) => turn.commit().await?,
            Connection::Postgres(pooled) => pooled.commit().await?,
            Connection::Draft(draft) => self.store.commit_draft(*draft).await?,
            Connection::Reading(_) => {}
        }
        if let Backend::Postgres(notifier) = &self.store.backend {
            notifier.queue(&self.signals, &self.changed, &self.events);
        }
        for signal in self.signals {
            self.store.signals.raise(signal);
        }
        for game in self.changed {
            self.store.signals.announce(Announcement::Changed(game));
        }
        for event in self.events {
            self.store.signals.tell(event);
        }
        Ok(())
    }

    /// Puts an event into its person's stream when the transaction commits.
    pub(crate) fn tell(&mut self, event: PersonalEvent) {
        self.events.push(event);
    }

    pub(crate) fn now(&self) -> Moment {
        self.store.now()
    }

    /// Unix time, for times of day. Unlike [`Self::now`], it runs on while the bot is down.
    pub(crate) fn wall_clock(&self) -> Moment {
        self.store.uptime.wall_clock()
    }

    /// See [`Store::backups`].
    pub(crate) fn backups(&self) -> Option<&Backups> {
        self.store.backups()
    }

    pub(in crate::store) fn signal(&mut self, signal: Signal) {
        if !self.signals.contains(&signal) {
            self.signals.push(signal);
        }
    }

    pub(in crate::store) fn announce(&mut self, game: GameVersion) {
        self.changed.push(game);
    }

    pub(in crate::store) fn db(&mut self) -> Timed<'_> {
        let connection = match &mut self.connection {
            Connection::Turn(turn) => Some(&mut *turn.connection),
            Connection::Reading(connection) => Some(&mut **connection),
            Connection::Draft(draft) => {
                draft.is_spoiled = true;
                None
            }
            Connection::Postgres(pooled) => return pooled.timed(),
        };
        Timed {
            connection,
            limit: None,
        }
    }
}
