//! Finds the variant of a file whose untagged games are not all Russian, English or International.
//!
//! A short Czech or Brazilian game is often legal in Russian draughts too. So one game decides
//! nothing: the file takes the variant in which all of it is legal, or nearly all, since real files
//! have typing mistakes.

use std::cmp::Reverse;

use super::{
    inference::Refusal,
    parser::Scoresheets,
    reading::{self, Reading},
};
use crate::rules::Variant;

type Game = Result<Reading, Refusal>;

/// Reads the untagged games again in such a variant, if there is one. A game that is not legal in it
/// keeps its first reading, if it has one.
pub(super) fn revise(text: &str, games: &mut [Game]) {
    let misfits: Vec<&[Variant]> = (games.iter())
        .filter_map(|game| game.as_ref().err()?.other_variants.as_deref())
        .collect();
    let mended = |variant| {
        misfits
            .iter()
            .filter(|fits| fits.contains(&variant))
            .count()
    };
    // A variant must leave fewer than half as many games illegal as the first reading did.
    let mut limit = misfits.len().div_ceil(2);
    let mut candidates = Variant::ALL.to_vec();
    candidates.retain(|&variant| misfits.len() - mended(variant) < limit);
    // Of two that fit as well, the first game to need either says which is likelier.
    let place = |variant| {
        misfits
            .iter()
            .find_map(|fits| fits.iter().position(|&fit| fit == variant))
    };
    candidates.sort_by_cached_key(|&variant| (Reverse(mended(variant)), place(variant)));

    let mut best = None;
    for variant in candidates {
        if let Some(illegal) = count_illegal(text, games, variant, limit) {
            (best, limit) = (Some(variant), illegal);
        }
    }
    if best.is_none() {
        return;
    }
    for (mut sheet, game) in Scoresheets::new(text).zip(games) {
        if is_untagged(game) {
            match reading::read(&mut sheet, best) {
                Ok(reading) => *game = Ok(reading.inferred()),
                Err(refusal) if game.is_err() => *game = Err(refusal),
                Err(_) => {}
            }
        }
    }
}

fn is_untagged(game: &Game) -> bool {
    match game {
        Ok(reading) => reading.is_inferred,
        Err(refusal) => refusal.other_variants.is_some(),
    }
}

/// How many untagged games are not legal in `variant`, if that is below `limit`.
fn count_illegal(text: &str, games: &[Game], variant: Variant, limit: usize) -> Option<usize> {
    let mut illegal = 0;
    for (mut sheet, game) in Scoresheets::new(text).zip(games) {
        illegal += usize::from(match game {
            Ok(reading) => reading.is_inferred && reading::read(&mut sheet, Some(variant)).is_err(),
            Err(refusal) => {
                (refusal.other_variants.as_ref()).is_some_and(|fits| !fits.contains(&variant))
            }
        });
        if illegal >= limit {
            return None;
        }
    }
    Some(illegal)
}
