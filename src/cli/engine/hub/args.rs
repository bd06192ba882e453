//! The flags of `damka hub`.

use super::Numbering;
use crate::cli::endgames::EndgameArgs;
use crate::engine::Level;
use crate::rules::Variant;

pub(super) const MAX_THREADS: i64 = 64;
pub(super) const MAX_LINES: i64 = 64;

/// The first five are the starting values of the protocol's parameters.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game. A position on a board of the other size is Russian or International
    #[arg(long, default_value_t = Variant::International)]
    pub(super) variant: Variant,
    /// The playing strength, 1 to 8
    #[arg(long, default_value_t = Level::MAX)]
    pub(super) level: Level,
    /// Threads for one search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_THREADS))]
    pub(super) threads: u8,
    /// How many of the best moves to report, at level 8 or when analysing
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_LINES))]
    pub(super) lines: u8,
    /// How 8x8 positions and moves are written
    #[arg(long, value_enum, default_value_t = Numbering::Pydraughts)]
    pub(super) squares: Numbering,
    #[command(flatten)]
    pub(super) endgames: EndgameArgs,
}
