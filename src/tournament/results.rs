//! Adding a result to the totals of its two entrants.

use super::model::BREAK;
use super::{Entrant, Format, News, Pairing, Phase, Score, Tournament};
use crate::game::{GameId, Moment, PlayerId};

/// How many of an entrant's latest results are kept for an arena's crosstable.
const RECENT: usize = 10;

impl Entrant {
    /// Adds a scored pairing to the totals. `seat` is 0 if they moved first in it, and otherwise 1.
    pub(crate) fn count(&mut self, pairing: &Pairing, seat: usize) {
        let Some(mut score) = pairing.score else {
            return;
        };
        score.points.rotate_left(seat);
        self.points += u32::from(score.points[0]);
        let form = &mut self.form;
        if let Some(opponent) = [pairing.second, Some(pairing.first)][seat] {
            form.wins += u32::from(score.points[0] == 2);
            form.last_opponent = Some(opponent);
        }
        if score.played {
            form.colours.add(seat == 0);
        }
        form.last_game = pairing.game.or(form.last_game);
        form.recent.push(score);
        form.recent
            .drain(..form.recent.len().saturating_sub(RECENT));
    }
}

impl Tournament {
    /// The index in [`Self::pairings`] of the pairing whose running game this is.
    pub(crate) fn pairing_of(&self, game: GameId) -> Option<usize> {
        let is_it = |pairing: &Pairing| pairing.game == Some(game) && pairing.score.is_none();
        let index = self.pairings.iter().position(is_it);
        index.filter(|_| self.state.phase == Phase::Running)
    }

    /// Lets a pairing go on with its second game.
    pub(crate) fn play_on(&mut self, index: usize, next: GameId) {
        let pairing = &mut self.pairings[index];
        pairing.earlier_game = pairing.game.replace(next);
    }

    /// Notes that a player has moved in a game that was then forfeited.
    pub(crate) fn note_move(&mut self, player: PlayerId) {
        if let Some(entrant) = self.entrant(player) {
            self.entrants[entrant].form.has_moved = true;
        }
    }

    /// Takes the result of a pairing's games. A `no_show` is withdrawn, so that nobody else has to
    /// wait for their clock to run out.
    pub(crate) fn record(
        &mut self,
        index: usize,
        score: Score,
        no_show: Option<PlayerId>,
        now: Moment,
    ) {
        self.score(index, score);
        for entrant in self.pairings[index].entrants() {
            self.entrants[entrant].free_since = now;
            if Some(self.player(entrant)) == no_show && !self.entrants[entrant].withdrawn {
                self.entrants[entrant].withdrawn = true;
                self.tell(entrant, News::NoShow);
            }
        }
        let (is_quiet, rested) = (self.running().next().is_none(), now + BREAK);
        if is_quiet && self.is_due_to_end(now) {
            self.make_due();
        } else if self.plan.format == Format::Arena {
            self.state.due = Some(self.state.due.unwrap_or(rested).min(rested));
        } else if is_quiet {
            self.state.due = Some(rested);
        }
    }

    pub(super) fn score(&mut self, index: usize, score: Score) {
        self.pairings[index].score = Some(score);
        let pairing = self.pairings[index];
        for (seat, entrant) in pairing.entrants().enumerate() {
            self.entrants[entrant].count(&pairing, seat);
        }
    }
}
