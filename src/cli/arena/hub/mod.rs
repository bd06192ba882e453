//! `damka hub`: the engine behind the Hub protocol, version 2, for draughts GUIs and bots.

mod allowance;
mod message;
mod session;
mod squares;
#[cfg(test)]
mod tests;
mod thinker;

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};

use super::EndgameArgs;
use crate::engine::Level;
use crate::rules::Variant;
pub(super) use message::Message;
use session::Session;
pub(super) use squares::{Numbering, write_position};

/// Room for a game of a hundred thousand moves.
const LONGEST_LINE: u64 = 1 << 20;
const MOST_THREADS: i64 = 64;

/// The first four are the starting values of the protocol's parameters.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// russian, english or international. A 10x10 position is always International
    #[arg(long, default_value_t = Variant::International)]
    variant: Variant,
    /// The playing strength, 1 to 8
    #[arg(long, default_value_t = Level::MAX)]
    level: Level,
    /// Threads for one search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MOST_THREADS))]
    threads: u8,
    /// How 8x8 positions and moves are written
    #[arg(long, value_enum, default_value_t = Numbering::Pydraughts)]
    squares: Numbering,
    #[command(flatten)]
    endgames: EndgameArgs,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        Ok(self.serve(io::stdin().lock(), io::stdout())?)
    }

    /// Answers `input` until `quit`, or its end.
    fn serve(self, mut input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
        let output = Output(Arc::new(Mutex::new(output)));
        let mut session = Session::new(self, output.clone());
        loop {
            let mut line = Vec::new();
            let length = input
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)?;
            let text = String::from_utf8_lossy(&line);
            let message = Message::parse(&text);
            if length == 0 || message.command == "quit" {
                return Ok(());
            } else if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                session.forget_position();
                output.error("the line is longer than 1 MB");
            } else if let Err(error) = session.obey(&message) {
                output.error(&error.to_string());
            }
        }
    }
}

/// The line to the client, shared by the session and its search.
#[derive(Clone)]
struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    /// A client that has gone also closes the input, which ends the session.
    fn send(&self, line: &str) {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{line}")
            .and_then(|()| output.flush())
            .ok();
    }

    fn error(&self, cause: &str) {
        self.send(&format!("error message=\"{}\"", cause.replace('"', "'")));
    }
}
