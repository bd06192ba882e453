//! Move ordering: the transposition table's move first, then by the history heuristic.

use super::table::ends;
use super::tuning::Pruning;
use crate::rules::{Board, Move, Rules};

/// History scores stay within this, either way.
const LIMIT: i32 = 8192;
/// Moves past this many, in a position full of kings, stay in the generator's order.
const MAX_RANKED: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct History {
    /// By side, then by the ends of the move.
    by_ends: Box<[[i16; 1 << 12]; 2]>,
    /// By [`context`]. Only the full search has it.
    by_context: Option<Box<[i16; 1 << 16]>>,
}

impl History {
    pub(super) fn new(pruning: Pruning) -> Self {
        Self {
            by_ends: Box::new([[0; _]; _]),
            by_context: (pruning == Pruning::Full).then(|| Box::new([0; _])),
        }
    }

    pub(super) fn clear(&mut self) {
        self.by_ends.as_flattened_mut().fill(0);
        if let Some(scores) = &mut self.by_context {
            scores.fill(0);
        }
    }

    #[inline(always)]
    pub(super) fn score(&self, board: &Board, mv: Move) -> i32 {
        let in_context = (self.by_context.as_ref()).map_or(0, |scores| scores[context(board, mv)]);
        i32::from(self.by_ends[board.turn.index()][usize::from(ends(mv))])
            + 2 * i32::from(in_context)
    }

    /// Credits the last of the moves, which refuted a position, and blames the others.
    #[inline(always)]
    pub(super) fn update(&mut self, board: &Board, tried: &[Move], depth: i32) {
        let reward = (150 * depth + 100).min(LIMIT / 4);
        let mut change = reward;
        for &mv in tried.iter().rev() {
            let adjust =
                |score: &mut i16| *score += (change - i32::from(*score) * reward / LIMIT) as i16;
            adjust(&mut self.by_ends[board.turn.index()][usize::from(ends(mv))]);
            if let Some(scores) = &mut self.by_context {
                adjust(&mut scores[context(board, mv)]);
            }
            change = -reward;
        }
    }
}

/// The mover, the square moved to, which of a man's two ways leads there, and the pieces next to it.
#[inline(always)]
fn context(board: &Board, mv: Move) -> usize {
    let way = (mv.from().bit() ^ mv.to().bit()) & 1;
    let step = (board.turn.index() as u8) << 7 | way << 6 | mv.to().bit();
    u16::from_le_bytes([board.neighbours(mv.to()), step]).into()
}

/// Sorts a position's moves one at a time, since the first one or two usually settle it.
pub(super) struct MovePicker {
    /// 1 if the first move is the transposition table's.
    from_table: usize,
    /// Each move's score above its index, so that the largest rank names the best move.
    ranks: [i32; MAX_RANKED],
}

impl MovePicker {
    #[inline(always)]
    pub(super) fn new(moves: &mut [Move], table_move: u16) -> Self {
        let from_table = (table_move != 0)
            .then(|| moves.iter().position(|&mv| ends(mv) == table_move))
            .flatten();
        moves.swap(0, from_table.unwrap_or(0));
        Self {
            from_table: from_table.is_some().into(),
            ranks: [0; _],
        }
    }

    /// Brings the best untried move to `index`, which must count up from 0.
    #[inline(always)]
    pub(super) fn pick<R: Rules>(
        &mut self,
        moves: &mut [Move],
        index: usize,
        history: &History,
        board: &Board,
    ) -> Move {
        let ranked = moves.len().min(MAX_RANKED);
        if index == self.from_table {
            for (at, &mv) in moves[..ranked].iter().enumerate().skip(index) {
                let score = history.score(board, mv) + 512 * mv.captured_in::<R>().len() as i32;
                self.ranks[at] = score * MAX_RANKED as i32 + at as i32;
            }
        }
        if (self.from_table..ranked).contains(&index) {
            let best = self.ranks[index..ranked]
                .iter()
                .fold(i32::MIN, |a, &b| a.max(b)) as usize
                % MAX_RANKED;
            moves.swap(index, best);
            self.ranks[best] = self.ranks[index] + (best - index) as i32;
        }
        moves[index]
    }
}
