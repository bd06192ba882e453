//! All SQL, once, for SQLite and PostgreSQL alike.
//!
//! A [`Store`] hands out [`Tx`]s, and each file adds the statements of one table to `Tx`. Rows are
//! locked in one order, to keep PostgreSQL from deadlocks: the game, challenge or puzzle first,
//! then chats, then posts.

/// Adds a row lock to a query on PostgreSQL. SQLite has one writer at a time and needs none.
macro_rules! locking {
    ($tx:expr, $sql:expr, $lock:literal) => {
        match $tx.store.backend {
            $crate::store::Backend::Sqlite { .. } => $sql,
            $crate::store::Backend::Postgres(_) => concat!($sql, " ", $lock),
        }
    };
}

mod backup;
mod browser;
mod challenges;
mod chats;
mod columns;
mod deliveries;
mod error;
mod games;
mod imports;
mod inspect;
mod jobs;
mod leases;
mod open;
mod peers;
mod players;
mod posts;
mod puzzles;
mod ratings;
mod signal;
#[cfg(test)]
mod tests;
mod transaction;
mod transfer;
mod upkeep;
mod uptime;
mod writer;

use std::fs::File;
use std::sync::Arc;

use sqlx::AnyPool;

pub(crate) use self::backup::back_up;
pub(crate) use self::browser::{BrowserFile, BrowserMessage};
pub(crate) use self::chats::{Chat, ChatId, ChatKind, Platform};
pub(crate) use self::columns::{from_json, new_id, to_json, unix_millis};
pub(crate) use self::deliveries::{Due, Lease, Settlement};
pub(crate) use self::error::{OpenError, Result, StoreError};
pub(crate) use self::games::{BotTurn, Tally};
pub(crate) use self::imports::{Import, ImportDetails, Upload};
pub(crate) use self::inspect::{Condition, inspect};
pub(crate) use self::jobs::{Job, Queue};
use self::peers::Peers;
pub(crate) use self::players::Player;
pub(crate) use self::posts::{NewPost, Post, Subject};
pub(crate) use self::puzzles::{Progress, Puzzle};
pub(crate) use self::ratings::{Ladder, RatingChange};
pub(crate) use self::signal::Signal;
use self::signal::Signals;
pub(crate) use self::transaction::Tx;
pub(crate) use self::transfer::transfer;
pub use self::uptime::Uptime;
use self::writer::Writer;

#[derive(Clone)]
enum Backend {
    Sqlite {
        writer: Writer,
        /// Keeps a second bot away from the same file.
        lock: Arc<File>,
    },
    Postgres(Arc<Peers>),
}

/// An open, migrated database. Clones share it.
#[derive(Clone)]
pub(crate) struct Store {
    backend: Backend,
    /// On SQLite, these only read.
    pool: AnyPool,
    /// The random number under which this process holds its leases.
    process: i32,
    signals: Arc<Signals>,
    uptime: Uptime,
}
