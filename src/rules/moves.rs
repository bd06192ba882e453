//! A move in one machine word, and the list that the generator fills.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use arrayvec::ArrayVec;

use super::{Square, Squares};

/// A move: its start, its end, what it captures and whether it crowns.
///
/// Routes that agree in all four are one move; [`Position::route`](super::Position::route) gives one to show.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

// No piece is captured on the rim of the board, which leaves both ends of the captured set free.
const FROM: u64 = 0x3f;
const CROWNS_SHIFT: u32 = 6;
const CAPTURED: u64 = 0x00ff_ffff_ffff_ff80;
const TO_SHIFT: u32 = 56;

impl Move {
    #[inline(always)]
    pub(super) const fn new(from: Square, to: Square, captured: u64, crowns: bool) -> Move {
        let ends = from.bit() as u64 | (to.bit() as u64) << TO_SHIFT;
        Move(ends | captured | (crowns as u64) << CROWNS_SHIFT)
    }

    /// Where the piece starts.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_bit((self.0 & FROM) as u8)
    }

    /// Where it ends, which after a round of captures may be where it started.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_bit((self.0 >> TO_SHIFT) as u8)
    }

    /// The squares of the pieces that it takes.
    #[inline(always)]
    pub const fn captured(self) -> Squares {
        Squares::from_bits(self.0 & CAPTURED)
    }

    /// Whether it takes anything.
    #[inline(always)]
    pub const fn is_capture(self) -> bool {
        self.0 & CAPTURED != 0
    }

    /// Whether it makes a man a king.
    #[inline(always)]
    pub const fn crowns(self) -> bool {
        self.0 >> CROWNS_SHIFT & 1 != 0
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("from", &self.from())
            .field("to", &self.to())
            .field("captured", &self.captured())
            .field("crowns", &self.crowns())
            .finish()
    }
}

/// Room for all quiet moves: each of the 81 links between neighbouring squares is the last step of
/// at most two.
const ON_STACK: usize = 162;

const BATCH: usize = 8;

/// A move for each end square, and a spare for the empty set's 64 trailing zeros.
pub(super) type Steps = [Move; 65];

/// Moves on the stack. Captures have no such small bound, so in a composed position they spill to the heap.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveList {
    stack: ArrayVec<Move, ON_STACK>,
    spilled: Vec<Move>,
}

impl MoveList {
    #[inline(always)]
    pub(crate) fn new() -> MoveList {
        MoveList {
            stack: ArrayVec::new(),
            spilled: Vec::new(),
        }
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.stack.clear();
        self.spilled.clear();
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        if self.stack.try_push(mv).is_err() {
            self.spill(mv);
        }
    }

    /// The quiet moves of a position always fit on the stack.
    #[inline(always)]
    pub(super) fn add_quiet(&mut self, moves: impl Iterator<Item = Move>) {
        self.stack.extend(moves);
    }

    /// Adds the step to each of `ends`. Writing a whole batch and dropping the spare ones is quicker
    /// than a loop whose length the processor must guess.
    #[inline(always)]
    pub(super) fn add_steps(&mut self, mut ends: u64, steps: &Steps) {
        let len = self.stack.len() + ends.count_ones() as usize;
        loop {
            let batch: [Move; BATCH] = std::array::from_fn(|_| {
                let step = steps[ends.trailing_zeros() as usize];
                ends &= ends.wrapping_sub(1);
                step
            });
            self.stack
                .try_extend_from_slice(&batch)
                .expect("steps come first, and fit");
            if ends == 0 {
                break;
            }
        }
        self.stack.truncate(len);
    }

    #[cold]
    fn spill(&mut self, mv: Move) {
        if self.spilled.is_empty() {
            self.spilled.extend_from_slice(&self.stack);
        }
        self.spilled.push(mv);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        if self.spilled.is_empty() {
            &self.stack
        } else {
            &self.spilled
        }
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        if self.spilled.is_empty() {
            &mut self.stack
        } else {
            &mut self.spilled
        }
    }
}
