//! The network's arithmetic, on each kind of vector. All kinds give the same totals.
//!
//! They are written out because, left to itself, the compiler keeps the sums in memory.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::Pod;

use super::weights::NEURON_ONE;

/// Some neurons' sums, or their weights.
///
/// # Safety
///
/// The methods may be called only on a processor that has the vector's instructions.
pub(super) trait Vector: Pod {
    /// Partial totals, in 32 bits.
    type Totals: Pod;

    unsafe fn add(self, other: Self) -> Self;

    /// Clips, squares and weighs the sums. A neuron times its weight must fit 16 bits.
    unsafe fn weigh(self, weights: Self, totals: Self::Totals) -> Self::Totals;
}

/// For any processor.
pub(super) type Plain = [i16; 32];

impl Vector for Plain {
    type Totals = i32;

    #[inline(always)]
    unsafe fn add(mut self, other: Self) -> Self {
        for at in 0..self.len() {
            self[at] = self[at].wrapping_add(other[at]);
        }
        self
    }

    #[inline(always)]
    unsafe fn weigh(self, weights: Self, mut total: i32) -> i32 {
        for (sum, weight) in self.into_iter().zip(weights) {
            let neuron = sum.clamp(0, NEURON_ONE);
            total = total.wrapping_add(i32::from(neuron.wrapping_mul(weight)) * i32::from(neuron));
        }
        total
    }
}

#[cfg(target_arch = "x86_64")]
impl Vector for __m256i {
    type Totals = Self;

    #[target_feature(enable = "avx2")]
    #[inline]
    unsafe fn add(self, other: Self) -> Self {
        _mm256_add_epi16(self, other)
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    unsafe fn weigh(self, weights: Self, totals: Self) -> Self {
        let (zero, one) = (_mm256_set1_epi16(0), _mm256_set1_epi16(NEURON_ONE));
        let neurons = _mm256_min_epi16(_mm256_max_epi16(self, zero), one);
        let products = _mm256_madd_epi16(_mm256_mullo_epi16(neurons, weights), neurons);
        _mm256_add_epi32(totals, products)
    }
}

#[cfg(target_arch = "x86_64")]
impl Vector for __m512i {
    type Totals = Self;

    #[target_feature(enable = "avx512bw")]
    #[inline]
    unsafe fn add(self, other: Self) -> Self {
        _mm512_add_epi16(self, other)
    }

    #[target_feature(enable = "avx512bw")]
    #[inline]
    unsafe fn weigh(self, weights: Self, totals: Self) -> Self {
        let (zero, one) = (_mm512_set1_epi16(0), _mm512_set1_epi16(NEURON_ONE));
        let neurons = _mm512_min_epi16(_mm512_max_epi16(self, zero), one);
        let products = _mm512_madd_epi16(_mm512_mullo_epi16(neurons, weights), neurons);
        _mm512_add_epi32(totals, products)
    }
}
