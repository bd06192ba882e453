//! Games that belong together: a match, a run of rematches, or a tournament's round.

use serde::{Deserialize, Serialize};

use super::{Outcome, TournamentId};

/// Games between the same two seats, with colours in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// A match's number of games. A run of rematches has none.
    pub length: Option<u8>,
    /// How many came before this game.
    pub played: u16,
    /// The points from those, 2 for a win and 1 for a draw, by this game's [`crate::rules::Side::index`].
    pub points: [u16; 2],
}

impl Series {
    pub(crate) const MOST_GAMES: u8 = 20;
    /// The length of a match whose host names none.
    pub(crate) const USUAL_GAMES: u8 = 4;

    pub(crate) fn of(length: u8) -> Self {
        Self {
            length: Some(length),
            ..Self::default()
        }
    }

    /// With this game's result counted.
    pub(crate) fn after(mut self, outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(side)) => self.points[side.index()] += 2,
            Some(Outcome::Draw) => self.points = self.points.map(|points| points + 1),
            None => return self,
        }
        self.played += 1;
        self
    }

    pub(crate) fn has_games_left(self) -> bool {
        self.length
            .is_some_and(|length| self.played < length.into())
    }

    /// The series as the next game holds it. Past a match's last game, the score runs on.
    pub(crate) fn next(self, outcome: Option<Outcome>) -> Self {
        let mut next = self.after(outcome);
        next.points.reverse();
        next.length = next.length.filter(|_| next.has_games_left());
        next
    }
}

/// A game's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub tournament: TournamentId,
    pub round: u32,
}
