//! Commands that put the engine to work outside the chat: to play, to be measured and to learn.

mod bench;
mod best;
mod duel;
mod hub;
mod learn;
mod levels;
mod matches;
mod openings;
mod own_player;
mod probe;
mod puzzles;
mod train;
mod weight_file;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Choose a move, and print it alone on the last line
    Best(best::Args),
    /// Search a fixed set of positions, and print the node count and the speed
    Bench(bench::Args),
    /// Print an ending's exact value for the side to move: win, draw, loss or unknown
    Probe(probe::Args),
    /// Speak the Hub engine protocol, version 2, on standard input and output
    Hub(hub::Args),
    /// Play two Hub engines against each other, and report the score and Elo
    Match(matches::Args),
    /// Play one evaluation against another, with the same search and the same nodes
    Duel(duel::Args),
    /// Play each level against the one below it
    Levels(levels::Args),
    /// List the openings that the engine finds playable, for a ballot
    Openings(openings::Args),
    /// Mine puzzles from the engine's own games
    Puzzles(puzzles::Args),
    /// Learn a variant's evaluation from the engine's own games
    Train(train::Args),
    /// Make all that a new variant needs: weights for every level, openings and puzzles
    Learn(learn::Args),
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Best(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Probe(args) => args.run(),
            Self::Hub(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Duel(args) => args.run(),
            Self::Levels(args) => args.run(),
            Self::Openings(args) => args.run(),
            Self::Puzzles(args) => args.run(),
            Self::Train(args) => args.run(),
            Self::Learn(args) => args.run(),
        }
    }
}
