//! The table: points, and the tie-breaks of each format.

use std::cmp::Reverse;

use super::{Format, Pairing, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TieBreak {
    /// The sum of the opponents' points, without the highest and the lowest. A round with no
    /// opponent counts as one with no points.
    MedianSolkoff,
    /// The same, without the lowest only.
    ShortSolkoff,
    Wins,
    /// The points won against those who are level on points and wins.
    Direct,
    /// The sum of each opponent's points, times the points won against them.
    SonnebornBerger,
}

impl Format {
    /// In the order in which they apply.
    pub(crate) fn tie_breaks(self) -> &'static [TieBreak] {
        match self {
            Self::RoundRobin => &[TieBreak::Wins, TieBreak::Direct, TieBreak::SonnebornBerger],
            Self::Swiss => &[
                TieBreak::MedianSolkoff,
                TieBreak::ShortSolkoff,
                TieBreak::Wins,
            ],
            Self::Arena => &[TieBreak::Wins, TieBreak::SonnebornBerger],
            Self::Team => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub entrant: usize,
    /// From 1. Entrants who are level on points and on every tie-break share it.
    pub place: usize,
    pub points: u32,
    /// In the order of [`Format::tie_breaks`].
    pub tie_breaks: Vec<u64>,
}

/// What the tie-breaks need to know of a tournament's past games.
#[derive(Clone, Debug)]
pub(crate) enum Past {
    /// All the pairings of a round-robin or a Swiss, oldest first. There are 1,920 at most.
    Pairings(Vec<Pairing>),
    /// An arena may have any number of games, so it gives only each entrant's Sonneborn–Berger score.
    SonnebornBerger(Vec<u64>),
}

impl Past {
    /// Each entrant's pairings, oldest first. They are empty for an arena.
    pub(crate) fn by_entrant(&self, entrants: usize) -> Vec<Vec<&Pairing>> {
        let mut histories = vec![Vec::new(); entrants];
        if let Self::Pairings(pairings) = self {
            for pairing in pairings {
                for entrant in pairing.entrants() {
                    histories[entrant].push(pairing);
                }
            }
        }
        histories
    }
}

impl Tournament {
    /// Each entrant's place in the standings.
    pub(crate) fn places(&self, past: &Past) -> Vec<usize> {
        if self.is_team_match() {
            return self.team_places();
        }
        let mut places = vec![0; self.entrants.len()];
        for row in self.standings(past) {
            places[row.entrant] = row.place;
        }
        places
    }

    pub(crate) fn set_places(&mut self, places: Vec<usize>) {
        for (entrant, place) in self.entrants.iter_mut().zip(places) {
            entrant.place = Some(place);
        }
    }

    /// Best first.
    pub(crate) fn standings(&self, past: &Past) -> Vec<Standing> {
        let histories = past.by_entrant(self.entrants.len());
        // Each opponent, with the points won against them.
        let against = |entrant: usize| {
            histories[entrant].iter().filter_map(move |pairing| {
                let won = pairing.score?.points[pairing.seat_of(entrant)?];
                Some((pairing.opponent_of(entrant)?, u64::from(won)))
            })
        };
        let points = |entrant: usize| u64::from(self.entrants[entrant].points);
        let wins = |entrant: usize| u64::from(self.entrants[entrant].form.wins);
        let solkoff = |entrant, highest_cut: usize| {
            let mut theirs: Vec<_> = against(entrant)
                .map(|(opponent, _)| points(opponent))
                .collect();
            theirs.resize(theirs.len().max(self.state.round as usize), 0);
            theirs.sort_unstable();
            theirs.iter().skip(1).rev().skip(highest_cut).sum()
        };
        let value = |entrant: usize, tie_break| -> u64 {
            let is_level =
                |other: usize| (points(other), wins(other)) == (points(entrant), wins(entrant));
            match (tie_break, past) {
                (TieBreak::MedianSolkoff, _) => solkoff(entrant, 1),
                (TieBreak::ShortSolkoff, _) => solkoff(entrant, 0),
                (TieBreak::Wins, _) => wins(entrant),
                (TieBreak::Direct, _) => against(entrant)
                    .filter(|&(other, _)| is_level(other))
                    .map(|(_, won)| won)
                    .sum(),
                (TieBreak::SonnebornBerger, Past::SonnebornBerger(scores)) => scores[entrant],
                (TieBreak::SonnebornBerger, Past::Pairings(_)) => against(entrant)
                    .map(|(other, won)| points(other) * won)
                    .sum(),
            }
        };
        let standing = |entrant| {
            let tie_breaks = self.plan.format.tie_breaks().iter();
            let tie_breaks = tie_breaks
                .map(|&tie_break| value(entrant, tie_break))
                .collect();
            Standing {
                entrant,
                place: 1,
                points: self.entrants[entrant].points,
                tie_breaks,
            }
        };
        let mut table: Vec<_> = (0..self.entrants.len()).map(standing).collect();
        table.sort_by_cached_key(|row| Reverse((row.points, row.tie_breaks.clone())));
        for index in 1..table.len() {
            let (above, row) = (&table[index - 1], &table[index]);
            let is_shared = (above.points, &above.tie_breaks) == (row.points, &row.tie_breaks);
            table[index].place = if is_shared { above.place } else { index + 1 };
        }
        table
    }
}
