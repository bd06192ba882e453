//! Alpha-beta search with iterative deepening, and captures searched out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use super::{
    Endgames, Score,
    evaluation::evaluate,
    score::{INFINITY, WIN},
};
use crate::rules::{Board, DrawCounts, Line, Move, MoveList, Rules, with_rules};

const MAX_DEPTH: u8 = 64;

/// What one search may spend, and which moves it may choose. The default is endless.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub depth: u8,
    pub nodes: u64,
    /// A hard ceiling.
    pub time: Duration,
    /// The time to aim at: no new depth starts that is likely to end far past it.
    pub pace: Option<Duration>,
    pub threads: usize,
    pub stop: Arc<AtomicBool>,
    /// First moves to leave out.
    pub excluded: Vec<Move>,
    /// Each first move is misjudged by up to this many hundredths of a man, as `seed` decides.
    pub blur: i32,
    pub seed: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            depth: u8::MAX,
            nodes: u64::MAX,
            time: Duration::MAX,
            pace: None,
            threads: 1,
            stop: Arc::default(),
            excluded: Vec::new(),
            blur: 0,
            seed: 0,
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub depth: u8,
    pub score: Score,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best move and the play expected after it. Never empty.
    pub line: Vec<Move>,
}

pub(super) fn run(
    _endgames: &Endgames,
    game: &Line,
    budget: &Budget,
    report: &mut dyn FnMut(&Report),
) -> Option<Report> {
    let mut search = Search {
        budget,
        started: Instant::now(),
        nodes: 0,
        may_stop: false,
        path: game
            .positions()
            .iter()
            .map(|position| position.board())
            .collect(),
    };
    with_rules!(game.variant(), R => search.deepen::<R>(game, report))
}

struct Search<'a> {
    budget: &'a Budget,
    started: Instant,
    nodes: u64,
    may_stop: bool,
    path: Vec<Board>,
}

impl Search<'_> {
    fn deepen<R: Rules>(&mut self, game: &Line, report: &mut dyn FnMut(&Report)) -> Option<Report> {
        let budget = self.budget;
        let board = game.position().board();
        let mut random = fastrand::Rng::with_seed(budget.seed ^ board.white ^ board.black << 1);
        let mut moves: Vec<(Move, i32)> = (game.position().legal_moves().into_iter())
            .filter(|mv| !budget.excluded.contains(mv))
            .map(|mv| (mv, random.i32(0..=budget.blur)))
            .collect();
        let mut best: Option<Report> = None;
        'deepening: for depth in 1..=budget.depth.clamp(1, MAX_DEPTH) {
            let mut alpha = -INFINITY;
            for index in 0..moves.len() {
                let (mv, bias) = moves[index];
                let after = board.play(mv);
                let counts = game.draw_counts().after::<R>(&board, mv, &after);
                let window = (-INFINITY, bias - alpha);
                let Some((score, rest)) = self.node::<R>(after, counts, depth - 1, 1, window)
                else {
                    break 'deepening;
                };
                if bias - score > alpha {
                    alpha = bias - score;
                    moves[..=index].rotate_right(1);
                    best = Some(Report {
                        depth,
                        score: Score(-score),
                        nodes: self.nodes,
                        elapsed: self.started.elapsed(),
                        line: [mv].into_iter().chain(rest.into_iter().rev()).collect(),
                    });
                }
            }
            self.may_stop = true;
            let best = best.as_mut()?;
            (best.nodes, best.elapsed) = (self.nodes, self.started.elapsed());
            report(best);
            if best.score.is_decided() || budget.pace.is_some_and(|pace| best.elapsed > pace) {
                break;
            }
        }
        best.map(|best| Report {
            nodes: self.nodes,
            elapsed: self.started.elapsed(),
            ..best
        })
    }

    /// The score, and the best line backwards. `None` once the budget is spent.
    fn node<R: Rules>(
        &mut self,
        board: Board,
        counts: DrawCounts,
        depth: u8,
        ply: i32,
        (mut alpha, beta): (i32, i32),
    ) -> Option<(i32, Vec<Move>)> {
        self.nodes += 1;
        if self.may_stop && self.is_spent() {
            return None;
        }
        let mut moves = MoveList::new();
        board.generate::<R>(&mut moves);
        let Some(first) = moves.first() else {
            return Some((ply - WIN, Vec::new()));
        };
        if counts.rule::<R>(&board).is_some() || board.kings != 0 && self.path.contains(&board) {
            return Some((0, Vec::new()));
        }
        if depth == 0 && !first.is_capture() {
            return Some((evaluate::<R>(&board), Vec::new()));
        }
        self.path.push(board);
        let mut best = (-INFINITY, Vec::new());
        for &mv in moves.iter() {
            let after = board.play(mv);
            let counts = counts.after::<R>(&board, mv, &after);
            let depth = depth.saturating_sub(1);
            let (score, mut line) =
                self.node::<R>(after, counts, depth, ply + 1, (-beta, -alpha))?;
            if -score > best.0 {
                if -score > alpha && -score < beta {
                    line.push(mv);
                }
                best = (-score, line);
                alpha = alpha.max(-score);
                if alpha >= beta {
                    break;
                }
            }
        }
        self.path.pop();
        Some(best)
    }

    fn is_spent(&self) -> bool {
        self.nodes >= self.budget.nodes
            || self.nodes.is_multiple_of(1024)
                && (self.budget.stop.load(Ordering::Relaxed)
                    || self.started.elapsed() >= self.budget.time)
    }
}
