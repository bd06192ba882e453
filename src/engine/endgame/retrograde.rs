//! Solves one material, backwards from the end of the game.
//!
//! A first pass values every capture and crowning from the tables already made, and counts each
//! position's other moves. Then, distance by distance, a lost position makes every position one
//! move before it won, and a position whose last open move reaches a won one is lost.

use std::sync::atomic::{AtomicBool, Ordering};

use super::layout::{Layout, Placement, board, streaks};
use super::material::Material;
use super::{Endgames, Outcome};
use crate::rules::{MoveList, Rules, Side, Square};

/// Entries tested together when looking for one distance: most runs hold none.
const RUN: usize = 64;

/// The table's entries, or `None` if stopped. `endgames` must hold all the material's successors.
///
/// Where both sides have the same pieces, it gives only those with Black to move: the others are the
/// same positions, turned.
pub(super) fn solve<R: Rules>(
    material: Material,
    endgames: &Endgames,
    stop: &AtomicBool,
) -> Option<Vec<u8>> {
    let layout = &Layout::new(R::VARIANT, material);
    let is_symmetric = material.white == material.black;
    let len = if is_symmetric {
        layout.half()
    } else {
        layout.entries()
    };
    let mut solver = Solver {
        layout,
        is_symmetric,
        placements: [Side::White, Side::Black].map(|side| layout.placements(side)),
        entries: vec![0; len],
        open_moves: vec![0; len],
        farthest: 0,
        stop,
    };
    solver.value_exits::<R>(endgames)?;
    let mut entry = Outcome::with_no_move(R::VARIANT).encode();
    while entry <= solver.farthest {
        solver.spread::<R>(entry)?;
        entry += 1;
    }
    for (entry, &open) in solver.entries.iter_mut().zip(&solver.open_moves) {
        if open > 0 && !is_win::<R>(*entry) {
            *entry = Outcome::Draw.encode();
        }
    }
    Some(solver.entries)
}

#[inline]
fn is_win<R: Rules>(entry: u8) -> bool {
    matches!(Outcome::decode::<R>(entry), Outcome::Win { .. })
}

struct Solver<'a> {
    layout: &'a Layout,
    is_symmetric: bool,
    placements: [Vec<Placement>; 2],
    /// The best outcome among the moves valued so far.
    entries: Vec<u8>,
    /// Moves within the table that are not yet valued.
    open_moves: Vec<u8>,
    farthest: u8,
    stop: &'a AtomicBool,
}

impl Solver<'_> {
    fn go_on(&self) -> Option<()> {
        (!self.stop.load(Ordering::Relaxed)).then_some(())
    }

    fn value_exits<R: Rules>(&mut self, endgames: &Endgames) -> Option<()> {
        let mut moves = MoveList::new();
        let mut indices = 0..;
        for &turn in &Side::BOTH[usize::from(self.is_symmetric)..] {
            for white in &self.placements[0] {
                self.go_on()?;
                for (black, index) in self.placements[1].iter().zip(&mut indices) {
                    let Some(board) = board(*white, *black, turn) else {
                        continue;
                    };
                    board.generate::<R>(&mut moves);
                    let mut best = match moves.is_empty() {
                        true => Outcome::with_no_move(R::VARIANT),
                        false => Outcome::Loss {
                            plies: R::GIVEAWAY.into(),
                        },
                    };
                    for &mv in moves.iter() {
                        if mv.is_capture() || mv.crowns() {
                            let after = endgames.probe_board::<R>(&board.play::<R>(mv));
                            best = best.max(after.expect("successors are solved first").earlier());
                        } else {
                            self.open_moves[index] += 1;
                        }
                    }
                    self.entries[index] = best.encode();
                    self.farthest = self.farthest.max(best.encode());
                }
            }
        }
        Some(())
    }

    /// Passes the value of every position that is settled at `entry` to those one move before.
    fn spread<R: Rules>(&mut self, entry: u8) -> Option<()> {
        // A win is final once no shorter one can appear; a loss only when no move is open.
        let open_allowed = if is_win::<R>(entry) { u8::MAX } else { 0 };
        for start in (0..self.entries.len()).step_by(RUN) {
            let run = start..self.entries.len().min(start + RUN);
            let settled = |(&found, &open): (&u8, &u8)| (found == entry) & (open <= open_allowed);
            let cells = self.entries[run.clone()].iter().zip(&self.open_moves[run]);
            // No early exit, so that the test is made on vectors.
            if !cells.clone().fold(false, |any, cell| any | settled(cell)) {
                continue;
            }
            self.go_on()?;
            let found = cells
                .rev()
                .fold(0, |set, cell| set << 1 | u64::from(settled(cell)));
            for bit in bits(found) {
                self.take_back::<R>(start + bit.trailing_zeros() as usize, entry);
            }
        }
        Some(())
    }

    /// Values every plain move that leads to the position at `index`.
    #[inline]
    fn take_back<R: Rules>(&mut self, index: usize, entry: u8) {
        let (half, row) = (self.layout.half(), self.placements[1].len());
        let cell = index.checked_sub(half).unwrap_or(index);
        let (white, black) = (
            self.placements[0][cell / row],
            self.placements[1][cell % row],
        );
        let (mover, own, other, base) = if self.is_symmetric {
            let other = black.turned::<R>();
            let base = self.layout.offset::<R>(Side::White, other);
            (Side::Black, white.turned::<R>(), other, base)
        } else if index >= half {
            (Side::White, white, black, cell % row)
        } else {
            (Side::Black, black, white, half + cell - cell % row)
        };
        let empty = R::SQUARES & !(own.men | own.kings | other.men | other.kings);
        each_earlier::<R>(mover, own, empty, |before| {
            self.value_move::<R>(base + self.layout.offset::<R>(mover, before), entry + 1);
        });
    }

    #[inline]
    fn value_move<R: Rules>(&mut self, index: usize, entry: u8) {
        // No open move: the position is settled, or it had to capture and never had this move.
        if self.open_moves[index] == 0 {
            return;
        }
        let best = Outcome::decode::<R>(self.entries[index]).max(Outcome::decode::<R>(entry));
        self.entries[index] = best.encode();
        self.open_moves[index] = if is_win::<R>(entry) {
            0
        } else {
            self.open_moves[index] - 1
        };
        self.farthest = self.farthest.max(entry);
    }
}

/// Visits each placement from which a plain move that does not crown leads to `after`.
#[inline]
fn each_earlier<R: Rules>(
    mover: Side,
    after: Placement,
    empty: u64,
    mut visit: impl FnMut(Placement),
) {
    let Placement { men, kings, streak } = after;
    let is_limited = R::LIMITS_KING_MOVES && men != 0;
    // Any move ends the streak of a king that does not make it, so `idle` kings may have had any.
    let mut with_streaks_of = |idle: u64, men, kings| match is_limited {
        true => streaks(idle).for_each(|streak| visit(Placement { men, kings, streak })),
        false => visit(Placement {
            men,
            kings,
            streak: None,
        }),
    };
    let (moved_men, moved_kings) = match streak.filter(|_| is_limited) {
        None if is_limited => (men, 0),
        None => (men, kings),
        Some((king, 1)) => (0, 1 << king.bit()),
        Some((king, moves)) => {
            let king = 1 << king.bit();
            for from in bits(king_steps::<R>(king, empty)) {
                let streak = Some((Square::from_bit(from.ilog2() as u8), moves - 1));
                visit(Placement {
                    men,
                    kings: kings ^ king ^ from,
                    streak,
                });
            }
            return;
        }
    };
    for man in bits(moved_men) {
        let behind = match mover {
            Side::White => man << 6 | man << 7,
            Side::Black => man >> 6 | man >> 7,
        };
        for from in bits(behind & empty) {
            with_streaks_of(kings, men ^ man ^ from, kings);
        }
    }
    for king in bits(moved_kings) {
        for from in bits(king_steps::<R>(king, empty)) {
            with_streaks_of(kings ^ king, men, kings ^ king ^ from);
        }
    }
}

#[inline]
fn king_steps<R: Rules>(king: u64, empty: u64) -> u64 {
    let mut reached = 0;
    let mut fronts = [king; 4];
    loop {
        let [a, b, c, d] = fronts;
        fronts = [
            a << 6 & empty,
            b << 7 & empty,
            c >> 6 & empty,
            d >> 7 & empty,
        ];
        let front = fronts[0] | fronts[1] | fronts[2] | fronts[3];
        reached |= front;
        if front == 0 || !R::KINGS_FLY {
            return reached;
        }
    }
}

/// Each bit of `set`, alone.
#[inline]
fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
