//! `damka openings`: lists a variant's balloted openings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use indicatif::ProgressIterator;

use crate::cli::console::print_line;
use crate::engine::{Endgames, Engine, atomic_file, openings};
use crate::notation::write_move;
use crate::rules::{Line, Variant};

pub(super) const NODES: u64 = 300_000;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game, such as russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The file for the openings
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Nodes for the search that judges an opening
    #[arg(long, default_value_t = NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let engine = Engine::new(Arc::new(Endgames::empty()));
        list(engine, self.variant, self.nodes, &self.output)
    }
}

pub(super) fn list(
    mut engine: Engine,
    variant: Variant,
    nodes: u64,
    path: &Path,
) -> anyhow::Result<()> {
    let candidates = openings::candidates(variant);
    let lines: Vec<_> = (candidates.iter().progress())
        .filter(|opening| openings::is_playable(&mut engine, opening, nodes))
        .map(write)
        .collect();
    atomic_file::write(path, &[lines.concat().as_bytes()])
        .with_context(|| format!("cannot write {}", path.display()))?;
    let (playable, all) = (lines.len(), candidates.len());
    print_line(&format!("{playable} of {all} openings are playable")).map(drop)
}

fn write(opening: &Line) -> String {
    let played = opening.positions().iter().zip(opening.moves());
    let moves: Vec<_> = played
        .map(|(position, &mv)| write_move(position, mv))
        .collect();
    moves.join(" ") + "\n"
}
