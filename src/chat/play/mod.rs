//! Games and their boards, challenges, seeks, talk and records.

pub(super) mod against_bot;
pub(super) mod board;
pub(super) mod challenge;
pub(super) mod game_summary;
pub(super) mod game_thread;
pub(super) mod games;
pub(super) mod inline;
pub(super) mod live_board;
pub(super) mod moves;
pub(super) mod offers;
pub(super) mod private_play;
pub(super) mod requests;
pub(super) mod seek;
pub(super) mod setup;
pub(super) mod stats;
pub(super) mod stray_words;
pub(super) mod talk;
