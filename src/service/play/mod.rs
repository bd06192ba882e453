//! Games, clocks, challenges, seeks, talk, ratings, and the bot as an opponent.

pub(super) mod ballots;
pub(crate) mod challenges;
pub(crate) mod clocks;
pub(crate) mod fair_play;
pub(crate) mod games;
pub(crate) mod hints;
pub(crate) mod history;
pub(crate) mod ladder;
pub(crate) mod lobby;
pub(super) mod new_games;
pub(crate) mod presence;
pub(crate) mod ratings;
pub(super) mod results;
pub(crate) mod seeks;
pub(crate) mod stats;
pub(crate) mod talk;
mod unattended;
pub(crate) mod views;
pub(crate) mod waiting;
