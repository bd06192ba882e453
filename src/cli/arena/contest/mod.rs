//! `damka match`: two Hub engines play each opening once with each colour.

mod entrant;
mod journal;
pub(super) mod ladder;
mod openings;
mod referee;
mod tally;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

use super::EndgameArgs;
use crate::cli::console::seconds;
use crate::rules::{Side, Variant};
use entrant::Entrant;
use journal::Journal;
use referee::Referee;
use tally::Tally;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    terms: Terms,
    /// How many games, in pairs
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// A file that keeps each game. Run the same command again to go on from where it stopped
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    #[command(flatten)]
    endgames: EndgameArgs,
}

/// What must stay the same for games to belong to one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, clap::Args)]
struct Terms {
    /// The command that starts the engine whose score is reported, such as "damka hub"
    first: String,
    /// The command that starts its opponent
    second: String,
    /// russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Seconds added to an engine's clock for each move that is not forced
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = move_time)]
    time: Duration,
    /// The length of the openings
    #[arg(long, value_name = "PLIES", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=6))]
    opening_plies: u8,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play every game to its end, with no adjudication
    #[arg(long)]
    play_out: bool,
}

fn move_time(text: &str) -> anyhow::Result<Duration> {
    let time = seconds(text)?;
    ensure!(
        (0.001..=3600.0).contains(&time.as_secs_f64()),
        "the time is 0.001 to 3600 seconds"
    );
    Ok(time)
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let terms = &self.terms;
        let total = self.games.next_multiple_of(2) as usize;
        let openings = openings::pick(terms.variant, terms.opening_plies, terms.seed, total / 2)?;
        let mut entrants = [
            Entrant::start(&terms.first, terms)?,
            Entrant::start(&terms.second, terms)?,
        ];
        let mut journal = Journal::open(self.journal.as_deref(), terms)?;
        let endgames = (!terms.play_out).then(|| self.endgames.load(terms.variant));
        let referee = Referee::new(endgames.as_ref());
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left {msg}")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        for number in journal.games().len()..total {
            progress.set_position(number as u64);
            let game = referee.play(&openings[number / 2], &mut entrants, Side::BOTH[number % 2]);
            journal.add(game.with_context(|| format!("game {} was broken off", number + 1))?)?;
            progress.set_message(Tally::new(journal.games()).record());
        }
        progress.finish_and_clear();
        let [first, second] = entrants.each_ref().map(Entrant::name);
        println!("{first} against {second}, {}", terms.variant);
        println!("{}", Tally::new(&journal.games()[..total]));
        Ok(())
    }
}
