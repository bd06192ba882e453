//! Games, challenges, seeks, talk and ratings.

pub(super) mod challenges;
pub(super) mod deadlines;
pub(super) mod drafts;
pub(super) mod games;
pub(super) mod history;
pub(super) mod lines;
pub(super) mod places;
pub(super) mod presence;
pub(super) mod ratings;
pub(super) mod seeks;
pub(super) mod tallies;
