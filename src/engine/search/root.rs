//! The root: iterative deepening, aspiration windows and MultiPV.

use super::Report;
use super::pace::Progress;
use super::pvs::Window;
use super::thread::{Node, SearchThread, SharedState, ThreadData};
use crate::engine::Score;
use crate::engine::score::{DECIDED, INFINITY, WIN};
use crate::rules::processor::Cpu;
use crate::rules::{Move, Rules};

const MAX_DEPTH: u8 = 64;
/// Up to this depth the score is too rough to aim a window at, and the nodes too few to compare.
const ROUGH_DEPTH: u8 = 4;

struct RootMove {
    mv: Move,
    /// By how much the move is overrated.
    bias: i32,
    /// What it has cost so far.
    nodes: u64,
}

impl<'a, R: Rules, C: Cpu> SearchThread<'a, R, C> {
    /// Thread 0 decides when the search is over.
    pub(super) fn deepen(
        cpu: C,
        shared: &'a SharedState<'a>,
        data: &'a mut ThreadData,
        index: usize,
        report: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let (mut thread, root) = Self::new(cpu, shared, data);
        let (budget, mut root_moves) = (shared.budget, thread.root_moves(&root));
        let mut best: Option<Report> = None;
        let lines = budget.lines.min(root_moves.len());
        let mut runners_up: Vec<Option<Report>> = vec![None; lines.saturating_sub(1)];
        let mut ranking = None;
        let mut steady_depths = 0;
        for depth in 1..=budget.depth.clamp(1, MAX_DEPTH) {
            let earlier = best.as_ref().map(|best| (best.line[0], best.score.0));
            // Every other helper runs a ply ahead, so that the threads do different work.
            let depth = depth + (index % 2) as u8;
            thread.aspiration_search(&root, &mut root_moves, depth, &mut best);
            for (place, runner_up) in (1..).zip(&mut runners_up) {
                if !thread.stopped {
                    thread.aspiration_search(&root, &mut root_moves[place..], depth, runner_up);
                }
            }
            // Part of a depth improves a single line. Among several, it could list one move twice.
            if lines > 1 && !thread.stopped {
                ranking = rank(best.iter().chain(runners_up.iter().flatten()));
            }
            let best = ranking.as_mut().or(best.as_mut())?;
            (best.nodes, best.elapsed) = (thread.all_nodes(), shared.started.elapsed());
            if thread.stopped {
                break;
            }
            thread.may_stop = true;
            report(best);
            let (mv, score) = earlier.unwrap_or((best.line[0], best.score.0));
            steady_depths = if mv == best.line[0] {
                steady_depths + 1
            } else {
                0
            };
            let rivalry = 1.0 - root_moves[0].nodes as f32 / thread.nodes as f32;
            let progress = Progress {
                steady_depths,
                score: best.score.0,
                earlier_score: score,
                rivalry: (depth > ROUGH_DEPTH).then_some(rivalry),
            };
            let share = progress.share_of_soft_time(&thread.tuning.pace);
            let is_late = |limit| best.elapsed.div_duration_f32(limit) > share;
            let is_proved = |line: &Report| line.score.0.abs() + 2 * i32::from(depth) >= WIN;
            let is_proved = is_proved(best) && best.runners_up.iter().all(is_proved);
            if index == 0 && (is_proved || budget.soft_time.is_some_and(is_late)) {
                break;
            }
        }
        ranking.or(best)
    }

    fn root_moves(&self, root: &Node) -> Vec<RootMove> {
        let SharedState { budget, game, .. } = self.shared;
        let mut random = fastrand::Rng::with_seed(budget.seed ^ root.key::<R>());
        let mut moves = game.position().legal_moves();
        moves.retain(|mv| !budget.excluded.contains(mv));
        moves.sort_by_key(|&mv| -self.history.score(&root.board, mv));
        let with_bias = |mv| RootMove {
            mv,
            bias: random.i32(0..=budget.noise),
            nodes: 0,
        };
        moves.into_iter().map(with_bias).collect()
    }

    /// Searches to one depth, in an aspiration window around the last score for as long as that holds.
    fn aspiration_search(
        &mut self,
        root: &Node,
        root_moves: &mut [RootMove],
        depth: u8,
        best: &mut Option<Report>,
    ) {
        let mut window = Window {
            alpha: -INFINITY,
            beta: INFINITY,
        };
        let mut margin = self.tuning.aspiration;
        if let Some(last) = best
            .as_ref()
            .filter(|last| depth > ROUGH_DEPTH && !last.score.is_decided())
        {
            let expected = last.score.0 + root_moves[0].bias;
            (window.alpha, window.beta) = (expected - margin, expected + margin);
        }
        while !root_moves.is_empty() {
            let score = self.search_root(root, root_moves, depth, window, best);
            margin *= 2;
            if self.stopped || window.alpha < score && score < window.beta {
                break;
            } else if score <= window.alpha {
                window.alpha = (score - margin).max(-INFINITY);
            } else {
                window.beta = (score + margin).min(INFINITY);
            }
        }
    }

    /// Keeps the best candidate first, and in `best`.
    fn search_root(
        &mut self,
        root: &Node,
        root_moves: &mut [RootMove],
        depth: u8,
        mut window: Window,
        best: &mut Option<Report>,
    ) -> i32 {
        let mut highest = -INFINITY;
        for index in 0..root_moves.len() {
            let RootMove { mv, bias, .. } = root_moves[index];
            // A forced win gets no noise, or a low level would never get to the end of one.
            let unbiased = |bound: i32| bound - if bound.abs() < DECIDED { bias } else { 0 };
            let own = Window {
                alpha: unbiased(window.alpha),
                beta: unbiased(window.beta),
            };
            let reduction = (index > 0).then_some(i32::from(index > 2 && depth > 3));
            let nodes_before = self.nodes;
            let score = self.try_move(
                &mut root.child::<R>(mv),
                i32::from(depth) - 1,
                reduction,
                own,
            );
            root_moves[index].nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            let seen = score + if score.abs() < DECIDED { bias } else { 0 };
            highest = highest.max(seen);
            if seen > window.alpha {
                window.alpha = seen;
                root_moves[..=index].rotate_right(1);
                self.extend_line(root, mv);
                *best = Some(Report {
                    depth,
                    score: Score(score),
                    nodes: 0,
                    elapsed: Default::default(),
                    line: self.lines[0].to_vec(),
                    runners_up: Vec::new(),
                });
                if seen >= window.beta {
                    break;
                }
            }
        }
        highest
    }
}

/// The best of the lines, with the others as its runners-up. Pruning can leave them out of order.
fn rank<'a>(lines: impl Iterator<Item = &'a Report>) -> Option<Report> {
    let mut lines: Vec<Report> = lines.cloned().collect();
    lines.sort_by_key(|line| -line.score);
    let runners_up = lines.split_off(1);
    Some(Report {
        runners_up,
        ..lines.pop()?
    })
}
