//! Reads and writes the files that hold a network's weights.

use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::engine::{Weights, atomic_file};
use crate::rules::Variant;

pub(super) fn read(variant: Variant, path: &Path) -> anyhow::Result<Weights<i16>> {
    let (name, size) = (path.display(), variant.size());
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    Weights::from_bytes(variant, &bytes)
        .with_context(|| format!("{name} holds no weights for the {size}x{size} board"))
}

pub(super) fn write(path: &Path, weights: &Weights<i16>) -> anyhow::Result<()> {
    atomic_file::write(path, &[&weights.to_bytes()])
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses to take the weights of one variant to another that has a board of another size.
pub(super) fn check_board(variant: Variant, lender: Variant) -> anyhow::Result<()> {
    anyhow::ensure!(
        variant.size() == lender.size(),
        "the weights of {lender} do not fit the board of {variant}"
    );
    Ok(())
}
