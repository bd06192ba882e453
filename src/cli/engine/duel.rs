//! `damka duel`: two evaluations play each other through the same search. Nodes and not time limit
//! a move, so the same command gives the same games on any machine.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::matches::openings;
use super::matches::statistics::Statistics;
use super::own_player::{OwnPlayer, play_pairs};
use super::weight_file;
use crate::cli::endgames::EndgameArgs;
use crate::engine::{Engine, Level, Limits, Network, Weights};
use crate::rules::Variant;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game, such as russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The evaluation whose score is reported: `material`, a variant, or a file [default: the variant's own]
    #[arg(long, value_name = "WEIGHTS")]
    weights: Option<String>,
    /// Its opponent: `material`, a variant, or a file
    #[arg(long, value_name = "WEIGHTS", default_value = "material")]
    against: String,
    /// How many games, in pairs
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Nodes for a move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// The length of the openings
    #[arg(long, value_name = "PLIES", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=6))]
    opening_plies: u8,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let variant = self.variant;
        let first = self.weights.as_deref().unwrap_or(variant.name());
        let networks = [network(variant, first)?, network(variant, &self.against)?];
        let pairs = self.games.div_ceil(2) as usize;
        let openings = openings::pick(variant, self.opening_plies, self.seed, pairs)?;
        let endgames = Arc::new(self.endgames.load(variant));
        let mut limits = Limits::new(Level::MAX);
        (limits.time, limits.nodes) = (Duration::MAX, self.nodes);
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut players = networks.map(|network| OwnPlayer {
            engine: Engine::with_networks(Arc::clone(&endgames), network, None),
            limits: Some(limits.clone()),
            random: random.fork(),
        });
        let result = Statistics::new(&play_pairs(&mut players, &openings)?).result();
        println!("{first} against {} in {variant}, {result}", self.against);
        Ok(())
    }
}

/// Another variant's network comes whole, with its own values for the pieces.
fn network(variant: Variant, name: &str) -> anyhow::Result<Network> {
    Ok(match name.parse() {
        Ok(lender) => {
            weight_file::check_board(variant, lender)?;
            Network::new(lender, &Weights::of(lender))
        }
        Err(_) if name == "material" => Network::material(variant),
        Err(_) => Network::new(variant, &weight_file::read(variant, Path::new(name))?),
    })
}
