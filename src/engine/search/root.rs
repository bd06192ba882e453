//! The first ply: deepening one ply at a time, and deciding when that is enough.

use super::tree::Window;
use super::walker::{Node, Walker};
use super::{Report, Scratch, Search};
use crate::engine::Score;
use crate::engine::score::{DECIDED, INFINITY, WIN};
use crate::rules::{Move, Rules};

const MOST_DEPTH: u8 = 64;
/// How far the score is first expected to move from one depth to the next.
const ASPIRATION: i32 = 10;

struct Candidate {
    mv: Move,
    /// By how much the move is overrated.
    bias: i32,
}

impl<'a, R: Rules, const FAST: bool> Walker<'a, R, FAST> {
    /// Thread 0 decides when the search is over.
    pub(super) fn deepen(
        search: &'a Search<'a>,
        scratch: &'a mut Scratch,
        thread: usize,
        report: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let (mut walker, root) = Self::new(search, scratch);
        let (budget, mut candidates) = (search.budget, walker.candidates(&root));
        let mut best: Option<Report> = None;
        let mut steady_depths = 0;
        for depth in 1..=budget.depth.clamp(1, MOST_DEPTH) {
            let earlier = best.as_ref().map(|best| (best.line[0], best.score.0));
            // Every other helper runs a ply ahead, so that the threads do different work.
            let depth = depth + (thread % 2) as u8;
            walker.aspire(&root, &mut candidates, depth, &mut best);
            let best = best.as_mut()?;
            (best.nodes, best.elapsed) = (walker.all_nodes(), search.started.elapsed());
            if walker.stopped {
                break;
            }
            walker.may_stop = true;
            report(best);
            let (mv, score) = earlier.unwrap_or((best.line[0], best.score.0));
            steady_depths = if mv == best.line[0] {
                steady_depths + 1
            } else {
                0
            };
            let share = share_of_pace(steady_depths, score - best.score.0);
            let is_late = |pace| best.elapsed.div_duration_f32(pace) > share;
            let is_proved = best.score.0.abs() + 2 * i32::from(depth) >= WIN;
            if thread == 0 && (is_proved || budget.pace.is_some_and(is_late)) {
                break;
            }
        }
        best
    }

    fn candidates(&self, root: &Node) -> Vec<Candidate> {
        let Search { budget, game, .. } = self.search;
        let mut random = fastrand::Rng::with_seed(budget.seed ^ root.key::<R>());
        let mut moves = game.position().legal_moves();
        moves.retain(|mv| !budget.excluded.contains(mv));
        moves.sort_by_key(|&mv| -self.history.merit(root.board.turn, mv));
        let with_bias = |mv| Candidate {
            mv,
            bias: random.i32(0..=budget.blur),
        };
        moves.into_iter().map(with_bias).collect()
    }

    /// Searches to one depth, in a narrow window around the last score for as long as that holds.
    fn aspire(
        &mut self,
        root: &Node,
        candidates: &mut [Candidate],
        depth: u8,
        best: &mut Option<Report>,
    ) {
        let mut window = Window {
            alpha: -INFINITY,
            beta: INFINITY,
        };
        let mut margin = ASPIRATION;
        if let Some(last) = best
            .as_ref()
            .filter(|last| depth > 4 && !last.score.is_decided())
        {
            let expected = last.score.0 + candidates[0].bias;
            (window.alpha, window.beta) = (expected - margin, expected + margin);
        }
        while !candidates.is_empty() {
            let score = self.try_candidates(root, candidates, depth, window, best);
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
    fn try_candidates(
        &mut self,
        root: &Node,
        candidates: &mut [Candidate],
        depth: u8,
        mut window: Window,
        best: &mut Option<Report>,
    ) -> i32 {
        let mut highest = -INFINITY;
        for index in 0..candidates.len() {
            let Candidate { mv, bias } = candidates[index];
            // A forced win is not blurred, or a low level would never get to the end of one.
            let unbiased = |bound: i32| bound - if bound.abs() < DECIDED { bias } else { 0 };
            let own = Window {
                alpha: unbiased(window.alpha),
                beta: unbiased(window.beta),
            };
            let reduction = (index > 0).then_some(i32::from(index > 2 && depth > 3));
            let score = self.try_move(
                &mut root.child::<R>(mv),
                i32::from(depth) - 1,
                reduction,
                own,
            );
            if self.stopped {
                break;
            }
            let seen = score + if score.abs() < DECIDED { bias } else { 0 };
            highest = highest.max(seen);
            if seen > window.alpha {
                window.alpha = seen;
                candidates[..=index].rotate_right(1);
                self.extend_line(root, mv);
                *best = Some(Report {
                    depth,
                    score: Score(score),
                    nodes: 0,
                    elapsed: Default::default(),
                    line: self.lines[0].to_vec(),
                });
                if seen >= window.beta {
                    break;
                }
            }
        }
        highest
    }
}

/// The share of the pace after which no new depth starts: more while the best move keeps changing
/// or its score is falling.
fn share_of_pace(steady_depths: u8, fall: i32) -> f32 {
    let doubt = 1.3 - 0.1 * f32::from(steady_depths.min(7));
    doubt * (1.0 + fall.clamp(0, 20) as f32 / 20.0)
}
