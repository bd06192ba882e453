//! The backups that the bot makes of a SQLite store by itself, and going back to one.

pub(in crate::store) mod folder;
pub(in crate::store) mod names;
pub(in crate::store) mod restore;
mod sanctions;
