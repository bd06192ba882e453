//! `damka train`: makes a variant's weights.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::weight_file;
use crate::cli::endgames::EndgameArgs;
use crate::engine::Endgames;
use crate::engine::train::{Plan, Start, Training};
use crate::rules::Variant;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game, such as russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The file for the weights
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Start from `random` weights, or from those of this variant [default: the variant's own]
    #[arg(long, value_name = "START")]
    from: Option<Start>,
    /// A folder that keeps the run. The same command goes on from where it stopped
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    work_dir: PathBuf,
    /// Rounds of playing and learning. A larger number carries a finished run further
    #[arg(long, default_value = "200")]
    rounds: NonZeroUsize,
    /// New positions in each round
    #[arg(long, default_value = "50000")]
    samples: NonZeroUsize,
    /// Nodes for a move
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// Picks the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let plan = Plan {
            variant: self.variant,
            from: self.from,
            samples: self.samples.get(),
            nodes: self.nodes,
            seed: self.seed,
        };
        let mut run = Run::open(plan, &self.work_dir)?;
        run.carry_on(self.rounds.get(), &self.endgames.load(self.variant))?;
        weight_file::write(&self.output, &run.training.weights())?;
        println!(
            "{}: {} positions",
            self.output.display(),
            run.training.samples_done()
        );
        Ok(())
    }
}

/// A training run, with its progress on the screen.
pub(super) struct Run {
    pub training: Training,
    samples_a_round: usize,
    failure: String,
}

impl Run {
    pub(super) fn open(plan: Plan, work_dir: &Path) -> anyhow::Result<Self> {
        if let Some(Start::Relative(relative)) = plan.from {
            weight_file::check_board(plan.variant, relative)?;
        }
        let dir = work_dir.join(plan.variant.name());
        let failure = format!("cannot train in {}", dir.display());
        Ok(Self {
            training: Training::open(plan, &dir).with_context(|| failure.clone())?,
            samples_a_round: plan.samples,
            failure,
        })
    }

    /// Goes on until the run has had so many rounds in all.
    pub(super) fn carry_on(&mut self, rounds: usize, endgames: &Endgames) -> anyhow::Result<()> {
        let total = rounds.saturating_mul(self.samples_a_round);
        let style = ProgressStyle::with_template("{bar:30} {percent}%, {eta} left {msg}")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        while self.training.samples_done() < total {
            progress.set_position(self.training.samples_done() as u64);
            if let Some(error) = self
                .training
                .step(endgames)
                .with_context(|| self.failure.clone())?
            {
                progress.set_message(format!("error {error:.4}"));
            }
        }
        progress.finish_and_clear();
        Ok(())
    }
}
