//! `damka hub`: the engine behind the Hub protocol, version 2, for draughts GUIs and bots.

mod args;
mod limits;
mod message;
mod output;
mod session;
mod squares;
#[cfg(test)]
mod tests;
mod variants;
mod worker;

use std::io::{self, BufRead, Read, Write};

pub(super) use args::Args;
pub(super) use message::Message;
use output::Output;
use session::Session;
pub(super) use squares::{Numbering, write_position};
pub(super) use variants::variant_name;

/// Room for a game of a hundred thousand moves.
const LONGEST_LINE: u64 = 1 << 20;

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        Ok(self.serve(io::stdin().lock(), io::stdout())?)
    }

    /// Answers `input` until `quit`, or its end.
    fn serve(self, mut input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
        let output = Output::new(output);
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
            } else if let Err(error) = session.handle(&message) {
                output.error(&error.to_string());
            }
        }
    }
}
