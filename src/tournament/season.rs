//! A season: the results of several tournaments, added up into one table.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Entrant, Season};
use crate::game::PlayerId;

/// A year of weekly tournaments. It bounds the cost of a season's table.
pub(crate) const MOST_IN_A_SEASON: usize = 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeasonRow {
    pub player: PlayerId,
    /// From 1. Those who are level on points, first places and wins share it.
    pub place: usize,
    pub points: u32,
    pub first_places: u32,
    pub wins: u32,
    /// In how many of its tournaments they have played.
    pub played: u32,
}

/// Adds up the entrants of finished tournaments. Best first.
pub(crate) fn season_table(results: &[Entrant]) -> Vec<SeasonRow> {
    let mut rows = HashMap::new();
    for entrant in results {
        let row = rows.entry(entrant.player).or_insert(SeasonRow {
            player: entrant.player,
            place: 1,
            points: 0,
            first_places: 0,
            wins: 0,
            played: 0,
        });
        row.points += entrant.points;
        row.first_places += u32::from(entrant.medal() == Some(1));
        row.wins += entrant.form.wins;
        row.played += u32::from(entrant.has_played());
    }
    let merit = |row: &SeasonRow| (row.points, row.first_places, row.wins);
    let mut table: Vec<_> = rows.into_values().collect();
    table.sort_by_key(|row| (Reverse((merit(row), row.played)), row.player.get()));
    for index in 1..table.len() {
        let above = table[index - 1];
        let is_shared = merit(&above) == merit(&table[index]);
        table[index].place = if is_shared { above.place } else { index + 1 };
    }
    table
}

impl Season {
    /// Medals are given when the season has ended, and only to those who have played in it.
    pub(crate) fn medal(&self, row: &SeasonRow) -> Option<usize> {
        (self.ended_at.is_some() && row.played > 0 && row.place <= 3).then_some(row.place)
    }
}
