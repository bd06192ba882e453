//! Which moves have been good so far, and so which to try first.

use super::table::ends;
use crate::rules::{Move, Side};

/// Merits stay within this, either way.
const LIMIT: i32 = 8192;
/// Moves past this many, in a position full of kings, stay in the generator's order.
const MOST_RANKED: usize = 32;

/// By side, then by the ends of the move.
#[derive(Clone, Debug)]
pub(super) struct History(Box<[[i16; 1 << 12]; 2]>);

impl History {
    pub(super) fn new() -> Self {
        Self(Box::new([[0; _]; _]))
    }

    pub(super) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0);
    }

    #[inline(always)]
    pub(super) fn merit(&self, side: Side, mv: Move) -> i32 {
        self.0[side.index()][usize::from(ends(mv))].into()
    }

    /// Credits the last of the moves, which refuted a position, and blames the others.
    #[inline(always)]
    pub(super) fn learn(&mut self, side: Side, tried: &[Move], depth: i32) {
        let reward = (150 * depth + 100).min(LIMIT / 4);
        let mut change = reward;
        for &mv in tried.iter().rev() {
            let merit = &mut self.0[side.index()][usize::from(ends(mv))];
            *merit += (change - i32::from(*merit) * reward / LIMIT) as i16;
            change = -reward;
        }
    }
}

/// Sorts a position's moves one at a time, since the first one or two usually settle it.
pub(super) struct Order {
    /// 1 if the first move is the one that the table hinted at.
    hinted: usize,
    /// Each move's merit above its index, so that the largest rank names the best move.
    ranks: [i32; MOST_RANKED],
}

impl Order {
    #[inline(always)]
    pub(super) fn new(moves: &mut [Move], hint: u16) -> Self {
        let hinted = (hint != 0)
            .then(|| moves.iter().position(|&mv| ends(mv) == hint))
            .flatten();
        moves.swap(0, hinted.unwrap_or(0));
        Self {
            hinted: hinted.is_some().into(),
            ranks: [0; _],
        }
    }

    /// Brings the best untried move to `index`, which must count up from 0.
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        moves: &mut [Move],
        index: usize,
        history: &History,
        side: Side,
    ) -> Move {
        let ranked = moves.len().min(MOST_RANKED);
        if index == self.hinted {
            for (at, &mv) in moves[..ranked].iter().enumerate().skip(index) {
                let merit = history.merit(side, mv) + 512 * mv.captured().len() as i32;
                self.ranks[at] = merit * MOST_RANKED as i32 + at as i32;
            }
        }
        if (self.hinted..ranked).contains(&index) {
            let best = self.ranks[index..ranked]
                .iter()
                .fold(i32::MIN, |a, &b| a.max(b)) as usize
                % MOST_RANKED;
            moves.swap(index, best);
            self.ranks[best] = self.ranks[index] + (best - index) as i32;
        }
        moves[index]
    }
}
