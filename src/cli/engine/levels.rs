//! `damka levels`: each level plays the one below it, and level 1 a mover that picks at random.

use std::sync::Arc;
use std::time::Duration;

use super::matches::settings::move_time;
use super::matches::statistics::Statistics;
use super::own_player::{OwnPlayer, play_pairs};
use crate::cli::endgames::EndgameArgs;
use crate::engine::{Engine, Level, Limits};
use crate::rules::{Line, Variant};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game, such as russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Games for each level, in pairs
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Only this level, against the one below
    #[arg(long)]
    level: Option<Level>,
    /// The most time for a move [default: as in a chat game]
    #[arg(long, value_name = "SECONDS", value_parser = move_time)]
    time: Option<Duration>,
    /// The most nodes for a move of level 8 [default: as in a chat game]
    #[arg(long)]
    nodes: Option<u64>,
    /// Picks the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let endgames = Arc::new(self.endgames.load(self.variant));
        let start = Line::new(self.variant.start());
        let mut random = fastrand::Rng::with_seed(self.seed);
        for level in Level::all().filter(|&level| self.level.is_none_or(|only| only == level)) {
            let below = Level::new(level.get() - 1);
            let mut players = [Some(level), below].map(|level| OwnPlayer {
                engine: Engine::new(Arc::clone(&endgames)),
                limits: level.map(|level| self.limits(level)),
                random: random.fork(),
            });
            let starts = vec![start.clone(); self.games.div_ceil(2) as usize];
            let games = play_pairs(&mut players, &starts)?;
            let below = below.map_or_else(
                || "random moves".to_owned(),
                |below| format!("level {below}"),
            );
            println!(
                "level {level} against {below}, {}",
                Statistics::new(&games).result()
            );
        }
        Ok(())
    }

    fn limits(&self, level: Level) -> Limits {
        let mut limits = Limits::as_opponent(level, self.variant);
        limits.time = self.time.unwrap_or(limits.time);
        limits.nodes = (self.nodes.filter(|_| level == Level::MAX)).unwrap_or(limits.nodes);
        limits
    }
}
