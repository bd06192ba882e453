//! The network as the search runs it, in 16-bit integers.
//!
//! Each side sees the board from its own end. The patterns and the kings that it sees are summed
//! into neurons, which are clipped and squared. A head, chosen by the phase of the game,
//! weighs the mover's neurons and the other side's into log-odds.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m256i, __m512i};
use std::sync::OnceLock;

use bytemuck::Zeroable;

use super::phase::{material, phase};
use super::regions::{Regions, king_input};
use super::simd::{Plain, Vector};
use super::weights::{HEAD_BIASES, HEADS, NEURON_ONE, PATTERNS, Row, WEIGHT_ONE, Weights};
use crate::engine::score::SCALE;
use crate::rules::processor::Cpu;
use crate::rules::{Board, Rules, Side, Squares, Variant};

#[derive(Debug)]
pub(in crate::engine) struct Network {
    regions: &'static Regions,
    /// The rows of the [`Weights`], but with each pattern's pieces summed into its row.
    rows: Vec<Row<i16>>,
}

impl Network {
    /// The network of the full-strength engine.
    pub(in crate::engine) fn of(variant: Variant) -> &'static Self {
        static LOADED: [OnceLock<Network>; Variant::EVERY.len()] = [const { OnceLock::new() }; _];
        LOADED[variant as usize].get_or_init(|| Self::new(variant, &Weights::of(variant)))
    }

    /// The network of levels 1 to 7.
    pub(in crate::engine) fn of_levels(variant: Variant) -> &'static Self {
        static LOADED: [OnceLock<Network>; Variant::EVERY.len()] = [const { OnceLock::new() }; _];
        LOADED[variant as usize].get_or_init(|| Self::new(variant, &Weights::of_levels(variant)))
    }

    pub(in crate::engine) fn new(variant: Variant, weights: &Weights<i16>) -> Self {
        let regions = Regions::of(variant);
        let mut rows = weights.0.clone();
        weights.sum_patterns(regions, &mut rows[PATTERNS..]);
        Self { regions, rows }
    }

    /// The score for the side to move, in hundredths of a man.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(in crate::engine) fn evaluate<R: Rules>(&self, cpu: impl Cpu, board: &Board) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = cpu.avx2() {
            // SAFETY: an `Avx2` exists only on a processor that has it, and knows of AVX-512.
            return match avx2.has_avx512() {
                true => unsafe { self.evaluate_avx512::<R>(board) },
                false => unsafe { self.forward::<R, __m256i, 8>(board) },
            };
        }
        // SAFETY: it needs no special instructions.
        unsafe { self.forward::<R, Plain, 2>(board) }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw,popcnt,lzcnt,bmi1,bmi2")]
    fn evaluate_avx512<R: Rules>(&self, board: &Board) -> i32 {
        // SAFETY: this function is compiled for those instructions.
        unsafe { self.forward::<R, __m512i, 8>(board) }
    }

    /// Works on `TILE` vectors at a time: as many as stay in the processor's registers.
    ///
    /// # Safety
    ///
    /// The processor must have the instructions of `V`.
    #[inline(always)]
    unsafe fn forward<R: Rules, V: Vector, const TILE: usize>(&self, board: &Board) -> i32 {
        let patterns = self.regions.patterns::<R>(board);
        let phase = phase::<R>(board);
        let mut totals = V::Totals::zeroed();
        for viewer in Side::BOTH {
            let patterns = &patterns[viewer.index()][..Regions::count(R::VARIANT)];
            let weights = &self.rows[HEADS + 2 * phase + usize::from(viewer != board.turn)];
            for tile in 0..size_of::<Row<i16>>() / size_of::<[V; TILE]>() {
                let mut sums = [V::zeroed(); TILE];
                // SAFETY: the caller vouches for the instructions.
                unsafe {
                    for &pattern in patterns {
                        add(&mut sums, &self.rows[PATTERNS + usize::from(pattern)], tile);
                    }
                    for king in Squares::from_bits(board.kings) {
                        let king = king_input::<R>(viewer, board, king.bit().into());
                        add(&mut sums, &self.rows[king], tile);
                    }
                    let weights = weights.tile::<V, TILE>(tile);
                    for at in 0..TILE {
                        totals = sums[at].weigh(weights[at], totals);
                    }
                }
            }
        }
        let totals = bytemuck::cast_slice(std::slice::from_ref(&totals));
        let total = totals.iter().copied().fold(0, i32::wrapping_add);
        let one = i32::from(NEURON_ONE).pow(2) * i32::from(WEIGHT_ONE);
        material::<R>(board) + i32::from(self.rows[HEAD_BIASES].0[phase]) + total / (one / SCALE)
    }
}

#[inline(always)]
unsafe fn add<V: Vector, const TILE: usize>(sums: &mut [V; TILE], row: &Row<i16>, tile: usize) {
    let values = row.tile::<V, TILE>(tile);
    for at in 0..TILE {
        // SAFETY: as for `forward`.
        sums[at] = unsafe { sums[at].add(values[at]) };
    }
}
