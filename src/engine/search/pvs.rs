//! Principal-variation search (PVS) of the positions below the root.

use super::order::MovePicker;
use super::pruning::Outlook;
use super::table::{AT_LEAST, AT_MOST, Entry, ends};
use super::thread::{Node, SearchThread};
use crate::engine::score::{DECIDED, INFINITY};
use crate::rules::processor::{Cpu, with_avx2};
use crate::rules::{Move, MoveList, Rules};

/// Scores at or under `alpha`, or at or over `beta`, need only be bounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// A null window: asks only whether the score reaches `beta`.
    #[inline(always)]
    pub(super) fn null(beta: i32) -> Self {
        Self {
            alpha: beta - 1,
            beta,
        }
    }

    #[inline(always)]
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same window for the other side.
    #[inline(always)]
    fn negated(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

impl<R: Rules, C: Cpu> SearchThread<'_, R, C> {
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
            let null = Window::null(-window.alpha);
            let mut score = -self.search(child, depth - reduction, null);
            if reduction > 0 && score > window.alpha {
                score = -self.search(child, depth, null);
            }
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        -self.search(child, depth, window.negated())
    }

    /// Once the thread has stopped, the score means nothing.
    #[inline(always)]
    fn search(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
        match (self.cpu.avx2(), depth > 0) {
            // SAFETY: an `Avx2` exists only on a processor that has the instructions.
            (Some(_), true) => unsafe { self.pvs_avx2(node, depth, window) },
            (Some(_), false) => unsafe { self.quiescence_avx2(node, window) },
            (None, true) => self.pvs_portable(node, depth, window),
            (None, false) => self.quiescence_portable(node, window),
        }
    }

    with_avx2! {
        unsafe fn pvs_avx2(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
            self.pvs(node, depth, window)
        }
    }

    with_avx2! {
        unsafe fn quiescence_avx2(&mut self, node: &mut Node, window: Window) -> i32 {
            self.quiescence(node, window)
        }
    }

    fn pvs_portable(&mut self, node: &mut Node, depth: i32, window: Window) -> i32 {
        self.pvs(node, depth, window)
    }

    fn quiescence_portable(&mut self, node: &mut Node, window: Window) -> i32 {
        self.quiescence(node, window)
    }

    /// Quiescence search: past the nominal depth, only captures are played out.
    #[inline(always)]
    fn quiescence(&mut self, node: &mut Node, mut window: Window) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let mut moves = MoveList::new();
        node.board.captures::<R>(&mut moves);
        self.charge_for(&moves);
        if moves.is_empty() {
            return match node.board.can_step::<R>() {
                true => self.stand(node, window),
                false => node.ended::<R>(),
            };
        }
        let mut best = -INFINITY;
        for &mv in moves.iter() {
            let score = -self.search(&mut node.child::<R>(mv), 0, window.negated());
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

    /// The score of a position with no capture due. Once in a line, a threat gets a ply to be met:
    /// the network cannot tell whether it can be.
    #[inline(always)]
    fn stand(&mut self, node: &mut Node, window: Window) -> i32 {
        let estimate = self.evaluate(node);
        if let Some((below, above)) = self.tuning.threat_extension
            && estimate > window.alpha - below
            && estimate < window.beta + above
            && node.extensions == 0
            && node.is_threatened::<R>()
        {
            let mut extended = node.extended();
            return self.search(&mut extended, 1, window);
        }
        match R::GIVEAWAY {
            true => self.stand_or_offer(node, estimate, window),
            false => estimate,
        }
    }

    /// In a giveaway game the forcing moves are the offers, and a game is won by a run of them. So past
    /// the horizon the mover may still make a few, or stand on the `estimate`.
    #[inline(always)]
    fn stand_or_offer(&mut self, node: &Node, estimate: i32, mut window: Window) -> i32 {
        if estimate >= window.beta || node.extensions >= self.tuning.late_offers {
            return estimate;
        }
        window.alpha = window.alpha.max(estimate);
        let (mut moves, mut best) = (MoveList::new(), estimate);
        node.board.add_quiet_moves::<R>(&mut moves);
        for &mv in moves.iter() {
            let mut child = node.extended().child::<R>(mv);
            if !child.board.can_capture::<R>() {
                continue;
            }
            let score = -self.search(&mut child, 0, window.negated());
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
    fn pvs(&mut self, node: &mut Node, mut depth: i32, window: Window) -> i32 {
        let key = node.key::<R>();
        self.table.prefetch(key);
        if let Some(score) = self.enter(node) {
            return score;
        }
        let mut moves = MoveList::new();
        node.board.generate::<R>(&mut moves);
        self.charge_for(&moves);
        let moves = &mut moves[..];
        let estimate = match *moves {
            [] => return node.ended::<R>(),
            // A forced move costs no depth, which is how combinations are seen early.
            [forced] => {
                let score = -self.search(&mut node.child::<R>(forced), depth, window.negated());
                if window.is_pv() {
                    self.extend_line(node, forced);
                }
                return score;
            }
            [first, ..] if first.is_capture() => None,
            _ => Some(self.evaluate(node)),
        };
        let may_prune = !window.is_pv() && window.beta.abs() < DECIDED;
        let lead = estimate
            .filter(|_| may_prune)
            .map(|estimate| estimate - window.beta);
        let is_threatened = estimate.is_some() && node.is_threatened::<R>();
        if let Some(lead) = lead
            && self.tuning.reverse_futility.is_reached(lead, depth)
            && !is_threatened
        {
            return window.beta + lead / 2;
        }
        let known = self.table.get(key, node.ply).unwrap_or_default();
        if !window.is_pv() && known.settles(depth, window.beta) {
            return known.score;
        }
        if let Some(lead) = lead {
            if let Some(score) = self.probcut(node, depth, lead, window.beta) {
                return score;
            }
            depth -= i32::from(self.tuning.razoring.is_reached(-lead, depth));
        }
        let outlook = estimate.map(|estimate| Outlook {
            depth,
            deficit: window.alpha - estimate,
            is_pv: window.is_pv(),
            is_threatened,
        });
        let found = self.try_moves(node, moves, known.ends, depth, outlook, window);
        if !self.stopped {
            self.table.put(key, node.ply, found);
        }
        found.score
    }

    /// ProbCut: a score, if a much shallower search is so far from `beta` that the full one would be
    /// on the same side.
    #[inline(always)]
    fn probcut(&mut self, node: &mut Node, depth: i32, lead: i32, beta: i32) -> Option<i32> {
        if lead >= self.tuning.probcut_lead {
            let (depth, margin) = self.tuning.probcut.at(depth)?;
            let score = self.search(node, depth, Window::null(beta + margin));
            return (beta + margin..DECIDED)
                .contains(&score)
                .then(|| score - margin);
        }
        let (depth, margin) =
            (self.tuning.low_probcut.at(depth)).filter(|&(_, margin)| -lead > margin)?;
        let score = self.search(node, depth, Window::null(beta - margin));
        (1 - DECIDED..beta - margin)
            .contains(&score)
            .then(|| score + margin)
    }

    /// There is no `outlook` where the moves are captures.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        table_move: u16,
        depth: i32,
        outlook: Option<Outlook>,
        mut window: Window,
    ) -> Entry {
        let mut picker = MovePicker::new(moves, table_move);
        let mut found = Entry {
            score: -INFINITY,
            depth,
            bounds: AT_MOST,
            ends: 0,
        };
        for index in 0..moves.len() {
            let mv = picker.pick::<R>(moves, index, self.history, &node.board);
            let mut child = node.child::<R>(mv);
            let mut reduction = (index > 0).then_some(0);
            if index > 0
                && let Some(outlook) = outlook
            {
                let offer = outlook.offer::<R>(self.tuning, &child);
                // A loss is proved only by trying every move.
                let may_prune = !outlook.is_pv && found.score > -DECIDED;
                if may_prune && outlook.prunes::<R>(self.tuning, index, mv, &child, offer) {
                    continue;
                }
                let history = self.history.score(&node.board, mv);
                reduction = Some(outlook.reduction(&self.tuning.reductions, index, history, offer));
            }
            let score = self.try_move(&mut child, depth - 1, reduction, window);
            if self.stopped {
                break;
            }
            found.score = found.score.max(score);
            if score >= window.beta {
                (found.bounds, found.ends) = (AT_LEAST, ends(mv));
                self.history.update(&node.board, &moves[..=index], depth);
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
