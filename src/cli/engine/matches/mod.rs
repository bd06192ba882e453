//! `damka match`: two Hub engines play each opening once with each colour.

mod hub_engine;
mod journal;
pub(super) mod openings;
pub(super) mod referee;
pub(super) mod settings;
mod sprt;
pub(super) mod statistics;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::endgames::EndgameArgs;
use crate::rules::Side;
use hub_engine::HubEngine;
use journal::Journal;
use referee::{Game, Referee};
use settings::MatchSettings;
use sprt::Sprt;
use statistics::Statistics;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    settings: MatchSettings,
    /// How many games, in pairs. With --sprt, the most
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Stop as soon as a sequential test decides between two Elo leads of the first engine, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// A file that keeps each game. Run the same command again to go on from where it stopped
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let settings = &self.settings;
        let total = self.games.next_multiple_of(2) as usize;
        let openings = openings::pick(
            settings.variant,
            settings.opening_plies,
            settings.seed,
            total / 2,
        )?;
        let mut engines = [
            HubEngine::start(&settings.first, settings)?,
            HubEngine::start(&settings.second, settings)?,
        ];
        let mut journal = Journal::open(self.journal.as_deref(), settings)?;
        let endgames = (!settings.play_out).then(|| self.endgames.load(settings.variant));
        let referee = Referee::new(endgames.as_ref());
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left {msg}")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        let weigh = |games: &[Game]| Some(self.sprt?.weigh(Statistics::new(games).pairs()));
        let mut played = 0;
        // The journal's games are weighed again, so that a resumed match stops where an unbroken one would.
        while played < total
            && weigh(&journal.games()[..played])
                .is_none_or(|evidence| evidence.decision().is_none())
        {
            if played == journal.games().len() {
                progress.set_position(played as u64);
                let game =
                    referee.play(&openings[played / 2], &mut engines, Side::BOTH[played % 2]);
                journal
                    .add(game.with_context(|| format!("game {} was broken off", played + 1))?)?;
                progress.set_message(Statistics::new(journal.games()).record());
            }
            played += 1;
        }
        progress.finish_and_clear();
        let [first, second] = engines.each_ref().map(HubEngine::name);
        println!("{first} against {second}, {}", settings.variant);
        println!("{}", Statistics::new(&journal.games()[..played]));
        if let Some(evidence) = weigh(&journal.games()[..played]) {
            println!("{evidence}");
        }
        Ok(())
    }
}
