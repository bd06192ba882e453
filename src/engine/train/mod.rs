//! Trains a network by its own games, starting from the weights that the program was built with.
//!
//! In each round the network plays itself for some new samples, and then learns from the newer
//! three quarters of all the samples so far. A step depends only on those before it, so a run that
//! is stopped and resumed gives the same weights as one that is not.

mod checkpoint;
mod optimizer;
mod plan;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use self::checkpoint::{Checkpoint, Progress};
use self::optimizer::Optimizer;
pub(crate) use self::plan::Plan;
use self::self_play::SelfPlay;
use super::Endgames;
use super::evaluation::Network;
use super::evaluation::weights::Weights;
use super::search::Evaluator;
use crate::rules::with_rules;

/// The most samples that are played for between two checkpoints.
const STEP: usize = 100_000;
const BATCH: usize = 8192;
/// How many samples are learned from for each new one.
const USES: usize = 14;
/// The most passes over the samples in one round. With more, they would be learned by heart.
const PASSES: usize = 3;
/// In each round the learning rate rises to this, and then falls in a straight line to nothing.
const RATE: f32 = 1.5e-3;
/// The share of a round's learning that the rise takes.
const WARM_UP: f32 = 0.05;

pub(crate) struct Training {
    plan: Plan,
    checkpoint: Checkpoint,
    progress: Progress,
}

impl Training {
    /// Starts a run in `dir`, or takes up the one that is there.
    pub(crate) fn open(plan: Plan, dir: &Path) -> io::Result<Self> {
        let (checkpoint, progress) = Checkpoint::open(dir, plan)?;
        Ok(Self {
            plan,
            checkpoint,
            progress,
        })
    }

    pub(crate) fn samples_done(&self) -> usize {
        self.progress.samples.len()
    }

    /// Halfway between the weights that the run started from and those that it has come to. Each set
    /// has also fitted the noise in its own games, and in the mean much of that cancels out.
    pub(crate) fn weights(&self) -> Weights<i16> {
        (self.progress.first_weights).midpoint(&self.progress.weights)
    }

    /// Plays some games, and saves. If they end a round it also learns, and gives the root of the
    /// mean squared error, in shares of the point.
    pub(crate) fn step(&mut self, endgames: &Endgames) -> io::Result<Option<f32>> {
        let old = self.samples_done();
        let mut random = fastrand::Rng::with_seed(self.plan.seed ^ (old as u64 + 1) << 24);
        let round_end = (old + 1).next_multiple_of(self.plan.samples);
        self.play(endgames, round_end.min(old + STEP), random.u64(..));
        let error = (self.samples_done() == round_end).then(|| self.learn(&mut random));
        self.checkpoint.save(&self.progress, old)?;
        Ok(error)
    }

    fn play(&mut self, endgames: &Endgames, total: usize, seed: u64) {
        let Progress {
            weights, samples, ..
        } = &mut self.progress;
        let evaluator = Evaluator {
            network: &Network::new(self.plan.variant, weights),
            endgames: Some(endgames),
        };
        let mut games = SelfPlay::new(evaluator, self.plan.nodes, seed);
        while samples.len() < total {
            games.play(self.plan.variant, samples);
        }
        samples.truncate(total);
    }

    fn learn(&mut self, random: &mut fastrand::Rng) -> f32 {
        let Progress {
            weights, samples, ..
        } = &mut self.progress;
        let recent = &samples[(samples.len() - self.plan.samples) / 4..];
        let batch_size = BATCH.min(recent.len());
        let steps = (USES * self.plan.samples).min(PASSES * recent.len()) / batch_size;
        let mut optimizer = Optimizer::new(self.plan.variant, weights);
        let mut squares = 0.0;
        for step in 0..steps {
            let done = (step as f32 + 0.5) / steps as f32;
            let rate = RATE * (1.0 - done) * (done / WARM_UP).min(1.0);
            let batch: Vec<_> = (0..batch_size)
                .map(|_| recent[random.usize(..recent.len())])
                .collect();
            squares += with_rules!(self.plan.variant, R => optimizer.learn::<R>(&batch, rate));
        }
        *weights = optimizer.quantised();
        (squares / steps as f32).sqrt()
    }
}
