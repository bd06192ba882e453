//! The commands that run the engine by itself.

mod bench;
mod best;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Choose a move, and print it alone on the last line
    Best(best::Args),
    /// Search a fixed set of positions, and print the node count and the speed
    Bench(bench::Args),
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Best(args) => args.run(),
            Self::Bench(args) => args.run(),
        }
    }
}
