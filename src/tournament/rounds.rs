//! Applying a [`Draw`]: a new round, the games that can begin, and the end.

use std::time::Duration;

use super::draw::{Absences, Step};
use super::model::BREAK;
use super::{Absence, Draw, Format, News, Pairing, Phase, Score, Tournament};
use crate::game::Moment;

/// How long a round's game waits for a player who is in another live game.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_mins(10);
/// How often such a player is checked on.
const CHECK_EVERY: Duration = Duration::from_secs(5);

impl Tournament {
    pub(crate) fn is_due(&self, now: Moment) -> bool {
        self.state.due.is_some_and(|due| due <= now)
    }

    /// Takes the step that was drawn. Gives the indices in [`Self::pairings`] of the pairings whose
    /// games the caller must now start.
    ///
    /// Gives `None` if the tournament has changed too much since the draw. It must then not be
    /// stored, and needs a new draw.
    pub(crate) fn advance(&mut self, draw: Draw, absences: &Absences) -> Option<Vec<usize>> {
        let now = draw.at;
        if !self.is_due(now) {
            return None;
        }
        self.begin_if_open(absences, now);
        if self.is_over() {
            return Some(Vec::new());
        }
        if self.basis(absences, now) != draw.basis {
            return None;
        }
        let known_pairings = self.pairings.len();
        match draw.step {
            Step::Wait => {}
            Step::Pair {
                pairs,
                cut_short_at,
            } => {
                self.state.cut_short_at = cut_short_at;
                self.add_round(pairs, now);
            }
            Step::Finish(places) => {
                self.set_places(places);
                let round = self.state.round;
                self.state.cut_short_at = (round < self.state.rounds).then_some(round);
                self.close(Phase::Finished);
                return Some(Vec::new());
            }
        }
        let ready: Vec<_> = (0..self.pairings.len())
            .filter(|&index| {
                self.pairings[index].is_waiting()
                    && self.is_ready(index, index >= known_pairings, absences, now)
            })
            .collect();
        self.state.due = self.next_due(ready.len(), absences, now);
        Some(ready)
    }

    fn add_round(&mut self, pairs: Vec<(usize, Option<usize>)>, now: Moment) {
        let state = &mut self.state;
        (state.round, state.paired_at) = (state.round + 1, now);
        for (first, second) in pairs {
            self.pairings.push(Pairing {
                number: state.pairings_made,
                round: state.round,
                first,
                second,
                game: None,
                earlier_game: None,
                score: None,
            });
            state.pairings_made += 1;
        }
    }

    /// Whether a waiting pairing's game can begin. If it never will, the pairing is scored.
    fn is_ready(&mut self, index: usize, is_new: bool, absences: &Absences, now: Moment) -> bool {
        let pairing = self.pairings[index];
        let Some(second) = pairing.second else {
            // Everybody sits out once in a round-robin, so there a bye earns nothing.
            let points = 2 * u8::from(self.plan.format != Format::RoundRobin);
            self.score_unplayed(index, [points, 0], [false; 2]);
            return false;
        };
        let pair = [pairing.first, second];
        let present = pair.map(|entrant| self.can_be_paired(entrant, absences));
        let busy = pair.map(|at| absences.get(&self.player(at)) == Some(&Absence::InAnotherGame));
        if present != [true; 2] {
            self.score_unplayed(index, present.map(|is| 2 * u8::from(is)), [false; 2]);
        } else if busy == [false; 2] {
            return true;
        } else if now.since(self.state.paired_at) >= LONGEST_WAIT {
            self.score_unplayed(index, busy.map(|is| 2 * u8::from(!is)), busy);
        } else if is_new {
            for (entrant, for_them) in pair.into_iter().zip(busy) {
                self.tell(entrant, News::GameWaits { for_them });
            }
        }
        false
    }

    /// Scores a pairing that gets no game, and tells its entrants why no board has come.
    fn score_unplayed(&mut self, index: usize, points: [u8; 2], missed: [bool; 2]) {
        self.score(index, Score::unplayed(points));
        for (seat, entrant) in self.pairings[index].entrants().enumerate() {
            let points = points[seat];
            match missed[seat] {
                true => self.tell(entrant, News::MissedRound),
                false if self.entrants[entrant].withdrawn => {}
                false => self.tell(entrant, News::FreeRound { points }),
            }
        }
    }

    /// `starting` is how many of the waiting pairings are about to get their games.
    fn next_due(&self, starting: usize, absences: &Absences, now: Moment) -> Option<Moment> {
        let is_quiet = self.running().next().is_none();
        let check = now + CHECK_EVERY;
        if self.plan.format == Format::Arena && !self.is_due_to_end(now) {
            let is_anybody_busy = absences.values().any(|&why| why == Absence::InAnotherGame);
            let rested = self.entrants.iter().map(|one| one.free_since + BREAK);
            (rested.filter(|&rested| rested > now))
                .chain(self.state.ends_at)
                .chain(is_anybody_busy.then_some(check))
                .min()
        } else if is_quiet && self.state.is_paused(now) && !self.is_due_to_end(now) {
            self.state.paused_until
        } else if is_quiet {
            // The round had nothing but byes and forfeits left, so the next step follows at once.
            Some(Moment::default())
        } else {
            let waiting = self.running().filter(|pairing| pairing.is_waiting());
            (waiting.count() > starting).then_some(check)
        }
    }
}
