//! `damka best`: the engine's move in one position.

use std::{
    io::{self, Write},
    num::NonZeroU8,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;

use crate::{
    cli::position::PositionArgs,
    engine::{Endgames, Engine, Level, Limits},
    notation::write_move,
    rules::Line,
};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The playing strength, from 1 to 8
    #[arg(long, default_value_t = Level::MAX)]
    level: Level,
    /// The most time to think [default: as in a chat game]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Threads to search with, at level 8
    #[arg(long, default_value = "1")]
    threads: NonZeroU8,
    /// Picks among moves that look about as good [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let mut position = self.position.position()?;
        let mut limits = Limits::new(self.level);
        limits.time = self.time.unwrap_or(limits.time);
        limits.threads = self.threads.get().into();
        limits.seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let choice = Engine::new(Arc::new(Endgames::empty()))
            .choose(&Line::new(position), &limits)
            .context("the game is over: the side to move has no move")?;

        let mut line = Vec::new();
        for &mv in &choice.line {
            line.push(write_move(&position, mv));
            position = position.play(mv);
        }
        let mut out = io::stdout().lock();
        writeln!(out, "score {}, line {}", choice.score, line.join(" "))?;
        writeln!(out, "{}", line[0])?;
        Ok(())
    }
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.trim().replace(',', ".").parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .context("a time is a number of seconds, such as 0.5")
}
