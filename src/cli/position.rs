//! `damka moves` and `damka perft`, and the flags that give any command its position.

use anyhow::{Context, bail};

use super::console::{next_line, print_line};
use crate::notation::{fen_variants, read_fen, write_move};
use crate::rules::{Counting, Position, Variant};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print the legal moves of a position on one line
    Moves(PositionArgs),
    /// Count the ways to play a number of plies, on one thread and with no cache
    Perft {
        #[command(flatten)]
        position: PositionArgs,
        /// How many plies to play
        #[arg(long)]
        depth: u8,
        /// Count each route of a capture, not only each outcome
        #[arg(long)]
        routes: bool,
    },
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Moves(position) => position.print_each(|position| {
                let moves = position.legal_moves().into_iter();
                moves
                    .map(|mv| write_move(position, mv))
                    .collect::<Vec<_>>()
                    .join(" ")
            }),
            Command::Perft {
                position,
                depth,
                routes,
            } => {
                let counting = if routes {
                    Counting::Routes
                } else {
                    Counting::Moves
                };
                position.print_each(|position| position.perft(depth, counting).to_string())
            }
        }
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// russian, english, international, brazilian, pool, italian, spanish, czech, giveaway,
    /// antidraughts or frisian
    #[arg(long, default_value_t)]
    pub(super) variant: Variant,
    /// The position, such as W:W31-50:B1-20, or - to read standard input [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

impl PositionArgs {
    /// The one position. With `--fen -` it is the first line of standard input.
    pub(super) fn position(&self) -> anyhow::Result<Position> {
        match self.fen.as_deref() {
            None => Ok(self.variant.start()),
            Some("-") => self.read(&next_line()?.context("standard input holds no FEN")?),
            Some(fen) => self.read(fen),
        }
    }

    /// Prints one line of answer for the position, or with `--fen -`, for each FEN as it arrives.
    pub(super) fn print_each(
        &self,
        mut answer: impl FnMut(&Position) -> String,
    ) -> anyhow::Result<()> {
        if self.fen.as_deref() != Some("-") {
            return print_line(&answer(&self.position()?)).map(drop);
        }
        for number in 1_u64.. {
            let Some(line) = next_line()? else { break };
            if line.trim().is_empty() {
                continue;
            }
            let position = self.read(&line).with_context(|| format!("line {number}"))?;
            if !print_line(&answer(&position))? {
                break;
            }
        }
        Ok(())
    }

    fn read(&self, fen: &str) -> anyhow::Result<Position> {
        read_fen(self.variant, fen).or_else(|cause| match fen_variants(fen).first() {
            Some(other) => bail!(
                "bad FEN for {} draughts: {cause} (try --variant {other})",
                self.variant
            ),
            None => bail!("bad FEN: {cause}"),
        })
    }
}
