//! `damka bench`: a fixed amount of search. Its node count changes only if the search does.

use std::sync::Arc;
use std::time::Duration;

use crate::cli::console::print_line;
use crate::engine::{Budget, Endgames, Engine};
use crate::rules::{Line, Variant};

/// Each variant's positions are those of one game that the engine plays itself.
const PLIES: usize = 60;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The depth of each search
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u8).range(1..=30))]
    depth: u8,
    /// The games to search, with commas between them
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "russian,english,international"
    )]
    variant: Vec<Variant>,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::new(Arc::new(Endgames::empty()));
        let budget = Budget {
            depth: self.depth,
            ..Budget::default()
        };
        let (mut all_nodes, mut all_time) = (0, Duration::ZERO);
        for variant in self.variant {
            engine.forget();
            let mut game = Line::new(variant.start());
            let (mut nodes, mut time) = (0, Duration::ZERO);
            while game.len() < PLIES
                && game.verdict().is_none()
                && let Some(report) = engine.search(&game, &budget, |_| {})
            {
                (nodes, time) = (nodes + report.nodes, time + report.elapsed);
                game.push(report.line[0])?;
            }
            print_line(&format!("{variant}: {}", speed(nodes, time)))?;
            (all_nodes, all_time) = (all_nodes + nodes, all_time + time);
        }
        print_line(&speed(all_nodes, all_time)).map(drop)
    }
}

fn speed(nodes: u64, time: Duration) -> String {
    let rate = nodes as f64 / time.as_secs_f64();
    format!("{nodes} nodes, {rate:.0} nodes a second")
}
