//! All SQL, once, for SQLite and PostgreSQL alike.
//!
//! A [`Store`] hands out [`Tx`]s, and each kind of row has a file with its queries, reached as in
//! `tx.games().lock(id)`. Rows are
//! locked in one order, to keep PostgreSQL from deadlocks: the game, challenge, puzzle or analysis first,
//! then chats, then outbox messages.

/// Adds a row lock to a query on PostgreSQL. SQLite has one writer at a time and needs none.
macro_rules! locking {
    ($tx:expr, $sql:expr, $lock:literal) => {
        match $tx.store.backend {
            $crate::store::handle::Backend::Sqlite { .. } => $sql,
            $crate::store::handle::Backend::Postgres(_) => concat!($sql, " ", $lock),
        }
    };
}

/// Declares a group of queries, and the method of [`Tx`] that leads to it.
macro_rules! query_group {
    ($method:ident: $group:ident) => {
        pub(crate) struct $group<'a> {
            tx: &'a mut Tx,
        }

        impl Tx {
            pub(crate) fn $method(&mut self) -> $group<'_> {
                $group { tx: self }
            }
        }
    };
}

mod analyses;
mod backup;
mod blocks;
mod browser;
mod browser_erasure;
mod catalogue;
mod challenges;
mod chats;
mod clubs;
mod columns;
mod connection;
mod deadlines;
mod deliveries;
mod drill_results;
mod entrants;
mod error;
mod games;
mod handle;
mod heartbeat;
mod homework;
mod imports;
mod inbox;
mod inspect;
mod jobs;
mod leaderboards;
mod leases;
mod lines;
mod maintenance;
mod notifier;
mod open;
mod outbox;
mod pairings;
mod peers;
mod places;
mod platform;
mod players;
mod presence;
mod puzzles;
mod ratings;
mod reviews;
mod seeks;
mod sign_ins;
mod signal;
mod signing_key;
mod tallies;
#[cfg(test)]
pub(crate) mod tests;
mod timelines;
mod tls;
mod tournaments;
mod transaction;
mod transfer;
mod tree_cache;
mod updates;
mod upgrades;
mod upload_parts;
mod uploads;
mod uptime;
mod writer;

pub(crate) use self::analyses::{Analysis, AnalysisState, AnalysisSummary, Evaluation, Variation};
pub(crate) use self::backup::back_up;
pub(crate) use self::blocks::Block;
pub(crate) use self::browser::{BrowserFile, BrowserMessage, EncodedFile};
pub(crate) use self::catalogue::{Entry, Fault};
pub(crate) use self::chats::{Chat, ChatId, ChatKind};
pub(crate) use self::clubs::{Club, ClubChat, ClubClock, ClubId, ClubSettings, GamesPlace};
pub(crate) use self::columns::{extended, from_json, move_texts, new_id, to_json, unix_millis};
pub(crate) use self::deliveries::{Due, Lease, Settlement};
pub(crate) use self::error::{OpenError, Result, StoreError};
pub(crate) use self::games::BotTurn;
#[cfg(test)]
pub(crate) use self::games::GAMES_LOADED;
pub(crate) use self::handle::Store;
pub(crate) use self::homework::{Attempt, Exercise, Homework};
pub(crate) use self::imports::{Import, ImportDetails, NewImport};
pub(crate) use self::inspect::{Condition, inspect};
pub(crate) use self::jobs::{Job, Queue};
pub(crate) use self::leaderboards::{Field, RatedGame};
pub(crate) use self::lines::TalkLine;
pub(crate) use self::outbox::{NewMessage, OutboxMessage};
#[cfg(test)]
pub(crate) use self::pairings::PAIRINGS_TOUCHED;
pub(crate) use self::platform::Platform;
pub(crate) use self::players::Player;
pub(crate) use self::presence::{Attendance, ProcessId, Server};
pub(crate) use self::puzzles::{Progress, Purpose, Puzzle};
pub(crate) use self::ratings::{Ladder, RatingChange, Standing};
pub(crate) use self::seeks::Seek;
pub(crate) use self::sign_ins::SignInId;
pub(crate) use self::signal::{Announcement, GameVersion, Signal};
pub(crate) use self::tallies::Tally;
pub(crate) use self::transaction::Tx;
pub(crate) use self::transfer::transfer;
pub(crate) use self::upload_parts::Part;
pub use self::uptime::Uptime;
