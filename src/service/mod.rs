//! The game service: all that people can do, and all that follows from it.
//!
//! There is a file for each thing that people do. Its functions take player ids and plain values
//! inside a [`Transaction`], and give a result or a typed [`Refusal`]. The service knows no chat,
//! message, button or language: whoever shows its games is told of changes as an [`Observer`].

pub(crate) mod analyses;
mod ballots;
pub(crate) mod blocks;
pub(crate) mod challenges;
pub(crate) mod clocks;
pub(crate) mod club_games;
pub(crate) mod clubs;
pub(crate) mod drill_book;
mod drill_judge;
pub(crate) mod drills;
pub(crate) mod endings;
mod error;
mod evaluator;
pub(crate) mod exports;
pub(crate) mod fair_play;
pub(crate) mod forgetting;
pub(crate) mod games;
pub(crate) mod hints;
pub(crate) mod homework;
pub(crate) mod jobs;
pub(crate) mod leaderboards;
mod limits;
pub(crate) mod links;
pub(crate) mod live;
mod observer;
pub(crate) mod permissions;
pub(crate) mod players;
pub(crate) mod presence;
mod puzzle_book;
pub(crate) mod puzzles;
pub(crate) mod ratings;
mod results;
pub(crate) mod reviews;
pub(crate) mod seeks;
pub(crate) mod sharing;
pub(crate) mod sign_ins;
pub(crate) mod stats;
pub(crate) mod studies;
pub(crate) mod talk;
#[cfg(test)]
mod tests;
pub(crate) mod tournaments;
mod transaction;
pub(crate) mod uploads;
pub(crate) mod waiting;

pub(crate) use self::error::{ClubRefusal, Error, Refusal, Result};
pub(crate) use self::limits::Limits;
pub(crate) use self::observer::{
    Before, Change, JobOutcome, Observer, Opened, SeekEnd, TournamentReport,
};
pub(crate) use self::transaction::{GameService, Transaction};
