//! All SQL, once, for SQLite and PostgreSQL alike.
//!
//! A [`Store`] hands out [`Tx`]s. Each feature has a folder, in which each kind of row has a file
//! with its queries, reached as in `tx.games().lock(id)`. `database` is the machinery under them,
//! `time` keeps the outages, and `messages` has the chat's own tables.
//!
//! Rows are locked in one order, to keep PostgreSQL from deadlocks: the game, challenge, puzzle or
//! analysis first, then chats, then outbox messages.

/// Adds a row lock to a query on PostgreSQL. SQLite has one writer at a time and needs none.
macro_rules! locking {
    ($tx:expr, $sql:expr, $lock:literal) => {
        match $tx.store.backend {
            $crate::store::database::handle::Backend::Sqlite { .. } => $sql,
            $crate::store::database::handle::Backend::Postgres(_) => concat!($sql, " ", $lock),
        }
    };
}

/// Reads a type of the `model` from a row. Each field comes from the column of its name, unless
/// `= "column"` names another, and `as i64` converts it from that type.
macro_rules! from_row {
    ($name:ty: $($field:ident $(= $column:literal)? $(as $stored:ty)?),+) => {
        impl sqlx::FromRow<'_, sqlx::any::AnyRow> for $name {
            fn from_row(row: &sqlx::any::AnyRow) -> sqlx::Result<Self> {
                Ok(Self {$($field: {
                    let value = sqlx::Row::try_get(row, [$($column,)? stringify!($field)][0])?;
                    $(let value = <_ as TryFrom<$stored>>::try_from(value)
                        .map_err(|error| sqlx::Error::Decode(Box::new(error)))?;)?
                    value
                }),+})
            }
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

mod clubs;
mod database;
mod events;
mod jobs;
pub(crate) mod messages;
mod people;
mod play;
mod study;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod training;

pub(crate) use self::clubs::class_games::ClassGame;
pub(crate) use self::clubs::classes::Headcount;
pub(crate) use self::clubs::leaderboards::RatedGame;
pub(crate) use self::database::backup::back_up;
pub(crate) use self::database::backups::folder::{BackupError, BackupSettings, Backups};
pub(crate) use self::database::backups::names::{Backup, Occasion};
pub(crate) use self::database::columns::{
    extended, from_json, move_texts, new_id, to_json, unix_millis,
};
pub(crate) use self::database::error::{OpenError, Result, StoreError};
pub(crate) use self::database::handle::Store;
pub(crate) use self::database::inspect::{Condition, inspect};
pub(crate) use self::database::signal::Signal;
pub(crate) use self::database::transaction::Tx;
pub(crate) use self::database::transfer::transfer;
pub(crate) use self::events::listings::{Listing, Vantage};
#[cfg(test)]
pub(crate) use self::events::pairings::PAIRINGS_TOUCHED;
pub(crate) use self::events::teams::{TeamClub, TeamRecord, TeamResult};
pub(crate) use self::jobs::Queue;
pub(crate) use self::messages::browser::{BrowserFile, BrowserMessage, EncodedFile};
pub(crate) use self::messages::chats::{Chat, ChatId};
pub(crate) use self::messages::deliveries::{Due, Lease, Settlement};
pub(crate) use self::messages::outbox::OutboxMessage;
pub(crate) use self::people::operator::Operator;
pub(crate) use self::people::sign_ins::SignInId;
pub(crate) use self::play::games::BotTurn;
#[cfg(test)]
pub(crate) use self::play::games::GAMES_LOADED;
pub(crate) use self::play::history::{Filter, Fortune};
pub(crate) use self::play::presence::Server;
pub(crate) use self::study::explorer::look_up::{Collection, Hit, Matches};
pub(crate) use self::study::explorer::records::{INDEXED_PLIES, Page, Unindexed};
pub(crate) use self::study::explorer::segments::Build;
pub(crate) use self::study::imports::NewImport;
pub(crate) use self::study::upload_parts::Part;
pub use self::time::uptime::Uptime;
pub(crate) use self::training::runs::OpenRun;
