//! Clubs' settings, games, leaderboards and homework.

pub(crate) mod club_games;
pub(crate) mod homework;
pub(crate) mod leaderboards;
pub(crate) mod membership;
pub(crate) mod rankings;
pub(crate) mod settings;
