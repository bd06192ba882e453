//! The weights that a run starts from.

use super::plan::{Plan, Start};
use crate::engine::evaluation::weights::{
    BIAS, HEAD_BIASES, HEADS, NEURON_ONE, Shape, WEIGHT_ONE, Weights,
};
use crate::rules::Variant;

pub(super) fn first_weights(plan: Plan) -> Weights<i16> {
    match plan.from {
        None => Weights::of(plan.variant),
        Some(Start::Relative(relative)) => Weights::of(relative),
        Some(Start::Random) => random_weights(plan.variant, plan.seed),
    }
}

/// A narrow network whose neurons all differ and respond, but say little as yet. The patterns have no
/// weights of their own.
pub(super) fn random_weights(variant: Variant, seed: u64) -> Weights<i16> {
    let (mut weights, mut random) = (Weights::zeroed(variant), fastrand::Rng::with_seed(seed));
    for (index, row) in weights.0[..HEAD_BIASES].iter_mut().enumerate() {
        row.0[..Shape::NARROW.width].fill_with(|| match index {
            BIAS => NEURON_ONE / 4,
            HEADS.. => random.i16(-WEIGHT_ONE / 8..=WEIGHT_ONE / 8),
            _ => random.i16(-NEURON_ONE / 10..=NEURON_ONE / 10),
        });
    }
    weights
}
