//! A club's settings, games, daily puzzle, homework and leaderboards.

pub(super) mod club;
pub(super) mod club_games;
pub(super) mod club_menu;
pub(super) mod daily;
pub(super) mod homework;
pub(super) mod homework_views;
pub(super) mod top;
