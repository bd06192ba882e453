//! The flags that define a match.

use std::time::Duration;

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use crate::cli::console::seconds;
use crate::rules::Variant;

/// What must stay the same for games to belong to one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, clap::Args)]
pub(super) struct MatchSettings {
    /// The command that starts the engine whose score is reported, such as "damka hub"
    pub first: String,
    /// The command that starts its opponent
    pub second: String,
    /// The game, such as russian, english or international
    #[arg(long, default_value_t)]
    pub variant: Variant,
    /// Seconds added to an engine's clock for each move that is not forced
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = move_time)]
    pub time: Duration,
    /// The length of the openings
    #[arg(long, value_name = "PLIES", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=6))]
    pub opening_plies: u8,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Play every game to its end, with no adjudication
    #[arg(long)]
    pub play_out: bool,
}

pub(in crate::cli::engine) fn move_time(text: &str) -> anyhow::Result<Duration> {
    let time = seconds(text)?;
    ensure!(
        (0.001..=3600.0).contains(&time.as_secs_f64()),
        "the time is 0.001 to 3600 seconds"
    );
    Ok(time)
}
