//! One file for each feature: how it handles its events, and the view of its cards.

pub(crate) mod challenge;
pub(super) mod export;
pub(super) mod forget;
pub(super) mod games;
pub(crate) mod hint;
pub(crate) mod import;
pub(super) mod inline;
pub(super) mod library;
pub(super) mod moves;
pub(super) mod offers;
pub(super) mod play;
pub(super) mod puzzle;
mod puzzle_book;
pub(crate) mod review;
pub(super) mod rulebook;
pub(super) mod settings;
pub(super) mod stats;
pub(super) mod top;
pub(super) mod viewer;
pub(super) mod welcome;
