//! `damka learn`: makes every data file that a new variant needs.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail};

use super::train::Run;
use super::{openings, puzzles, weight_file};
use crate::cli::endgames::EndgameArgs;
use crate::engine::train::{Plan, Start};
use crate::engine::{Endgames, Engine, Network, Weights};
use crate::rules::Variant;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game, such as czech or frisian
    #[arg(long)]
    variant: Variant,
    /// Start from `random` weights, or from those of this variant
    #[arg(long, value_name = "START")]
    from: Start,
    /// The folder for weights, openings and puzzles. A file that it holds already is kept, unless it is empty
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// A folder that keeps the training run. The same command goes on from where it stopped
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    work_dir: PathBuf,
    /// Rounds of playing and learning. With 0, the variant shares the weights that it starts from
    #[arg(long, default_value_t = 12)]
    rounds: usize,
    /// New positions in each round
    #[arg(long, default_value = "200000")]
    samples: NonZeroUsize,
    /// Nodes for a move in training
    #[arg(long, default_value_t = 100)]
    nodes: u64,
    /// How many puzzles to mine
    #[arg(long, default_value_t = puzzles::COUNT)]
    puzzles: usize,
    /// Picks the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let variant = self.variant;
        if let Start::Relative(relative) = self.from {
            weight_file::check_board(variant, relative)?;
        }
        let endgames = Arc::new(self.endgames.load(variant));
        let [full, levels] = self.weights(&endgames)?;
        let engine = |endgames| {
            let [full, levels] = [&full, &levels].map(|weights| Network::new(variant, weights));
            Engine::with_networks(endgames, full, Some(levels))
        };
        let path = self.path("openings", "txt")?;
        if is_missing(&path) {
            openings::list(
                engine(Arc::new(Endgames::empty())),
                variant,
                openings::NODES,
                &path,
            )?;
        }
        let mining = puzzles::Mining {
            count: self.puzzles,
            seed: self.seed,
            nodes: puzzles::FEWEST_NODES,
            recheck: false,
        };
        mining.fill(engine(endgames), variant, &self.path("puzzles", "txt")?)
    }

    /// Those of level 8, and those of the levels below it.
    fn weights(&self, endgames: &Endgames) -> anyhow::Result<[Weights<i16>; 2]> {
        match (self.rounds, self.from) {
            (0, Start::Relative(lender)) => {
                return Ok([Weights::of(lender), Weights::of_levels(lender)]);
            }
            (0, Start::Random) => bail!("random weights need at least one round"),
            _ => {}
        }
        let (full, levels) = (
            self.path("weights", "bin")?,
            self.path("weights/levels", "bin")?,
        );
        if is_missing(&full) || is_missing(&levels) {
            let plan = Plan {
                variant: self.variant,
                from: Some(self.from),
                samples: self.samples.get(),
                nodes: self.nodes,
                seed: self.seed,
            };
            let mut run = Run::open(plan, &self.work_dir)?;
            run.carry_on(self.rounds, endgames)?;
            if is_missing(&full) {
                weight_file::write(&full, &run.training.weights())?;
            }
            if is_missing(&levels) {
                weight_file::write(&levels, &run.training.weights_for_levels())?;
            }
            println!("{} positions learned", run.training.samples_done());
        }
        Ok([
            weight_file::read(self.variant, &full)?,
            weight_file::read(self.variant, &levels)?,
        ])
    }

    /// The variant's file in a folder, which is made if need be.
    fn path(&self, folder: &str, extension: &str) -> anyhow::Result<PathBuf> {
        let dir = self.output.join(folder);
        fs::create_dir_all(&dir).with_context(|| format!("cannot make {}", dir.display()))?;
        Ok(dir.join(self.variant.name()).with_extension(extension))
    }
}

fn is_missing(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|file| file.len() > 0)
}
