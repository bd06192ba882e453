//! `damka train`: makes a variant's weights.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::endgames::EndgameArgs;
use crate::engine::train::{Plan, Training};
use crate::rules::Variant;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The file for the weights
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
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
            samples: self.samples.get(),
            nodes: self.nodes,
            seed: self.seed,
        };
        let dir = self.work_dir.join(self.variant.name());
        let unusable = || format!("cannot train in {}", dir.display());
        let mut training = Training::open(plan, &dir).with_context(unusable)?;
        let endgames = self.endgames.load(self.variant);
        let total = self.rounds.get().saturating_mul(plan.samples);
        let style = ProgressStyle::with_template("{bar:30} {percent}%, {eta} left {msg}")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        while training.samples_done() < total {
            progress.set_position(training.samples_done() as u64);
            if let Some(error) = training.step(&endgames).with_context(unusable)? {
                progress.set_message(format!("error {error:.4}"));
            }
        }
        progress.finish_and_clear();
        let output = self.output.display();
        fs::write(&self.output, training.weights().to_bytes())
            .with_context(|| format!("cannot write {output}"))?;
        println!("{output}: {} positions", training.samples_done());
        Ok(())
    }
}
