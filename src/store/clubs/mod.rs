//! Clubs' settings, leaderboards and homework.

pub(super) mod homework;
pub(super) mod leaderboards;
pub(super) mod settings;
pub(super) mod visits;
