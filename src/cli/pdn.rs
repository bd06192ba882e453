//! `damka pdn check`: reads game files as the chat does, and reports on each game.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::bail;

use super::console::print_line;
use crate::notation::pdn::{self, Record};
use crate::notation::write_fen;
use crate::rules::Variant;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Work with game files
    #[command(subcommand)]
    Pdn(Action),
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum Action {
    /// Print a line for each game: ok, its variant, plies and final FEN; or error and the cause
    Check {
        /// The variant of games with no GameType [default: the one that their moves fit]
        #[arg(long)]
        variant: Option<Variant>,
        /// PDN files, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let Command::Pdn(Action::Check { variant, files }) = self;
        let (mut first_error, mut errors) = (None, 0);
        'files: for path in &files {
            let games = check(path, variant).unwrap_or_else(|error| vec![Err(error)]);
            for game in games {
                let line = game.unwrap_or_else(|error| {
                    let cause = format!("{error} (in {})", path.display());
                    errors += 1;
                    first_error.get_or_insert_with(|| cause.clone());
                    format!("error {cause}")
                });
                if !print_line(&line)? {
                    break 'files;
                }
            }
        }
        match (first_error, errors) {
            (None, _) => Ok(()),
            (Some(cause), 1) => bail!("{cause}"),
            (Some(cause), _) => bail!("{errors} errors, the first being {cause}"),
        }
    }
}

fn check(path: &Path, variant: Option<Variant>) -> anyhow::Result<Vec<anyhow::Result<String>>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    // One byte past the limit is enough for the reader to refuse it.
    let mut bytes = Vec::new();
    source
        .take(pdn::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(pdn::read(&bytes, variant)?
        .into_iter()
        .map(|game| Ok(summary(&game?)))
        .collect())
}

fn summary(Record { line, .. }: &Record) -> String {
    format!(
        "ok {} {} {}",
        line.variant(),
        line.len(),
        write_fen(&line.position())
    )
}
