//! A move in one machine word, and the list that the generator fills.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use arrayvec::ArrayVec;

use super::{Rules, Square, Squares};

/// A move: its start, its end, what it captures and whether it crowns.
///
/// Routes that agree in all four are one move; [`Position::route`](super::Position::route) gives one to show.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

// No diagonal capture takes a piece on the rim, which leaves both ends of the captured set free.
const FROM: u64 = 0x3f;
const CROWNS_SHIFT: u32 = 6;
const CAPTURED: u64 = 0x00ff_ffff_ffff_ff80;
const TO_SHIFT: u32 = 56;

/// A capture along a row or file can take on the rim, though never in a corner. The ten such squares
/// outside [`CAPTURED`] are kept in its bits that are no square: these squares, rotated left so far.
const RIM: [(u64, u32); 6] = [
    (0b11, 11),
    (0b11 << 2, 22),
    (1 << 6, 12),
    (1 << 56, 64 - 12),
    (0b11 << 59, 64 - 22),
    (0b11 << 61, 64 - 11),
];
const PACKED_RIM: u64 = pack_rim(u64::MAX);

const fn pack_rim(captured: u64) -> u64 {
    let (mut packed, mut index) = (0, 0);
    while index < RIM.len() {
        packed |= (captured & RIM[index].0).rotate_left(RIM[index].1);
        index += 1;
    }
    packed
}

const fn unpack_rim(packed: u64) -> u64 {
    let (mut captured, mut index) = (packed & !PACKED_RIM, 0);
    while index < RIM.len() {
        captured |= packed.rotate_right(RIM[index].1) & RIM[index].0;
        index += 1;
    }
    captured
}

impl Move {
    #[inline(always)]
    pub(super) const fn new(from: Square, to: Square, captured: u64, crowns: bool) -> Move {
        let ends = from.bit() as u64 | (to.bit() as u64) << TO_SHIFT;
        Move(ends | captured | (crowns as u64) << CROWNS_SHIFT)
    }

    #[inline(always)]
    pub(super) const fn capture<R: Rules>(
        from: Square,
        to: Square,
        captured: u64,
        crowns: bool,
    ) -> Move {
        if R::ORTHOGONAL {
            Move::new(from, to, captured & CAPTURED | pack_rim(captured), crowns)
        } else {
            Move::new(from, to, captured, crowns)
        }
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
        let packed = self.0 & CAPTURED;
        Squares::from_bits(if packed & PACKED_RIM == 0 {
            packed
        } else {
            unpack_rim(packed)
        })
    }

    /// [`captured`](Self::captured), with no test for the rim in a game that cannot take there.
    #[inline(always)]
    pub(crate) const fn captured_in<R: Rules>(self) -> Squares {
        if R::ORTHOGONAL {
            self.captured()
        } else {
            Squares::from_bits(self.0 & CAPTURED)
        }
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
