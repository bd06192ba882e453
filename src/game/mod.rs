//! A game between two seats: offers, clocks, results and ratings.
//!
//! Nothing here reads a clock or a database. [`Game::act`] takes an action and the time, and
//! changes the game or refuses.

mod action;
mod ballot;
mod challenge;
mod clock;
mod deadline;
mod drill;
mod ending;
mod fair_time;
mod id;
mod model;
mod moment;
mod move_order;
mod offer;
mod rating;
mod seat;
mod series;
#[cfg(test)]
mod tests;
mod zone;

pub(crate) use self::action::{Action, MOVES_BEFORE_A_DRAW, Refusal};
pub(crate) use self::ballot::Ballot;
pub(crate) use self::challenge::{Challenge, Fate, Invitee, Terms};
pub(crate) use self::clock::{Clock, TimeControl};
pub(crate) use self::deadline::ABANDONED_AFTER_DAYS;
pub(crate) use self::drill::{Drill, Goal, HomeworkPosition};
pub(crate) use self::ending::{Ending, Outcome};
pub(crate) use self::fair_time::MOST_LAG;
pub(crate) use self::id::{
    AnalysisId, ChallengeId, GameId, HomeworkId, Id, Origin, PlayerId, PuzzleId, Subject,
    TournamentId, UploadId,
};
pub(crate) use self::model::{Game, Unrated, Wait};
pub(crate) use self::moment::{Moment, Reading};
pub(crate) use self::move_order::ordered_moves;
pub(crate) use self::offer::{Offer, Proposal};
pub(crate) use self::rating::Rating;
pub(crate) use self::seat::Seat;
pub(crate) use self::series::{Fixture, Series};
pub(crate) use self::zone::{Day, Zone};
