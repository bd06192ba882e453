//! Clubs' settings, leaderboards, classes and homework.

mod bars;
pub(super) mod class_games;
pub(super) mod classes;
pub(super) mod homework;
pub(super) mod homework_answers;
pub(super) mod leaderboards;
pub(super) mod roster;
pub(super) mod settings;
pub(super) mod visits;
