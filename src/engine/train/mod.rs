//! Trains a network by its own games, starting from its own weights, a relative's or random ones.
//!
//! In each round the network plays itself for some new samples, and then learns from the newer
//! three quarters of all the samples so far. A step depends only on those before it, so a run that
//! is stopped and resumed gives the same weights as one that is not.

mod checkpoint;
mod optimizer;
mod plan;
mod sample;
mod self_play;
mod start;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use self::checkpoint::{Checkpoint, Progress};
use self::optimizer::Optimizer;
pub(crate) use self::plan::{Plan, Start};
use self::sample::Sample;
use self::self_play::SelfPlay;
use super::Endgames;
use super::evaluation::Network;
use super::evaluation::weights::{Shape, Weights};
use super::search::Evaluator;

/// The most samples that are played for between two checkpoints.
const STEP: usize = 100_000;
/// How many samples are learned from for each new one.
const USES: usize = 14;
/// The most passes over the samples in one round. With more, they would be learned by heart.
const PASSES: usize = 3;
/// How many samples the levels' network learns from, unless that is over [`USES`] for each.
const LEVELS_USES: usize = 5_000_000;
/// The share of a round's learning that the rise takes.
const WARM_UP: f32 = 0.05;

#[derive(Clone, Copy)]
struct Schedule {
    batch: usize,
    /// In each round the learning rate rises to this, and then falls in a straight line to nothing.
    rate: f32,
}

impl Schedule {
    /// The more there is to learn, the more and the larger the steps.
    fn after(start: Option<Start>) -> Self {
        let (batch, rate) = match start {
            None => (8192, 1.5e-3),
            Some(Start::Relative(_)) => (4096, 1.5e-3),
            Some(Start::Random) => (2048, 5e-3),
        };
        Self { batch, rate }
    }

    /// Learns from `uses` samples, drawn at random. Gives the root of the mean squared error.
    fn follow(
        self,
        optimizer: &mut Optimizer,
        samples: &[Sample],
        uses: usize,
        random: &mut fastrand::Rng,
    ) -> f32 {
        let batch_size = self.batch.min(samples.len());
        let steps = uses / batch_size;
        let mut squares = 0.0;
        for step in 0..steps {
            let done = (step as f32 + 0.5) / steps as f32;
            let rate = self.rate * (1.0 - done) * (done / WARM_UP).min(1.0);
            let batch: Vec<_> = (0..batch_size)
                .map(|_| samples[random.usize(..samples.len())])
                .collect();
            squares += optimizer.learn(&batch, rate);
        }
        (squares / steps as f32).sqrt()
    }
}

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

    /// The weights that the run has come to. One that carried on from the variant's own gives the mean
    /// of those and its last: each set has also fitted the noise in its own games, and in the mean much
    /// of that cancels out.
    pub(crate) fn weights(&self) -> Weights<i16> {
        match self.plan.from {
            None => (self.progress.first_weights).midpoint(&self.progress.weights),
            Some(_) => self.progress.weights.clone(),
        }
    }

    /// Teaches a new network for levels 1 to 7 the newer half of the samples.
    pub(crate) fn weights_for_levels(&self) -> Weights<i16> {
        let Plan { variant, seed, .. } = self.plan;
        let samples = &self.progress.samples[self.samples_done() / 2..];
        let mut optimizer = Optimizer::new(
            variant,
            &start::random_weights(variant, seed),
            Shape::LEVELS,
        );
        let uses = LEVELS_USES.min(USES * samples.len());
        let random = &mut fastrand::Rng::with_seed(seed);
        Schedule::after(Some(Start::Random)).follow(&mut optimizer, samples, uses, random);
        optimizer.quantised()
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
        let mut games = SelfPlay::new(evaluator, self.plan, seed);
        while samples.len() < total {
            games.play(samples);
        }
        samples.truncate(total);
    }

    fn learn(&mut self, random: &mut fastrand::Rng) -> f32 {
        let Progress {
            weights, samples, ..
        } = &mut self.progress;
        let recent = &samples[(samples.len() - self.plan.samples) / 4..];
        let uses = (USES * self.plan.samples).min(PASSES * recent.len());
        let shape = Shape {
            has_patterns: true,
            ..weights.shape()
        };
        let mut optimizer = Optimizer::new(self.plan.variant, weights, shape);
        let error = Schedule::after(self.plan.from).follow(&mut optimizer, recent, uses, random);
        *weights = optimizer.quantised();
        error
    }
}
