//! Tournaments: entering and managing them, running their rounds, and reading their tables.
//!
//! A round is stored together with its games, and a result together with the end of its game. So a
//! kill at any moment loses no result, and pairs no round twice.

mod agenda;
mod directing;
mod entries;
mod locked;
mod opening;
mod pages;
mod rights;
mod rounds;
mod schedule;
mod seasons;
mod tables;
mod team_tables;
mod teams;
#[cfg(test)]
mod tests;

pub(crate) use self::agenda::{Page, agenda, club_agenda, clubs, pick};
pub(crate) use self::directing::{candidates, candidates_for, correct, enrol, set_paused};
pub(crate) use self::entries::{
    became_reachable, can_reach, cancel, expel, join, replan, show_here, start, with_code, withdraw,
};
pub(in crate::service) use self::entries::{remove, remove_barred};
pub(in crate::service) use self::locked::Locked;
pub(crate) use self::opening::{Details, open, open_in_club};
pub(crate) use self::pages::{
    Listing, Rights, Table, Visitor, join_listed, list, pairings, running_games, version,
};
pub(crate) use self::rights::{managed_here, may_amend, may_manage};
pub(crate) use self::rounds::advance;
pub(crate) use self::schedule::{rename, reschedule, set_weekly, zone};
pub(crate) use self::seasons::{
    SeasonChoice, SeasonTable, end_season, may_change as may_change_season, season, seasons_for,
    seasons_of, sees_season, set_season,
};
pub(in crate::service) use self::tables::parts;
pub(crate) use self::tables::{Overview, TABLE_ROWS, ask_for_export, export, game_to_watch};
pub(crate) use self::team_tables::{ClubMatches, TeamProfile, TeamRecord, TeamResult};
pub(crate) use self::teams::{
    accept_here, accept_in_club, may_set_boards, set_next_board, team_in,
};
