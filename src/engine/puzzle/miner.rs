//! Finds puzzles in the engine's own games.
//!
//! At each turn of a quick game the miner asks the rules what the opponent could force after each
//! move that was open. Searches are spent only on the combinations that are wanted, to make sure
//! that exactly one move wins at every step.
//!
//! Long combinations are rare in games. So where one is too easy to be wanted, the miner builds on it
//! as a composer would, by small [`edits`] of the position.

use std::collections::HashSet;

use super::forcing::{self, Quiet, forced_win, material};
use super::{Puzzle, edits, possible_ratings, quiet_replies, rating};
use crate::engine::score::WIN;
use crate::engine::{Budget, Engine, Report, Score};
use crate::rules::{Line, Move, Position, Variant};

/// Scores, in hundredths of a man. A move wins from the first, and a rival must stay under the
/// second: the gap keeps a move that nearly wins from being called wrong.
const WINNING: i32 = 100;
const NOT_WINNING: i32 = 35;
/// By how much a quick search must clear both. A close call seldom survives a deeper one.
const MARGIN: i32 = 5;

/// Nodes for a move of a game, for a first look at a combination, and for a second.
const PLAY_NODES: u64 = 300;
const GLANCE_NODES: u64 = 1_000;
const LOOK_NODES: u64 = 8_000;
/// How far the players misjudge moves, so that their games differ.
const NOISE: i32 = 30;
/// One position in so many is also tried with a quiet move, which costs ten times as much.
const QUIET_SHARE: u8 = 64;
/// How many edits of the shortest combination are tried since the last that made it better.
const PATIENCE: u32 = 600;
/// After so many edits the bystanders go back to their squares, so that the position stays natural.
const WANDERING: u32 = 200;
/// Ratings this close differ only in the number of first moves.
const ALIKE: u32 = 60;
/// The plies that a combination needs to be worth building on.
const PROMISING: usize = 5;
/// With fewer pieces, an extra man seldom speaks for itself.
const FEWEST_PIECES: usize = 7;
/// A game between people seldom has more.
const MOST_KINGS: usize = 4;
/// In a giveaway game, a solver who has more can seldom be rid of them within a solution.
const MOST_TO_GIVE: usize = 8;

/// What shows that a move wins, if it leads by force to a position that is won.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    /// A quick search prunes the very sacrifices that make a puzzle hard, so it is not asked.
    Rules,
    Search,
}

pub(crate) struct Miner {
    engine: Engine,
    random: fastrand::Rng,
    game: Line,
    /// Positions one move off the game that are still to be looked at.
    sidelines: Vec<Position>,
    /// Those that held a combination. Games begin alike, so most come up again and again.
    examined: HashSet<Position>,
}

impl Miner {
    pub(crate) fn new(engine: Engine, variant: Variant, seed: u64) -> Self {
        Self {
            engine,
            random: fastrand::Rng::with_seed(seed),
            game: Line::new(variant.start()),
            sidelines: Vec::new(),
            examined: HashSet::new(),
        }
    }

    /// Plays on until quick searches find a puzzle that is `wanted`. Each comes from a game of its
    /// own, since those of one game are much alike.
    pub(crate) fn next_candidate(&mut self, wanted: impl Fn(&Puzzle) -> bool) -> Puzzle {
        self.game.truncate(0);
        self.sidelines.clear();
        loop {
            match self.sidelines.pop() {
                None => self.play_on(),
                Some(sideline) => {
                    if let Some(puzzle) = self.examine(sideline, &wanted) {
                        return puzzle;
                    }
                }
            }
        }
    }

    /// Whether searches find that each of the solver's moves wins, and no other. The first move and
    /// its rivals get `nodes` each. The later steps are nearer the gain, and get a quarter.
    pub(crate) fn confirms(&mut self, puzzle: &Puzzle, nodes: u64) -> bool {
        self.engine.forget();
        self.is_sound(&puzzle.solution, nodes, Proof::Search)
    }

    pub(crate) fn rating(&mut self, solution: &Line) -> u32 {
        let (start, first) = (solution.start(), solution.moves()[0]);
        let budget = Budget {
            nodes: LOOK_NODES,
            ..Budget::default()
        };
        let mut blind_depths = 0;
        self.engine
            .search_afresh(&Line::new(start), &budget, |report| {
                if report.line[0] != first || !wins(start.variant(), report.score, 0) {
                    blind_depths = usize::from(report.depth);
                }
            });
        rating(solution, blind_depths)
    }

    fn play_on(&mut self) {
        let budget = Budget {
            nodes: PLAY_NODES,
            noise: NOISE,
            seed: self.random.u64(..),
            ..Budget::default()
        };
        let position = self.game.position();
        let is_fit =
            position.piece_count() >= FEWEST_PIECES && position.kings().len() <= MOST_KINGS;
        let report = self.engine.search(&self.game, &budget, |_| {});
        // A giveaway game is often won long before the end, which is where its puzzles are.
        let is_giveaway = position.variant().is_giveaway();
        let level =
            report.filter(|report| is_giveaway || report.score.hundredths().abs() < WINNING);
        match level.filter(|_| is_fit && self.game.verdict().is_none()) {
            Some(report) => {
                let moves = position.move_list();
                self.sidelines
                    .extend(moves.iter().map(|&mv| position.play(mv)));
                self.game.play(report.line[0]);
            }
            None => self.game.truncate(0),
        }
    }

    fn examine(&mut self, start: Position, wanted: &impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let quiet = match self.random.u8(..QUIET_SHARE) {
            0 => Quiet::One,
            _ => Quiet::None,
        };
        let solution = combination(start, quiet).filter(|_| self.examined.insert(start))?;
        let is_promising = solution.len() >= PROMISING && quiet_replies(&solution) == 0;
        if !is_promising && !may_be_wanted(&solution, wanted)
            || !self.is_sound(&solution, GLANCE_NODES, Proof::Rules)
        {
            return None;
        }
        let puzzle = self.judge(&solution, wanted);
        puzzle.or_else(|| is_promising.then(|| self.compose(solution, wanted))?)
    }

    /// Hill climbing: keeps each edit after which the combination is still sound, and is harder or
    /// overcomes one more man. Between those, bystanders may wander a little, to make room.
    fn compose(&mut self, mut best: Line, wanted: &impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let lead = |line: &Line| material(&line.start(), line.start().turn());
        let (mut current, mut tries) = (best.start(), 0);
        let mut searched = HashSet::new();
        // The longer a combination is already, the more it is worth trying.
        while tries < PATIENCE << (best.len() / 2 - 1) {
            tries += 1;
            if tries % WANDERING == 0 {
                current = best.start();
            }
            let edited = edits::random(&current, &mut self.random);
            let Some(next) = edited.and_then(|start| combination(start, Quiet::None)) else {
                continue;
            };
            let (old, new) = (rating(&best, 0), rating(&next, 0));
            let is_harder = new > old + ALIKE;
            let is_better = is_harder || lead(&next) < lead(&best) && new + ALIKE >= old;
            if is_better
                && searched.insert(next.start())
                && self.is_sound(&next, GLANCE_NODES, Proof::Rules)
            {
                (current, best, tries) = (next.start(), next, 0);
                if is_harder && let Some(puzzle) = self.judge(&best, wanted) {
                    return Some(puzzle);
                }
            } else if next.moves() == best.moves() && lead(&next) == lead(&best) {
                current = next.start();
            }
        }
        None
    }

    /// The puzzle, if it is wanted and bears a closer look.
    fn judge(&mut self, solution: &Line, wanted: &impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let puzzle = may_be_wanted(solution, wanted).then(|| Puzzle {
            rating: self.rating(solution),
            solution: solution.clone(),
        })?;
        (wanted(&puzzle) && self.is_sound(solution, LOOK_NODES, Proof::Rules)).then_some(puzzle)
    }

    /// Backwards, so that the later steps are in the table when the first is judged.
    fn is_sound(&mut self, solution: &Line, nodes: u64, proof: Proof) -> bool {
        let (positions, variant) = (solution.positions(), solution.variant());
        let margin = if proof == Proof::Rules { MARGIN } else { 0 };
        let is_forced = |ply: usize| ply < solution.len() && positions[ply].move_list().len() == 1;
        (0..solution.len()).step_by(2).rev().all(|ply| {
            let (position, mv) = (&positions[ply], solution.moves()[ply]);
            let nodes = if ply == 0 { nodes } else { nodes / 4 };
            let is_win = |best: Report| best.line[0] == mv && wins(variant, best.score, margin);
            let falls_short = |rival: Report| rival.score.hundredths() <= NOT_WINNING - margin;
            let is_proved = is_forced(ply + 1) && (proof == Proof::Rules || is_forced(ply));
            (is_proved || self.search(position, nodes, Vec::new()).is_some_and(is_win))
                && self
                    .search(position, nodes, vec![mv])
                    .is_none_or(falls_short)
        })
    }

    fn search(&mut self, position: &Position, nodes: u64, excluded: Vec<Move>) -> Option<Report> {
        let budget = Budget {
            nodes,
            excluded,
            ..Budget::default()
        };
        self.engine.search(&Line::new(*position), &budget, |_| {})
    }
}

/// The forced win of a solver who is not ahead, has a choice, and has nothing to capture.
fn combination(start: Position, quiet: Quiet) -> Option<Line> {
    let (solver, moves) = (start.turn(), start.move_list());
    let is_fit = match start.variant().is_giveaway() {
        true => start.pieces(solver).len() <= MOST_TO_GIVE,
        false => material(&start, solver) <= 0,
    };
    if moves.len() < 2 || moves[0].is_capture() || !is_fit {
        return None;
    }
    forced_win(start, quiet).filter(|line| line.len() >= 3)
}

/// Whether a search for its rating is worth making.
fn may_be_wanted(solution: &Line, wanted: &impl Fn(&Puzzle) -> bool) -> bool {
    possible_ratings(solution).any(|rating| {
        let solution = solution.clone();
        wanted(&Puzzle { rating, solution })
    })
}

fn wins(variant: Variant, score: Score, margin: i32) -> bool {
    let enough = match variant.is_giveaway() {
        // The end comes a ply after the solver's last move.
        true => WIN - (forcing::LONGEST as i32 + 1),
        false => WINNING + margin,
    };
    score.hundredths() >= enough
}
