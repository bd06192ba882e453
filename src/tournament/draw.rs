//! Working out a tournament's next step. This is the slow half of a step, and it changes nothing.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use super::model::BREAK;
use super::swiss::Candidate;
use super::{Correction, Format, Past, Phase, Tournament, arena, berger, swiss};
use crate::game::{Moment, PlayerId};

/// After an outage, a live tournament that is later than this is cancelled: nobody waits for it.
const LATEST_START: Duration = Duration::from_hours(3);

/// Why an entrant cannot be given a game just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    /// The bot cannot write to them.
    Unreachable,
    /// The tournament has a live clock, and they are playing another live game.
    InAnotherGame,
}

pub(super) type Absences = HashMap<PlayerId, Absence>;

/// A tournament's next step, as it was worked out at one moment.
#[derive(Clone, Debug)]
pub(crate) struct Draw {
    pub at: Moment,
    pub(super) basis: Basis,
    pub(super) step: Step,
}

/// What a draw depends on. It is applied only if this is still the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Basis {
    format: Format,
    round: u32,
    is_quiet: bool,
    is_paused: bool,
    corrections: Vec<Correction>,
    entrants: usize,
    /// Those who can be paired, best first, each with their index among the entrants.
    field: Vec<(usize, PlayerId)>,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    /// Nobody is to be paired yet.
    Wait,
    Pair {
        /// Indices of entrants, the first mover first. An entrant alone has a bye.
        pairs: Vec<(usize, Option<usize>)>,
        /// The last round that can be reached, if that is before the announced one.
        cut_short_at: Option<u32>,
    },
    /// With each entrant's final place.
    Finish(Vec<usize>),
}

impl Tournament {
    /// The players whose [`Absence`] matters to the next step: all who are neither withdrawn nor
    /// playing one of this tournament's games.
    pub(crate) fn idle_players(&self) -> Vec<PlayerId> {
        let idle = self.idle().into_iter();
        idle.map(|entrant| self.player(entrant)).collect()
    }

    fn idle(&self) -> Vec<usize> {
        let mut is_idle: Vec<_> = self.entrants.iter().map(|one| !one.withdrawn).collect();
        let playing = self.running().filter(|pairing| pairing.game.is_some());
        for entrant in playing.flat_map(|pairing| pairing.entrants()) {
            is_idle[entrant] = false;
        }
        (0..is_idle.len()).filter(|&at| is_idle[at]).collect()
    }

    /// Whether [`Self::draw`] will read the [`Past`] that it is given. An arena's pairing does not.
    pub(crate) fn draw_needs_the_past(&self, now: Moment) -> bool {
        self.running().next().is_none()
            && (self.plan.format != Format::Arena || self.is_due_to_end(now))
    }

    /// Whether no further round may be paired.
    pub(crate) fn is_due_to_end(&self, now: Moment) -> bool {
        self.state.phase == Phase::Running
            && match self.plan.format {
                Format::Arena => self.state.ends_at.is_some_and(|end| end <= now),
                _ => self.state.round >= self.state.rounds,
            }
    }

    /// Works out the step that is due. A Swiss round is a search, which can take a while.
    pub(crate) fn draw(mut self, absences: &Absences, past: &Past, at: Moment) -> Draw {
        self.begin_if_open(absences, at);
        let basis = self.basis(absences, at);
        let field: Vec<_> = basis.field.iter().map(|&(entrant, _)| entrant).collect();
        let step = match self.plan.format {
            _ if self.is_over() => Step::Wait,
            Format::Arena if !self.is_due_to_end(at) => self.pair_the_free(&field, absences),
            _ if !basis.is_quiet => Step::Wait,
            _ if self.is_due_to_end(at) => self.finish(past),
            _ if basis.is_paused => Step::Wait,
            Format::Team => Step::Pair {
                pairs: self.pair_the_teams(),
                cut_short_at: None,
            },
            Format::RoundRobin => Step::Pair {
                pairs: berger::pairs(self.entrants.len(), self.state.round as usize),
                cut_short_at: None,
            },
            _ => (self.pair_by_score(&field, past)).unwrap_or_else(|| self.finish(past)),
        };
        Draw { at, basis, step }
    }

    pub(super) fn basis(&self, absences: &Absences, now: Moment) -> Basis {
        let mut field = self.idle();
        field.retain(|&entrant| {
            let absence = absences.get(&self.player(entrant));
            match self.plan.format {
                Format::Arena => {
                    absence.is_none() && self.entrants[entrant].free_since + BREAK <= now
                }
                // Somebody who is in another game is paired, and their game waits for them.
                _ => absence != Some(&Absence::Unreachable),
            }
        });
        field.sort_by_key(|&at| Reverse((self.entrants[at].points, self.entrants[at].rating)));
        Basis {
            format: self.plan.format,
            round: self.state.round,
            is_quiet: self.running().next().is_none(),
            is_paused: self.state.is_paused(now),
            corrections: self.state.corrections.clone(),
            entrants: self.entrants.len(),
            field: field.into_iter().map(|at| (at, self.player(at))).collect(),
        }
    }

    fn pair_the_free(&self, field: &[usize], absences: &Absences) -> Step {
        let present = (0..self.entrants.len()).filter(|&at| self.can_be_paired(at, absences));
        let candidates = self.candidates(field, |entrant| {
            Vec::from_iter(self.entrants[entrant].form.last_opponent)
        });
        match arena::pairs(&candidates, present.count() == 2) {
            pairs if pairs.is_empty() => Step::Wait,
            pairs => Step::Pair {
                pairs: as_entrants(field, pairs),
                cut_short_at: None,
            },
        }
    }

    fn pair_by_score(&self, field: &[usize], past: &Past) -> Option<Step> {
        if field.len() < 2 {
            return None;
        }
        let histories = past.by_entrant(self.entrants.len());
        let mut candidates = self.candidates(field, |entrant| {
            let history = histories[entrant].iter();
            history
                .filter_map(|pairing| pairing.opponent_of(entrant))
                .collect()
        });
        for (candidate, &entrant) in candidates.iter_mut().zip(field) {
            candidate.had_free_win = histories[entrant].iter().any(|pairing| {
                let result = pairing.score.zip(pairing.seat_of(entrant));
                result.is_some_and(|(score, seat)| !score.played && score.points[seat] == 2)
            });
        }
        let (played, rounds) = (self.state.round, self.state.rounds);
        let round = swiss::pair(&candidates, (rounds - played) as usize)?;
        let last_round = played + round.rounds_possible as u32;
        Some(Step::Pair {
            pairs: as_entrants(field, round.pairs),
            cut_short_at: (last_round < rounds).then_some(last_round),
        })
    }

    /// `met` gives the entrants whom an entrant is not to meet again.
    fn candidates(&self, field: &[usize], met: impl Fn(usize) -> Vec<usize>) -> Vec<Candidate> {
        let in_field: HashMap<_, _> = field.iter().zip(0..).collect();
        let candidate = |&entrant: &usize| Candidate {
            seed: entrant,
            points: self.entrants[entrant].points,
            met: (met(entrant).iter())
                .filter_map(|other| in_field.get(other).copied())
                .collect(),
            colours: self.entrants[entrant].form.colours,
            had_free_win: false,
        };
        field.iter().map(candidate).collect()
    }

    fn finish(&self, past: &Past) -> Step {
        Step::Finish(self.places(past))
    }

    pub(super) fn can_be_paired(&self, entrant: usize, absences: &Absences) -> bool {
        !self.entrants[entrant].withdrawn
            && absences.get(&self.player(entrant)) != Some(&Absence::Unreachable)
    }

    /// Closes the entry list and sets the length, or cancels a tournament that cannot start.
    pub(super) fn begin_if_open(&mut self, absences: &Absences, now: Moment) {
        if self.state.phase != Phase::Open {
            return;
        }
        let is_reachable = |player| absences.get(&player) != Some(&Absence::Unreachable);
        let field = (self.entrants.iter().filter(|one| is_reachable(one.player))).count();
        let is_stale = |start| self.plan.is_live() && now.since(start) > LATEST_START;
        if field < 2 || self.plan.starts_at.is_none_or(is_stale) {
            return self.close(Phase::Cancelled);
        }
        self.state.phase = Phase::Running;
        if !self.is_team_match() {
            self.entrants.sort_by_key(|one| Reverse(one.rating));
        }
        let all_play_all = berger::rounds(field) as u32;
        match self.plan.format {
            Format::RoundRobin => {
                self.entrants.retain(|one| is_reachable(one.player));
                self.state.rounds = all_play_all;
            }
            Format::Team => self.seat_the_teams(is_reachable),
            Format::Swiss => {
                let enough_for_a_winner = field.next_power_of_two().ilog2() + 1;
                let usual = enough_for_a_winner.min(all_play_all);
                self.state.rounds = self.plan.length.map_or(usual, u32::from);
            }
            Format::Arena => {
                let length = Duration::from_mins(self.plan.arena_minutes().into());
                self.state.ends_at = Some(now + length);
            }
        }
    }
}

/// Turns indices in `field` into indices among the entrants.
fn as_entrants(field: &[usize], pairs: Vec<(usize, Option<usize>)>) -> Vec<(usize, Option<usize>)> {
    let pairs = pairs.into_iter();
    pairs
        .map(|(first, second)| (field[first], second.map(|second| field[second])))
        .collect()
}
