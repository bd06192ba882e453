//! Games of a network against itself, turned into positions to learn from.

use super::Plan;
use super::sample::Sample;
use crate::engine::search::{Evaluator, Pruning, Searcher};
use crate::engine::{Budget, Outcome};
use crate::rules::{Line, Variant, Verdict};

/// Small enough to stay in the processor's cache.
const TABLE_BYTES: usize = 128 << 10;
/// One move in this many is random, so that the network also meets what good play avoids.
const RANDOM_MOVE_ODDS: u32 = 40;
/// By how much a move may be overrated, so that games seldom repeat: in the opening, and after it.
const OPENING_NOISE: i32 = 40;
const NOISE: i32 = 4;
/// The share of a target that comes from the next position's, and not from its own search.
const LAMBDA: f32 = 0.7;
/// Most games stop once a side is this far ahead.
const RESIGN_SCORE: i32 = 170;
/// Once half the pieces are gone, most games stop at one move in this many. Endings are long, and
/// would otherwise give most of the samples, though few games are decided in them.
const ENDING_MOVES: u32 = 8;
/// The same for a network that is new to the variant, and cannot judge its endings yet.
const UNKNOWN_ENDING_MOVES: u32 = 40;
/// After this many plies of kings' moves the score depends on a count that the network cannot see.
const IDLE_PLIES: usize = 8;
/// Some variants have no such count, so a game stops after this many.
const MOST_IDLE_PLIES: usize = 80;

/// How a ply of a game was chosen.
enum Ply {
    Forced,
    Searched {
        expectation: f32,
        is_sample: bool,
        is_random: bool,
    },
}

pub(super) struct SelfPlay<'a> {
    plan: Plan,
    evaluator: Evaluator<'a>,
    searcher: Searcher,
    budget: Budget,
    random: fastrand::Rng,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn new(evaluator: Evaluator<'a>, plan: Plan, seed: u64) -> Self {
        Self {
            plan,
            evaluator,
            searcher: Searcher::new(TABLE_BYTES, Pruning::Full),
            budget: Budget {
                nodes: plan.nodes,
                noise: NOISE,
                ..Budget::default()
            },
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// Plays a game, and adds its samples. A target is a blend of the position's own search and
    /// those that followed it, each later one counting less: TD(λ).
    pub(super) fn play(&mut self, samples: &mut Vec<Sample>) {
        let mut game = self.opening(self.plan.variant);
        self.budget.seed = self.random.u64(..);
        let mut plies = Vec::new();
        let mut target = self.play_out(&mut game, &mut plies);
        let positions = game.positions().iter().rev().skip(1);
        for (ply, position) in plies.iter().rev().zip(positions) {
            target = 1.0 - target;
            if let &Ply::Searched {
                expectation,
                is_sample,
                is_random,
            } = ply
            {
                let trust = if is_random { 0.0 } else { LAMBDA };
                target = trust * target + (1.0 - trust) * expectation;
                if is_sample {
                    samples.push(Sample::new(position.board(), target));
                }
            }
        }
    }

    /// Two random moves and then some hasty ones, which leave most games varied but still level.
    fn opening(&mut self, variant: Variant) -> Line {
        let mut game = Line::new(variant.start());
        (0..2).for_each(|_| self.play_at_random(&mut game));
        let budget = Budget {
            depth: 1,
            noise: OPENING_NOISE,
            seed: self.random.u64(..),
            ..Budget::default()
        };
        for _ in 0..self.random.usize(..=variant.men()) {
            match (self.searcher).run(self.evaluator, &game, &budget, &mut |_| {}) {
                Some(found) => game.play(found.line[0]),
                None => break,
            }
        }
        game
    }

    /// Gives the share of the point for the side to move at the end.
    fn play_out(&mut self, game: &mut Line, plies: &mut Vec<Ply>) -> f32 {
        let to_the_end = self.random.u8(..16) == 0;
        let ending_moves = self
            .plan
            .from
            .map_or(ENDING_MOVES, |_| UNKNOWN_ENDING_MOVES);
        loop {
            let position = game.position();
            match game.verdict() {
                Some(Verdict::Draw(_)) => return 0.5,
                Some(Verdict::Win { winner, .. }) => return f32::from(winner == position.turn()),
                None => {}
            }
            match (self.evaluator.endgames).and_then(|endgames| endgames.probe(&position)) {
                Some(Outcome::Draw) if !to_the_end => return 0.5,
                Some(Outcome::Win { .. }) if !to_the_end => return 1.0,
                Some(Outcome::Loss { .. }) if !to_the_end => return 0.0,
                _ => {}
            }
            let moves = position.move_list();
            if let [forced] = moves[..] {
                plies.push(Ply::Forced);
                game.play(forced);
                continue;
            }
            let found = (self
                .searcher
                .run(self.evaluator, game, &self.budget, &mut |_| {}))
            .expect("a game with no verdict has a move");
            let (lead, idle) = (found.score.0.abs(), game.draw_counts().reversible_plies());
            let is_ending = position.piece_count() <= game.variant().men();
            let may_stop =
                lead >= RESIGN_SCORE || is_ending && self.random.u32(..ending_moves) == 0;
            if may_stop && !to_the_end
                || idle > 2 * IDLE_PLIES && lead < 10
                || idle > MOST_IDLE_PLIES
            {
                return found.score.expectation();
            }
            let is_random = self.random.u32(..RANDOM_MOVE_ODDS) == 0;
            plies.push(Ply::Searched {
                expectation: found.score.expectation(),
                is_sample: !moves[0].is_capture() && idle <= IDLE_PLIES,
                is_random,
            });
            match is_random {
                true => self.play_at_random(game),
                false => game.play(found.line[0]),
            }
        }
    }

    /// Of three random moves, one that offers no capture if it can: gifts would end most games early.
    fn play_at_random(&mut self, game: &mut Line) {
        let position = game.position();
        let moves = position.legal_moves();
        let mut draws = (0..3).filter_map(|_| self.random.choice(&moves).copied());
        let offers =
            |mv| (position.play(mv).move_list().first()).is_some_and(|reply| reply.is_capture());
        let first = draws.next();
        let safe = first.into_iter().chain(draws).find(|&mv| !offers(mv));
        if let Some(mv) = safe.or(first) {
            game.play(mv);
        }
    }
}
