//! The machinery under every query: connections, transactions, the writer, leases and backups.
//!
//! SQLite compiles a statement anew at every run if its `LIMIT` is a bare parameter. Those that run
//! all the time therefore say `LIMIT $1 + 0`.

pub(super) mod backup;
pub(super) mod backups;
pub(super) mod columns;
pub(super) mod connection;
pub(super) mod draft;
pub(super) mod error;
pub(super) mod handle;
pub(super) mod inspect;
pub(super) mod leases;
pub(super) mod location;
pub(super) mod maintenance;
pub(super) mod notifier;
pub(super) mod open;
pub(super) mod peers;
pub(super) mod signal;
pub(super) mod tls;
pub(super) mod transaction;
pub(super) mod transfer;
pub(super) mod upgrades;
pub(super) mod writer;
