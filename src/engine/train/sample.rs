//! A position to learn from, in 32 bytes.

use bytemuck::{Pod, Zeroable};

use crate::rules::{Board, Side};

/// A quiet position, and what came of it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Sample {
    white: u64,
    black: u64,
    kings: u64,
    turn: u32,
    /// The share of the point that the mover came to expect.
    pub target: f32,
}

impl Sample {
    pub(super) fn new(board: Board, target: f32) -> Self {
        Self {
            white: board.white,
            black: board.black,
            kings: board.kings,
            turn: board.turn.index() as u32,
            target,
        }
    }

    pub(super) fn board(&self) -> Board {
        Board::new(
            self.white,
            self.black,
            self.kings,
            Side::BOTH[self.turn as usize % 2],
        )
    }
}
