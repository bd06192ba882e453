//! The game service: all that people can do, and all that follows from it.
//!
//! Each feature has a folder, with a file for each thing that people do. Its functions take who is
//! asking and plain values inside a [`Transaction`], and give plain data or a typed [`Refusal`]. The
//! service words nothing and knows no button: whoever shows its games is told of changes as an
//! [`Observer`].

pub(crate) mod actor;
mod change;
pub(crate) mod clubs;
mod error;
pub(crate) mod events;
pub(crate) mod jobs;
mod limits;
pub(crate) mod people;
pub(crate) mod play;
mod reader;
pub(crate) mod study;
pub(crate) mod subjects;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod training;
mod transaction;

pub(crate) use self::change::{Before, Change, JobOutcome, Opened, SeekEnd, TournamentReport};
pub(crate) use self::error::{
    ClubRefusal, Error, GuestRefusal, ModerationRefusal, Refusal, Result,
};
pub(crate) use self::limits::Limits;
pub(crate) use self::reader::Reader;
pub(crate) use self::transaction::{GameService, Observer, Transaction};
