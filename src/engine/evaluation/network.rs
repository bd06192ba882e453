//! The network as the search runs it, in 16-bit integers.
//!
//! Each side sees the board from its own end. The patterns and the kings that it sees are summed
//! into neurons, which are clipped and squared. A head, chosen by the phase of the game,
//! weighs the mover's neurons and the other side's into log-odds.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m256i, __m512i};

use bytemuck::Zeroable;

use super::phase::{PieceValues, phase};
use super::regions::{Regions, king_input};
use super::simd::{Plain, Vector};
use super::weights::{HEAD_BIASES, HEADS, NEURON_ONE, PATTERNS, Row, WEIGHT_ONE, Weights};
use crate::engine::per_variant::PerVariant;
use crate::engine::score::SCALE;
use crate::rules::processor::Cpu;
use crate::rules::{Board, Rules, Side, Squares, Variant};

#[derive(Debug)]
pub(crate) struct Network {
    regions: &'static Regions,
    values: PieceValues,
    /// The rows of the [`Weights`], but with each pattern's pieces summed into its row.
    rows: Vec<Row<i16>>,
}

impl Network {
    /// The network of the full-strength engine.
    pub(in crate::engine) fn of(variant: Variant) -> &'static Self {
        static LOADED: PerVariant<Network> = PerVariant::new();
        LOADED.get_or_init(variant, || Self::new(variant, &Weights::of(variant)))
    }

    /// The network of levels 1 to 7.
    pub(in crate::engine) fn of_levels(variant: Variant) -> &'static Self {
        static LOADED: PerVariant<Network> = PerVariant::new();
        LOADED.get_or_init(variant, || Self::new(variant, &Weights::of_levels(variant)))
    }

    pub(crate) fn new(variant: Variant, weights: &Weights<i16>) -> Self {
        let regions = Regions::of(variant);
        let mut rows = weights.0.clone();
        weights.sum_patterns(regions, &mut rows[PATTERNS..]);
        Self {
            regions,
            values: PieceValues::under_network(variant),
            rows,
        }
    }

    /// One that only counts the pieces, to measure others against.
    #[cfg(feature = "bot")]
    pub(crate) fn material(variant: Variant) -> Self {
        Self {
            values: PieceValues::alone(variant),
            ..Self::new(variant, &Weights::zeroed(variant))
        }
    }

    /// The score for the side to move, in hundredths of a man.
    #[inline(always)]
    pub(in crate::engine) fn evaluate<R: Rules>(&self, cpu: impl Cpu, board: &Board) -> i32 {
        if const { R::VARIANT.size() == 8 } {
            self.evaluate_on::<8>(cpu, board)
        } else {
            self.evaluate_on::<10>(cpu, board)
        }
    }

    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    fn evaluate_on<const SIZE: u8>(&self, cpu: impl Cpu, board: &Board) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = cpu.avx2() {
            // SAFETY: an `Avx2` exists only on a processor that has it, and knows of AVX-512.
            return match avx2.has_avx512() {
                true => unsafe { self.evaluate_avx512::<SIZE>(board) },
                false => unsafe { self.evaluate_avx2::<SIZE>(board) },
            };
        }
        self.evaluate_portable::<SIZE>(board)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw,popcnt,lzcnt,bmi1,bmi2")]
    fn evaluate_avx512<const SIZE: u8>(&self, board: &Board) -> i32 {
        // SAFETY: this function is compiled for those instructions.
        unsafe { self.forward::<SIZE, __m512i, 8>(board) }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
    #[inline(never)]
    fn evaluate_avx2<const SIZE: u8>(&self, board: &Board) -> i32 {
        // SAFETY: as above.
        unsafe { self.forward::<SIZE, __m256i, 8>(board) }
    }

    #[inline(never)]
    fn evaluate_portable<const SIZE: u8>(&self, board: &Board) -> i32 {
        // SAFETY: it needs no special instructions.
        unsafe { self.forward::<SIZE, Plain, 2>(board) }
    }

    /// Works on `TILE` vectors at a time: as many as stay in the processor's registers.
    ///
    /// # Safety
    ///
    /// The processor must have the instructions of `V`.
    #[inline(always)]
    unsafe fn forward<const SIZE: u8, V: Vector, const TILE: usize>(&self, board: &Board) -> i32 {
        let patterns = self.regions.patterns::<SIZE>(board);
        let phase = phase::<SIZE>(board);
        let mut totals = V::Totals::zeroed();
        for viewer in Side::BOTH {
            let patterns = &patterns[viewer.index()][..Regions::count(SIZE)];
            let weights = &self.rows[HEADS + 2 * phase + usize::from(viewer != board.turn)];
            for tile in 0..size_of::<Row<i16>>() / size_of::<[V; TILE]>() {
                let mut sums = [V::zeroed(); TILE];
                // SAFETY: the caller vouches for the instructions.
                unsafe {
                    for &pattern in patterns {
                        add(&mut sums, &self.rows[PATTERNS + usize::from(pattern)], tile);
                    }
                    for king in Squares::from_bits(board.kings) {
                        let king = king_input::<SIZE>(viewer, board, king.bit().into());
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
        self.values.lead(board) + i32::from(self.rows[HEAD_BIASES].0[phase]) + total / (one / SCALE)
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
