//! Clubs' settings, games, leaderboards, classes and homework.

pub(crate) mod assignments;
pub(crate) mod bars;
pub(crate) mod books;
pub(crate) mod class_games;
mod class_pairing;
pub(crate) mod class_refusal;
pub(crate) mod classes;
pub(crate) mod club_games;
pub(crate) mod exercises;
pub(crate) mod homework;
pub(crate) mod homework_results;
pub(crate) mod homework_tasks;
pub(crate) mod leaderboards;
pub(crate) mod membership;
pub(crate) mod play_outs;
pub(crate) mod rankings;
pub(crate) mod roster;
pub(crate) mod settings;
