//! The network's weights, as training changes them and as a file holds them.
//!
//! A file is nothing but rows of 16-bit numbers, little-endian, in the order of the constants here.
//! Its length tells its [`Shape`].

use std::ops::Add;

use bytemuck::{Pod, Zeroable};

use super::regions::{Origin, Regions};
use crate::engine::profile::Profile;
use crate::rules::Variant;

pub(in crate::engine) const WIDTH: usize = 256;
/// Each phase of the game has a head of its own.
const PHASES: usize = 8;

/// The row of the neurons' biases. Those before it are the inputs of single pieces.
pub(in crate::engine) const BIAS: usize = 4 * 64;
/// Each head has a row for the mover's neurons, and one for the other side's.
pub(in crate::engine) const HEADS: usize = BIAS + 1;
/// A number for each head, in hundredths of a man.
pub(in crate::engine) const HEAD_BIASES: usize = HEADS + 2 * PHASES;
/// For each pattern, what it adds to the sum of its pieces. So a rare one needs no weights of its own.
pub(in crate::engine) const PATTERNS: usize = HEAD_BIASES + 1;

/// What stands for 1 in a neuron, and in a head's weight.
pub(in crate::engine) const NEURON_ONE: i16 = 255;
pub(in crate::engine) const WEIGHT_ONE: i16 = 64;

/// A value for each neuron.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(in crate::engine) struct Row<T>(pub [T; WIDTH]);

// SAFETY: `WIDTH` is a multiple of the alignment, so a row is its numbers with no padding.
unsafe impl<T: Zeroable> Zeroable for Row<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Pod for Row<T> {}

impl<T: Pod + Add<Output = T>> Row<T> {
    #[inline(always)]
    pub(in crate::engine) fn add(&mut self, other: &Self) {
        for at in 0..WIDTH {
            self.0[at] = self.0[at] + other.0[at];
        }
    }

    /// One of the row's equal parts, as `TILE` numbers or vectors.
    #[inline(always)]
    pub(in crate::engine) fn tile<V: Pod, const TILE: usize>(&self, index: usize) -> &[V; TILE] {
        &bytemuck::cast_slice(std::slice::from_ref(self))
            .as_chunks()
            .0[index]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights<T>(pub(in crate::engine) Vec<Row<T>>);

/// The neurons and rows that a network uses. The rest are zero, and so count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Shape {
    pub width: usize,
    pub has_patterns: bool,
}

impl Shape {
    pub(in crate::engine) const FULL: Self = Self {
        width: WIDTH,
        has_patterns: true,
    };
    pub(in crate::engine) const NARROW: Self = Self {
        width: WIDTH / 2,
        ..Self::FULL
    };
    /// That of levels 1 to 7, which see only single pieces.
    pub(in crate::engine) const LEVELS: Self = Self {
        has_patterns: false,
        ..Self::NARROW
    };
    /// The smallest first.
    const ALL: [Self; 3] = [Self::LEVELS, Self::NARROW, Self::FULL];

    /// How many of `all` rows it uses.
    pub(in crate::engine) fn rows(self, all: usize) -> usize {
        if self.has_patterns { all } else { PATTERNS }
    }
}

impl Weights<i16> {
    /// Those of the full-strength engine.
    pub(crate) fn of(variant: Variant) -> Self {
        Self::shipped(variant, Profile::of(variant).weights.full)
    }

    /// Those of levels 1 to 7. They never change, since people's ratings rest on those levels.
    pub(crate) fn of_levels(variant: Variant) -> Self {
        Self::shipped(variant, Profile::of(variant).weights.levels)
    }

    /// A new variant's files are empty until it has been trained.
    fn shipped(variant: Variant, file: &[u8]) -> Self {
        match file {
            [] => Self::zeroed(variant),
            _ => Self::from_bytes(variant, file).expect("the shipped weights fit their board"),
        }
    }

    /// `None` if the file has the length of no network for the variant's board.
    pub(crate) fn from_bytes(variant: Variant, file: &[u8]) -> Option<Self> {
        let mut weights = Self::zeroed(variant);
        let fits = |shape: &Shape| 2 * shape.width * shape.rows(weights.0.len()) == file.len();
        let shape = Shape::ALL.into_iter().find(fits)?;
        for (row, bytes) in weights.0.iter_mut().zip(file.chunks(2 * shape.width)) {
            for (number, &pair) in row.0.iter_mut().zip(bytes.as_chunks().0) {
                *number = i16::from_le_bytes(pair);
            }
        }
        Some(weights)
    }

    /// The smallest that holds every weight.
    #[cfg(any(feature = "bot", test))]
    pub(in crate::engine) fn shape(&self) -> Shape {
        let is_zero = |numbers: &[i16]| numbers.iter().all(|&number| number == 0);
        let holds = |shape: &Shape| {
            let (used, unused) = self.0.split_at(shape.rows(self.0.len()));
            used.iter().all(|row| is_zero(&row.0[shape.width..]))
                && unused.iter().all(|row| is_zero(&row.0))
        };
        Shape::ALL.into_iter().find(holds).unwrap_or(Shape::FULL)
    }

    #[cfg(feature = "bot")]
    pub(in crate::engine) fn midpoint(&self, other: &Self) -> Self {
        let row = |(a, b): (&Row<i16>, &Row<i16>)| {
            Row(std::array::from_fn(|at| a.0[at].midpoint(b.0[at])))
        };
        Self(self.0.iter().zip(&other.0).map(row).collect())
    }

    #[cfg(any(feature = "bot", test))]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_as(self.shape())
    }

    #[cfg(any(feature = "bot", test))]
    pub(in crate::engine) fn to_bytes_as(&self, shape: Shape) -> Vec<u8> {
        let rows = &self.0[..shape.rows(self.0.len())];
        let numbers = rows.iter().flat_map(|row| &row.0[..shape.width]);
        numbers.copied().flat_map(i16::to_le_bytes).collect()
    }
}

impl<T: Pod + Add<Output = T>> Weights<T> {
    pub(in crate::engine) fn zeroed(variant: Variant) -> Self {
        let patterns = Regions::of(variant).origins.len();
        Self(bytemuck::zeroed_vec(PATTERNS + patterns))
    }

    /// Writes all that each pattern adds to the neurons. The first region's include the biases.
    #[inline(always)]
    pub(in crate::engine) fn sum_patterns(&self, regions: &Regions, sums: &mut [Row<T>]) {
        for (pattern, origin) in regions.origins.iter().enumerate() {
            match *origin {
                Origin::Empty if pattern == 0 => sums[0] = self.0[BIAS],
                Origin::Empty => sums[pattern] = Row::zeroed(),
                Origin::Adds { to, piece } => {
                    let (earlier, rest) = sums.split_at_mut(pattern);
                    rest[0] = earlier[to];
                    rest[0].add(&self.0[piece]);
                }
            }
        }
        for (sum, own) in sums.iter_mut().zip(&self.0[PATTERNS..]) {
            sum.add(own);
        }
    }
}
