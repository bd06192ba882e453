//! Principal-variation search of the positions below the root.

use super::order::Order;
use super::table::{AT_LEAST, AT_MOST, Entry, ends};
use super::walker::{Node, Walker};
use crate::engine::score::{DECIDED, INFINITY, WIN};
use crate::rules::processor::fast;
use crate::rules::{Move, MoveList, Rules};

/// Up to this depth, a mover who is ahead by so much for each ply is taken to stay ahead. From this
/// depth on, that is left to a scout.
const SHALLOW: i32 = 4;
const LEAD_A_PLY: i32 = 15;

/// Scores at or under `alpha`, or at or over `beta`, need only be bounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score reaches `beta`.
    #[inline(always)]
    pub(super) fn test(beta: i32) -> Self {
        Self {
            alpha: beta - 1,
            beta,
        }
    }

    #[inline(always)]
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same window for the other side.
    #[inline(always)]
    fn turned(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

impl<R: Rules, const FAST: bool> Walker<'_, R, FAST> {
    /// The score of the move that led to `child`, for the side that made it. Any move but the first
    /// must first show, `reduction` plies shallower, that it beats `alpha`.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        child: &mut Node,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let test = Window::test(-window.alpha);
            let mut score = -self.search(child, depth - reduction, test);
            if reduction > 0 && score > window.alpha {
                score = -self.search(child, depth, test);
            }
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        -self.search(child, depth, window.turned())
    }

    /// Once the walker has stopped, the score means nothing.
    #[inline(always)]
    fn search(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
        match (FAST, depth > 0) {
            // SAFETY: a walker is `FAST` only on a processor that is.
            (true, true) => unsafe { self.branch_fast(node, depth, window) },
            (true, false) => unsafe { self.leaf_fast(node, window) },
            (false, true) => self.branch_portably(node, depth, window),
            (false, false) => self.leaf_portably(node, window),
        }
    }

    fast! {
        unsafe fn branch_fast(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
            self.branch(node, depth, window)
        }
    }

    fast! {
        unsafe fn leaf_fast(&mut self, node: &mut Node, window: Window) -> i32 {
            self.leaf(node, window)
        }
    }

    fn branch_portably(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
        self.branch(node, depth, window)
    }

    fn leaf_portably(&mut self, node: &mut Node, window: Window) -> i32 {
        self.leaf(node, window)
    }

    /// Past the nominal depth: only captures are played out.
    #[inline(always)]
    fn leaf(&mut self, node: &mut Node, mut window: Window) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let mut moves = MoveList::new();
        node.board.captures::<R>(&mut moves);
        if moves.is_empty() {
            return match node.board.can_step::<R>() {
                true => self.evaluate(node),
                false => node.ply - WIN,
            };
        }
        let mut best = -INFINITY;
        for &mv in moves.iter() {
            let score = -self.search(&mut node.child::<R>(mv), 0, window.turned());
            best = best.max(score);
            if score >= window.beta {
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_line(node, mv);
            }
        }
        best
    }

    #[inline(always)]
    fn branch(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
        let key = node.key::<R>();
        self.table.prefetch(key);
        if let Some(score) = self.enter(node) {
            return score;
        }
        let mut moves = MoveList::new();
        node.board.generate::<R>(&mut moves);
        let moves = &mut moves[..];
        let estimate = match *moves {
            [] => return node.ply - WIN,
            // A forced move costs no depth, which is how combinations are seen early.
            [forced] => {
                let score = -self.search(&mut node.child::<R>(forced), depth, window.turned());
                if window.is_open() {
                    self.extend_line(node, forced);
                }
                return score;
            }
            [first, ..] if first.is_capture() => None,
            _ => Some(self.evaluate(node)),
        };
        let may_prune = !window.is_open() && window.beta.abs() < DECIDED;
        let lead = estimate
            .filter(|_| may_prune)
            .map_or(-1, |estimate| estimate - window.beta);
        if depth <= SHALLOW && lead >= LEAD_A_PLY * depth && !node.is_threatened::<R>() {
            return window.beta + lead / 2;
        }
        let known = self.table.get(key, node.ply).unwrap_or_default();
        if !window.is_open() && known.settles(depth, window.beta) {
            return known.score;
        }
        if depth >= SHALLOW
            && lead >= 0
            && let Some(score) = self.scout(node, depth, window.beta)
        {
            return score;
        }
        let found = self.try_moves(node, moves, known.ends, depth, window);
        if !self.stopped {
            self.table.put(key, node.ply, found);
        }
        found.score
    }

    /// A score, if a much shallower search clears `beta` by so much that the full one would too.
    #[inline(always)]
    fn scout(&mut self, node: &mut Node, depth: i32, beta: i32) -> Option<i32> {
        let margin = 10 + 4 * depth;
        let score = self.search(node, depth * 2 / 5, Window::test(beta + margin));
        (beta + margin..DECIDED)
            .contains(&score)
            .then(|| score - margin)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        hint: u16,
        depth: i32,
        mut window: Window,
    ) -> Entry {
        let (is_open, is_quiet) = (window.is_open(), !moves[0].is_capture());
        let mut order = Order::new(moves, hint);
        let mut found = Entry {
            score: -INFINITY,
            depth,
            bounds: AT_MOST,
            ends: 0,
        };
        for index in 0..moves.len() {
            let mv = order.pick(moves, index, self.history, node.board.turn);
            let reduction = match (index, is_quiet) {
                (0, _) => None,
                (_, true) => Some(reduction(depth, index, is_open)),
                (_, false) => Some(0),
            };
            let score = self.try_move(&mut node.child::<R>(mv), depth - 1, reduction, window);
            if self.stopped {
                break;
            }
            found.score = found.score.max(score);
            if score >= window.beta {
                (found.bounds, found.ends) = (AT_LEAST, ends(mv));
                self.history.learn(node.board.turn, &moves[..=index], depth);
                break;
            }
            if score > window.alpha {
                (found.bounds, found.ends) = (AT_LEAST | AT_MOST, ends(mv));
                window.alpha = score;
                self.extend_line(node, mv);
            }
        }
        found
    }
}

/// The later a move comes, and the deeper the search, the less of it the move gets.
#[inline(always)]
fn reduction(depth: i32, index: usize, is_open: bool) -> i32 {
    /// Ten times the natural logarithm.
    const LOG: [u8; 32] = [
        0, 0, 7, 11, 14, 16, 18, 19, 21, 22, 23, 24, 25, 26, 26, 27, 28, 28, 29, 29, 30, 30, 31,
        31, 32, 32, 33, 33, 33, 34, 34, 34,
    ];
    let log = |number: usize| i32::from(LOG[number.min(LOG.len() - 1)]);
    let plies = (128 + log(depth as usize) * log(index + 1) * 3 / 2) >> 8;
    (plies - i32::from(is_open)).min(depth - 1).max(0)
}
