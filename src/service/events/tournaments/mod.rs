//! Tournaments: entering and managing them, running their rounds, and reading their tables.
//!
//! A round is stored together with its games, and a result together with the end of its game. So a
//! kill at any moment loses no result, and pairs no round twice.

mod entries;
mod locked;
mod pages;
mod rounds;
mod tables;
#[cfg(test)]
mod tests;

pub(in crate::service) use self::entries::remove;
pub(crate) use self::entries::{
    became_reachable, can_reach, cancel, expel, join, managed_here, may_manage, open, replan,
    show_here, start, with_code, withdraw,
};
pub(in crate::service) use self::locked::Locked;
pub(crate) use self::pages::{
    Listing, Rights, Table, Visitor, join_listed, list, pairings, running_games, version,
};
pub(crate) use self::rounds::advance;
pub(in crate::service) use self::tables::parts;
pub(crate) use self::tables::{Overview, TABLE_ROWS, ask_for_export, export, game_to_watch};
