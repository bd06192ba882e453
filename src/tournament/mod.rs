//! Tournaments: who plays whom, and who is ahead.
//!
//! Nothing here reads a clock or a database. A [`Tournament`] is told of entries, results and the
//! time, and says which games are to be played.
//!
//! A step has two halves. [`Tournament::draw`] searches for the pairs and changes nothing, so it
//! can run while no lock is held. [`Tournament::advance`] then applies that [`Draw`], unless the
//! field has changed in between.

mod arena;
mod berger;
mod calendar;
mod corrections;
mod draw;
mod entries;
mod model;
mod pauses;
mod results;
mod rounds;
mod schedule;
mod season;
mod standings;
mod swiss;
mod teams;
#[cfg(test)]
mod tests;

pub(crate) use self::calendar::{LONGEST_NAME, MOST_EMPTY_WEEKS, Start, checked_name};
pub(crate) use self::corrections::{MOST_CORRECTIONS, RESULTS};
pub(crate) use self::draw::{Absence, Draw};
pub(crate) use self::entries::{Refusal, TeamRefusal};
pub(crate) use self::model::{
    Correction, Entrant, Format, News, Pairing, Phase, Plan, Score, Season, SeasonId, State, Team,
    Tournament,
};
pub(crate) use self::rounds::LONGEST_WAIT;
pub(crate) use self::season::{MOST_IN_A_SEASON, SeasonRow, season_table};
pub(crate) use self::standings::{Past, Standing};
pub(crate) use self::teams::Board;
