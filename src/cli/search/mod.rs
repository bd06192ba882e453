//! The commands that run the engine by itself.

mod best;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Choose a move, and print it alone on the last line
    Best(best::Args),
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Best(args) => args.run(),
        }
    }
}
