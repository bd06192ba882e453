//! A club's settings, games, daily puzzle, classes, homework and leaderboards.

pub(super) mod bars;
pub(super) mod class;
pub(super) mod class_views;
pub(super) mod club;
pub(super) mod club_games;
pub(super) mod club_menu;
pub(super) mod daily;
pub(super) mod homework;
mod homework_order;
pub(super) mod homework_results;
pub(super) mod homework_sheet;
pub(super) mod homework_views;
mod in_private;
pub(super) mod top;
