//! The network in floating point, and its descent by AdamW on the cross-entropy.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::sample::Sample;
use crate::engine::evaluation::phase::{PieceValues, phase};
use crate::engine::evaluation::regions::{Origin, Regions, king_input};
use crate::engine::evaluation::weights::{
    BIAS, HEAD_BIASES, HEADS, NEURON_ONE, PATTERNS, Row, Shape, WEIGHT_ONE, WIDTH, Weights,
};
use crate::engine::score::SCALE;
use crate::rules::processor::{Avx2, with_avx2};
use crate::rules::{Squares, Variant};

/// The bound that keeps the quantised network's sums and products within 16 bits.
const LARGEST_WEIGHT: f32 = 1.98;
const LANES: usize = 16;
const TILE: usize = 64;

pub(super) struct Optimizer {
    size: u8,
    values: PieceValues,
    shape: Shape,
    regions: &'static Regions,
    weights: Weights<f32>,
    /// What [`Weights::sum_patterns`] makes of them.
    patterns: Vec<Row<f32>>,
    gradients: Weights<f32>,
    first_moments: Weights<f32>,
    second_moments: Weights<f32>,
}

impl Optimizer {
    /// It changes only the weights within `shape`.
    pub(super) fn new(variant: Variant, start: &Weights<i16>, shape: Shape) -> Self {
        let regions = Regions::of(variant);
        Self {
            size: variant.size(),
            values: PieceValues::under_network(variant),
            shape,
            regions,
            weights: convert(start, |number, one| f32::from(number) / one),
            patterns: bytemuck::zeroed_vec(regions.origins.len()),
            gradients: Weights::zeroed(variant),
            first_moments: Weights::zeroed(variant),
            second_moments: Weights::zeroed(variant),
        }
    }

    pub(super) fn quantised(&self) -> Weights<i16> {
        convert(&self.weights, |weight, one| (weight * one).round() as i16)
    }

    /// Takes one step on a batch, and gives the mean squared error of the expectations.
    pub(super) fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        with_avx2! {
            unsafe fn step_avx2(optimizer: &mut Optimizer, batch: &[Sample], rate: f32) -> f32 {
                optimizer.step(batch, rate)
            }
        }
        match Avx2::detect() {
            // SAFETY: the processor has just been asked.
            Some(_) => unsafe { step_avx2(self, batch, rate) },
            None => self.step(batch, rate),
        }
    }

    #[inline(always)]
    fn step(&mut self, batch: &[Sample], rate: f32) -> f32 {
        self.weights.sum_patterns(self.regions, &mut self.patterns);
        let mut squares = 0.0;
        for sample in batch {
            let error = match self.size {
                8 => self.backpropagate::<8>(sample),
                _ => self.backpropagate::<10>(sample),
            };
            squares += error.powi(2);
        }
        for row in PATTERNS..self.shape.rows(self.weights.0.len()) {
            self.descend(row, rate);
        }
        self.credit_pieces();
        for row in 0..PATTERNS {
            self.descend(row, rate);
        }
        self.gradients.0.fill(Row::zeroed());
        squares / batch.len() as f32
    }

    #[inline(always)]
    fn descend(&mut self, row: usize, rate: f32) {
        // A pattern that is seldom seen is held near the sum of its pieces.
        let (decay, floor) = match row {
            PATTERNS.. => (0.2, 0.03),
            _ => (0.02, 1e-3),
        };
        let (weights, gradients) = (&mut self.weights.0[row].0, &self.gradients.0[row].0);
        let means = &mut self.first_moments.0[row].0;
        let squares = &mut self.second_moments.0[row].0;
        for at in 0..self.shape.width.min(WIDTH) {
            // The tiny addend keeps the means of unused inputs from becoming subnormal, and slow.
            let gradient = gradients[at] + 1e-12;
            means[at] += (gradient - means[at]) * 0.1;
            squares[at] += (gradient * gradient - squares[at]) * 0.01;
            let change = means[at] / (squares[at].sqrt() + floor) + decay * weights[at];
            let weight = (weights[at] - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            weights[at] = weight;
        }
    }

    /// The reverse of [`Weights::sum_patterns`]. It spoils the patterns' own gradients.
    #[inline(always)]
    fn credit_pieces(&mut self) {
        for (pattern, origin) in self.regions.origins.iter().enumerate().rev() {
            let (earlier, rest) = self.gradients.0.split_at_mut(PATTERNS + pattern);
            match *origin {
                Origin::Empty if pattern == 0 => earlier[BIAS].add(&rest[0]),
                Origin::Empty => {}
                Origin::Adds { to, piece } => {
                    earlier[PATTERNS + to].add(&rest[0]);
                    earlier[piece].add(&rest[0]);
                }
            }
        }
    }

    /// Gives the error of the network's expectation.
    #[inline(always)]
    fn backpropagate<const SIZE: u8>(&mut self, sample: &Sample) -> f32 {
        let board = &sample.board();
        let patterns = self.regions.patterns::<SIZE>(board);
        let mut inputs = [const { ArrayVec::<usize, 64>::new_const() }; 2];
        for (inputs, viewer) in inputs.iter_mut().zip([board.turn, !board.turn]) {
            let patterns = &patterns[viewer.index()][..Regions::count(SIZE)];
            inputs.extend(patterns.iter().map(|&at| PATTERNS + usize::from(at)));
            let kings = Squares::from_bits(board.kings).into_iter();
            inputs.extend(kings.map(|king| king_input::<SIZE>(viewer, board, king.bit().into())));
        }
        let neurons = [self.neurons(&inputs[0]), self.neurons(&inputs[1])];

        let phase = phase::<SIZE>(board);
        let odds = self.output(phase, &neurons) + self.values.lead(board) as f32 / SCALE as f32;
        let error = 1.0 / (1.0 + (-odds).exp()) - sample.target;

        let gradients = &mut self.gradients.0;
        gradients[HEAD_BIASES].0[phase] += error;
        for view in 0..2 {
            let head = HEADS + 2 * phase + view;
            for (gradient, &neuron) in gradients[head].0.iter_mut().zip(&neurons[view].0) {
                *gradient += error * neuron * neuron;
            }
            let mut back = self.weights.0[head];
            for (back, &neuron) in back.0.iter_mut().zip(&neurons[view].0) {
                *back *= 2.0 * error * if neuron < 1.0 { neuron } else { 0.0 };
            }
            for &input in &inputs[view] {
                gradients[input].add(&back);
            }
        }
        error
    }

    /// Clipped, but not yet squared.
    #[inline(always)]
    fn neurons(&self, inputs: &[usize]) -> Row<f32> {
        let mut neurons = Row::zeroed();
        for (tile, neurons) in neurons.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut sums = [0.0_f32; TILE];
            for &input in inputs {
                let row = match input.checked_sub(PATTERNS) {
                    Some(pattern) => &self.patterns[pattern],
                    None => &self.weights.0[input],
                };
                for (sum, value) in sums.iter_mut().zip(row.tile::<f32, TILE>(tile)) {
                    *sum += value;
                }
            }
            for at in 0..TILE {
                neurons[at] = sums[at].clamp(0.0, 1.0);
            }
        }
        neurons
    }

    #[inline(always)]
    fn output(&self, phase: usize, neurons: &[Row<f32>; 2]) -> f32 {
        // Running totals, in a fixed order, give the same result with or without vectors.
        let mut totals = [0.0; LANES];
        for (weights, neurons) in self.weights.0[HEADS + 2 * phase..].iter().zip(neurons) {
            for tile in 0..WIDTH / LANES {
                let (weights, neurons) = (
                    weights.tile::<f32, LANES>(tile),
                    neurons.tile::<f32, LANES>(tile),
                );
                for lane in 0..LANES {
                    totals[lane] += neurons[lane] * neurons[lane] * weights[lane];
                }
            }
        }
        totals.iter().sum::<f32>() + self.weights.0[HEAD_BIASES].0[phase]
    }
}

/// `change` gets each number, and what stands for 1 in its row when quantised.
fn convert<A: Copy, B>(weights: &Weights<A>, change: impl Fn(A, f32) -> B) -> Weights<B> {
    let convert_row = |(index, row): (usize, &Row<A>)| {
        let one = match index {
            HEADS..HEAD_BIASES => WEIGHT_ONE,
            HEAD_BIASES => SCALE as i16,
            _ => NEURON_ONE,
        };
        Row(row.0.map(|number| change(number, one.into())))
    };
    Weights(weights.0.iter().enumerate().map(convert_row).collect())
}
