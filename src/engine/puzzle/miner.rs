//! Finds puzzles in the engine's own games.
//!
//! At each turn of a quick game the miner asks the rules what the opponent could force after each
//! move that was open. Searches are spent only on the combinations that are wanted, to make sure
//! that exactly one move wins at every step.
//!
//! Long combinations are rare in games, but lie close to shorter ones. So where one is too easy to be
//! wanted, the miner shifts a piece by a square, as a composer would, for as long as it grows harder.

use super::forcing::{self, Opening, forced_win, material};
use super::{Puzzle, possible_ratings, rating};
use crate::engine::score::WIN;
use crate::engine::{Budget, Engine, Report, Score};
use crate::rules::{Line, Move, Position, Square, Variant};

/// Scores, in hundredths of a man. A move wins from the first, and a rival must stay under the
/// second: the gap keeps a move that nearly wins from being called wrong.
const WINNING: i32 = 100;
const NOT_WINNING: i32 = 35;
/// By how much a quick search must clear both. A close call seldom survives a deeper one.
const MARGIN: i32 = 15;

/// Nodes for a move of a game, for a first look at a combination, and for a second.
const PLAY_NODES: u64 = 300;
const GLANCE_NODES: u64 = 1_000;
const LOOK_NODES: u64 = 8_000;
/// How far the players misjudge moves, so that their games differ.
const NOISE: i32 = 30;
/// One position in so many is also tried for a quiet first move, which costs ten times as much.
const QUIET_SHARE: u8 = 16;
/// After more shifts than this, a position no longer looks like one from a game.
const MOST_SHIFTS: u8 = 4;
/// The plies that a combination needs to be worth shifting.
const PROMISING: usize = 5;
/// With fewer pieces, an extra man seldom speaks for itself.
const FEWEST_PIECES: usize = 7;
/// In a giveaway game, a solver who has more can seldom be rid of them within a solution.
const MOST_TO_GIVE: usize = 8;

/// A position near the game.
struct Sideline {
    position: Position,
    shifts: u8,
    /// The rating that it had before its last shift.
    to_beat: u32,
}

pub(crate) struct Miner {
    engine: Engine,
    random: fastrand::Rng,
    game: Line,
    /// Those that are still to be looked at.
    sidelines: Vec<Sideline>,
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

    /// Plays on until quick searches find a puzzle that is `wanted`. Each comes from a game of its
    /// own, since those of one game are much alike.
    pub(crate) fn next_candidate(&mut self, wanted: impl Fn(&Puzzle) -> bool) -> Puzzle {
        self.game.truncate(0);
        self.sidelines.clear();
        loop {
            match self.sidelines.pop() {
                None => self.play_on(),
                Some(sideline) => {
                    if let Some(puzzle) = self.examine(&sideline, &wanted) {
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
        self.is_sound(&puzzle.solution, nodes, 0)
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
        let pieces = position.piece_count();
        let report = self.engine.search(&self.game, &budget, |_| {});
        // A giveaway game is often won long before the end, which is where its puzzles are.
        let is_giveaway = position.variant().is_giveaway();
        let level =
            report.filter(|report| is_giveaway || report.score.hundredths().abs() < WINNING);
        match level.filter(|_| pieces >= FEWEST_PIECES && self.game.verdict().is_none()) {
            Some(report) => {
                let sideline = |&mv| Sideline {
                    position: position.play(mv),
                    shifts: 0,
                    to_beat: 0,
                };
                self.sidelines
                    .extend(position.move_list().iter().map(sideline));
                self.game.play(report.line[0]);
            }
            None => self.game.truncate(0),
        }
    }

    fn examine(&mut self, sideline: &Sideline, wanted: impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let start = sideline.position;
        let (solver, moves) = (start.turn(), start.move_list());
        let is_fit = match start.variant().is_giveaway() {
            true => start.pieces(solver).len() <= MOST_TO_GIVE,
            false => material(&start, solver) <= 0,
        };
        if moves.len() < 2 || moves[0].is_capture() || !is_fit {
            return None;
        }
        let opening = match self.random.u8(..QUIET_SHARE) {
            0 if sideline.shifts == 0 => Opening::Any,
            _ => Opening::Forcing,
        };
        let solution = forced_win(start, opening).filter(|line| line.len() >= 3)?;
        let ratings = possible_ratings(&solution);
        let (shifts, to_beat) = (sideline.shifts + 1, *ratings.start());
        if to_beat <= sideline.to_beat {
            return None;
        }
        let mut puzzle = Puzzle {
            rating: 0,
            solution,
        };
        let may_be_wanted = ratings.step_by(90).any(|rating| {
            puzzle.rating = rating;
            wanted(&puzzle)
        });
        if may_be_wanted {
            if !self.is_sound(&puzzle.solution, GLANCE_NODES, 0) {
                return None;
            }
            puzzle.rating = self.rating(&puzzle.solution);
            if wanted(&puzzle) {
                return self
                    .is_sound(&puzzle.solution, LOOK_NODES, MARGIN)
                    .then_some(puzzle);
            }
        }
        if puzzle.solution.len() >= PROMISING && shifts <= MOST_SHIFTS {
            self.sidelines
                .extend(shifted(start).map(|position| Sideline {
                    position,
                    shifts,
                    to_beat,
                }));
        }
        None
    }

    /// Backwards, so that the later steps are in the table when the first is judged.
    fn is_sound(&mut self, solution: &Line, nodes: u64, margin: i32) -> bool {
        (0..solution.len()).step_by(2).rev().all(|ply| {
            let (position, mv) = (&solution.positions()[ply], solution.moves()[ply]);
            let is_forced = position.move_list().len() == 1;
            let nodes = if ply == 0 { nodes } else { nodes / 4 };
            is_forced && ply + 1 < solution.len() || self.is_only_win(position, mv, nodes, margin)
        })
    }

    fn is_only_win(&mut self, position: &Position, mv: Move, nodes: u64, margin: i32) -> bool {
        let is_win =
            |best: Report| best.line[0] == mv && wins(position.variant(), best.score, margin);
        let falls_short = |rival: Report| rival.score.hundredths() <= NOT_WINNING - margin;
        self.search(position, nodes, Vec::new()).is_some_and(is_win)
            && self
                .search(position, nodes, vec![mv])
                .is_none_or(falls_short)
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

/// The positions in which one piece stands on a neighbouring square instead.
fn shifted(position: Position) -> impl Iterator<Item = Position> {
    let variant = position.variant();
    let pieces = position.pieces(position.turn()) | position.pieces(!position.turn());
    let shift = move |from: Square, (rows, files)| {
        let row = from.row().checked_add_signed(rows)?;
        let to = Square::at(variant, row, from.file().checked_add_signed(files)?)?;
        let place = |square| {
            Some((
                if square == from { to } else { square },
                position.piece_at(square)?,
            ))
        };
        Position::new(
            variant,
            position.turn(),
            pieces.into_iter().filter_map(place),
        )
        .ok()
    };
    let steps = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    (pieces.into_iter())
        .flat_map(move |from| steps.into_iter().filter_map(move |step| shift(from, step)))
}

fn wins(variant: Variant, score: Score, margin: i32) -> bool {
    let enough = match variant.is_giveaway() {
        // The end comes a ply after the solver's last move.
        true => WIN - (forcing::LONGEST as i32 + 1),
        false => WINNING + margin,
    };
    score.hundredths() >= enough
}
