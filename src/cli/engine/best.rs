//! `damka best`: the engine's move in one position.

use std::{
    io::{self, Write},
    num::NonZeroU8,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use anyhow::Context;

use crate::cli::console::seconds;
use crate::cli::endgames::EndgameArgs;
use crate::cli::position::PositionArgs;
use crate::engine::{AnalysisLimits, Endgames, Engine, Level, Limits};
use crate::notation::write_move;
use crate::rules::{Line, Position};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The playing strength, from 1 to 8
    #[arg(long, default_value_t = Level::MAX)]
    level: Level,
    /// Show this many of the best moves, each with its score and line, at full strength
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "seed"])]
    lines: Option<NonZeroU8>,
    /// The most time to think [default: as in a chat game]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Threads to search with, at level 8
    #[arg(long, default_value = "1")]
    threads: NonZeroU8,
    /// Picks among moves that look about as good [default: random]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let position = self.position.position()?;
        let mut limits = Limits::new(self.level);
        limits.time = self.time.unwrap_or(limits.time);
        limits.threads = self.threads.get().into();
        limits.seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let (started, endgames) = (Instant::now(), Arc::new(Endgames::empty()));
        if self.level == Level::MAX {
            self.fill(&endgames, position, limits.time / 2);
        }
        limits.time = limits.time.saturating_sub(started.elapsed());
        let (mut engine, game) = (Engine::new(endgames), Line::new(position));
        let choices = match self.lines {
            None => engine.choose(&game, &limits).map(|choice| vec![choice]),
            Some(lines) => {
                let mut wanted = AnalysisLimits::new(lines.get().into(), limits.time);
                wanted.threads = limits.threads;
                engine
                    .analyse(&game, &wanted, |_| {})
                    .map(|analysis| analysis.lines)
            }
        };
        let choices = choices.context("the game is over: the side to move has no move")?;

        let mut out = io::stdout().lock();
        for choice in &choices {
            let (mut position, mut line) = (position, Vec::new());
            for &mv in &choice.line {
                line.push(write_move(&position, mv));
                position = position.play(mv);
            }
            writeln!(out, "score {}, line {}", choice.score, line.join(" "))?;
        }
        writeln!(out, "{}", write_move(&position, choices[0].mv))?;
        Ok(())
    }

    /// Loads an ending's tables, or builds as many as `time` allows. Those are kept for next time.
    fn fill(&self, endgames: &Endgames, position: Position, time: Duration) {
        let pieces = position.piece_count();
        if pieces > self.endgames.pieces() as usize {
            return;
        }
        let (stop, (finished, waiting)) = (&AtomicBool::new(false), mpsc::channel::<()>());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let _ = waiting.recv_timeout(time);
                stop.store(true, Ordering::Relaxed);
            });
            if let Err(error) = endgames.prepare_for(&position, &self.endgames.dir(), stop) {
                eprintln!("warning: {error}");
            }
            drop(finished);
        });
    }
}
