//! Why a move is good or bad, as plain facts about a line of play.
//!
//! [`Facts`] and [`Motif`] come from the rules alone. The engine only supplies the lines.

mod explanation;
mod facts;
mod idea;
mod judgement;
mod motif;

pub use explanation::Explanation;
pub use facts::{Count, Facts, Point};
pub use judgement::Judgement;
pub(super) use judgement::{Searched, TOLERANCE};
pub use motif::Motif;
