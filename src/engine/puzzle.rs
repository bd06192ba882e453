//! Finds combinations in the engine's own games.
//!
//! At each turn of a game the miner asks what the opponent could do after each move that was open.
//! A position is a puzzle if, from level material, exactly one move wins at every step until the
//! gain is on the board. In a giveaway game material proves nothing, so a puzzle runs to the end.

use super::score::WIN;
use super::{Budget, Engine, Report, Score};
use crate::rules::{Line, Move, Position, Side, Variant};

/// Scores, in hundredths of a man. A move wins from the first, and a rival must stay under the
/// second: the gap keeps a move that nearly wins from being called wrong.
const WINNING: i32 = 100;
const NOT_WINNING: i32 = 35;

/// Nodes for a move of a game, for a first look at a position, and for a step of a solution.
const PLAY_NODES: u64 = 1_000;
const FILTER_NODES: u64 = 800;
const STEP_NODES: u64 = 8_000;
/// How far the players misjudge moves, so that their games differ.
const NOISE: i32 = 30;
const LONGEST_SOLUTION: usize = 13;
/// With fewer pieces, an extra man seldom speaks for itself.
const FEWEST_PIECES: usize = 8;
/// In a giveaway game, a solver who has more can seldom be rid of them within a solution.
const MOST_TO_GIVE: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub rating: u32,
    /// The solver moves first and last.
    pub solution: Line,
}

impl Puzzle {
    pub(crate) const EASIEST: u32 = 700;
    const HARDEST: u32 = 2299;

    /// Whether the first move is answered by a capture that was not already threatened.
    pub(crate) fn begins_with_sacrifice(&self) -> bool {
        let start = self.solution.start();
        let passed = Position::from_board(start.variant(), start.board().passed());
        let threats = passed.legal_moves();
        self.solution.moves().get(1).is_some_and(|reply| {
            reply.is_capture()
                && threats
                    .iter()
                    .all(|threat| threat.captured() != reply.captured())
        })
    }
}

pub(crate) struct Miner {
    engine: Engine,
    random: fastrand::Rng,
    game: Line,
    /// Positions one move off the game that are still to be looked at.
    sidelines: Vec<Position>,
}

impl Miner {
    pub(crate) fn new(engine: Engine, variant: Variant, seed: u64) -> Self {
        Self {
            engine,
            random: fastrand::Rng::with_seed(seed),
            game: Line::new(variant.start()),
            sidelines: Vec::new(),
        }
    }

    /// Plays on until quick searches find a puzzle.
    pub(crate) fn next_candidate(&mut self) -> Puzzle {
        loop {
            match self.sidelines.pop() {
                None => self.play_on(),
                Some(position) => {
                    if let Some(puzzle) = self.examine(position) {
                        return puzzle;
                    }
                }
            }
        }
    }

    /// Whether searches of `nodes` nodes find that each of the solver's moves wins, and no other.
    pub(crate) fn confirms(&mut self, puzzle: &Puzzle, nodes: u64) -> bool {
        self.engine.forget();
        let solution = &puzzle.solution;
        let steps = solution.positions().iter().zip(solution.moves()).step_by(2);
        steps.enumerate().all(|(step, (position, &mv))| {
            let is_forced = position.legal_moves().len() == 1;
            let is_last = 2 * step + 1 == solution.len();
            is_forced && !is_last
                || self
                    .only_win(position, nodes)
                    .is_some_and(|found| found.line[0] == mv)
        })
    }

    fn play_on(&mut self) {
        let budget = Budget {
            nodes: PLAY_NODES,
            noise: NOISE,
            seed: self.random.u64(..),
            ..Budget::default()
        };
        let position = self.game.position();
        let pieces = position.piece_count();
        let report = self.engine.search(&self.game, &budget, |_| {});
        // A giveaway game is often won long before the end, which is where its puzzles are.
        let is_giveaway = position.variant().is_giveaway();
        let level =
            report.filter(|report| is_giveaway || report.score.hundredths().abs() < WINNING);
        match level.filter(|_| pieces >= FEWEST_PIECES && self.game.verdict().is_none()) {
            Some(report) => {
                self.sidelines.extend(
                    position
                        .legal_moves()
                        .into_iter()
                        .map(|mv| position.play(mv)),
                );
                self.game
                    .push(report.line[0])
                    .expect("a search gives legal moves");
            }
            None => self.game.truncate(0),
        }
    }

    fn examine(&mut self, start: Position) -> Option<Puzzle> {
        let (solver, moves) = (start.turn(), start.legal_moves());
        let is_fit = match start.variant().is_giveaway() {
            true => start.pieces(solver).len() <= MOST_TO_GIVE,
            false => material(&start, solver) <= 0,
        };
        if moves.len() < 2 || moves[0].is_capture() || !is_fit {
            return None;
        }
        self.only_win(&start, FILTER_NODES)?;
        let mut solution = Line::new(start);
        loop {
            let mv = self.only_win(&solution.position(), STEP_NODES)?.line[0];
            solution.push(mv).ok()?;
            let after = solution.position();
            if is_solved(&after, solver) {
                break;
            }
            if solution.len() >= LONGEST_SOLUTION {
                return None;
            }
            solution
                .push(self.search(&after, STEP_NODES, Vec::new())?.line[0])
                .ok()?;
        }
        (solution.len() >= 3).then(|| Puzzle {
            rating: self.rating(&solution),
            solution,
        })
    }

    /// The search that found the position's one winning move, if it has exactly one.
    fn only_win(&mut self, position: &Position, nodes: u64) -> Option<Report> {
        let best = self.search(position, nodes, Vec::new())?;
        if !wins(position.variant(), best.score) {
            return None;
        }
        let rival = self.search(position, nodes, vec![best.line[0]]);
        rival
            .is_none_or(|rival| rival.score.hundredths() <= NOT_WINNING)
            .then_some(best)
    }

    fn search(&mut self, position: &Position, nodes: u64, excluded: Vec<Move>) -> Option<Report> {
        let budget = Budget {
            nodes,
            excluded,
            ..Budget::default()
        };
        self.engine.search(&Line::new(*position), &budget, |_| {})
    }

    /// An estimate from what makes a combination hard to see: its length, the depth at which a
    /// fresh search first finds the win, its quiet moves, the pieces given up, and the choice.
    fn rating(&mut self, solution: &Line) -> u32 {
        let (start, moves) = (solution.start(), solution.moves());
        let budget = Budget {
            nodes: STEP_NODES,
            ..Budget::default()
        };
        let mut blind_depths = 0;
        self.engine
            .search_afresh(&Line::new(start), &budget, |report| {
                if report.line[0] != moves[0] || !wins(start.variant(), report.score) {
                    blind_depths = usize::from(report.depth);
                }
            });
        let replies = || moves.iter().skip(1).step_by(2);
        let quiet = replies().filter(|reply| !reply.is_capture()).count();
        let given: usize = replies().map(|reply| reply.captured().len()).sum();
        let points = 200 * (replies().count() - 1)
            + 45 * blind_depths.min(10)
            + 80 * quiet
            + 70 * given.saturating_sub(1)
            + 12 * (start.legal_moves().len() - 2);
        (Puzzle::EASIEST + points as u32).min(Puzzle::HARDEST)
    }
}

fn wins(variant: Variant, score: Score) -> bool {
    // In a giveaway game the end comes a ply after the solver's last move.
    let soon = WIN - (LONGEST_SOLUTION as i32 + 1);
    score.hundredths() >= if variant.is_giveaway() { soon } else { WINNING }
}

/// Whether a solution may end here, after a move of the solver's.
fn is_solved(position: &Position, solver: Side) -> bool {
    let replies = position.legal_moves();
    match position.variant().is_giveaway() {
        true => replies
            .iter()
            .all(|&reply| position.play(reply).move_list().is_empty()),
        false => settled_material(position, solver) > 0 || replies.is_empty(),
    }
}

/// `side`'s lead, in men. A flying king counts as three, a short one as one.
fn material(position: &Position, side: Side) -> i32 {
    let bonus = if position.variant().kings_fly() { 2 } else { 0 };
    let worth = |side| {
        let pieces = position.pieces(side);
        (pieces.len() + bonus * (pieces & position.kings()).len()) as i32
    };
    worth(side) - worth(!side)
}

/// `side`'s lead if it stands now and still stands after any captures that are due.
fn settled_material(position: &Position, side: Side) -> i32 {
    material(position, side).min(after_captures(position, side))
}

fn after_captures(position: &Position, side: Side) -> i32 {
    let captures = position
        .legal_moves()
        .into_iter()
        .filter(|mv| mv.is_capture());
    let leads = captures.map(|mv| after_captures(&position.play(mv), side));
    let best = if position.turn() == side {
        leads.max()
    } else {
        leads.min()
    };
    best.unwrap_or_else(|| material(position, side))
}
