//! The collection of puzzles in `assets/puzzles`: a line for each, `RATING FEN MOVE…`.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::engine::{Profile, Theme};
use crate::notation::{read_fen, read_move};
use crate::rules::{Line, Variant};

/// How many of the nearest puzzles the choice is made among.
const NEAREST: usize = 24;

pub(crate) struct Entry {
    /// The miner's estimate.
    pub rating: i64,
    pub fen: &'static str,
    pub solution: Line,
    pub themes: Vec<Theme>,
}

impl Entry {
    fn read(variant: Variant, line: &'static str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (rating, fen) = (words.next()?.parse().ok()?, words.next()?);
        let mut solution = Line::new(read_fen(variant, fen).ok()?);
        for text in words {
            solution
                .push(read_move(&solution.position(), text).ok()?)
                .ok()?;
        }
        Some(Self {
            rating,
            fen,
            themes: Theme::of(&solution),
            solution,
        })
    }

    fn has(&self, theme: Option<Theme>) -> bool {
        theme.is_none_or(|theme| self.themes.contains(&theme))
    }
}

/// A variant's puzzles, the easiest first. They are read on first use.
pub(crate) fn all(variant: Variant) -> &'static [Entry] {
    static BOOKS: [OnceLock<Vec<Entry>>; Variant::ALL.len()] =
        [const { OnceLock::new() }; Variant::ALL.len()];
    let lines = Profile::of(variant).puzzles.lines();
    let read = |line| Entry::read(variant, line).expect("the shipped puzzles are legal");
    BOOKS[variant as usize].get_or_init(|| lines.map(read).collect())
}

/// A puzzle near `strength`, and not one of the FENs `seen` while others remain. After that it is
/// from the half that was seen longest ago, so `seen` begins with the latest. `None` only if no
/// puzzle has the theme.
pub(in crate::service) fn pick(
    variant: Variant,
    strength: i64,
    theme: Option<Theme>,
    seen: &[String],
    rng: &mut fastrand::Rng,
) -> Option<&'static Entry> {
    pick_nearest(
        variant,
        |entry| entry.rating.saturating_sub(strength),
        theme,
        seen,
        rng,
    )
}

/// The same, by any `distance`, whose sign does not matter.
pub(in crate::service) fn pick_nearest(
    variant: Variant,
    distance: impl Fn(&Entry) -> i64,
    theme: Option<Theme>,
    seen: &[String],
    rng: &mut fastrand::Rng,
) -> Option<&'static Entry> {
    let mut entries: Vec<_> = all(variant)
        .iter()
        .filter(|entry| entry.has(theme))
        .collect();
    // Reversed, so that a puzzle's latest time is the one that stays.
    let ages = seen.iter().enumerate().rev();
    let ages: HashMap<_, _> = ages.map(|(age, fen)| (fen.as_str(), age)).collect();
    if entries.iter().any(|entry| !ages.contains_key(entry.fen)) {
        entries.retain(|entry| !ages.contains_key(entry.fen));
    } else {
        entries.sort_by_key(|entry| ages[entry.fen]);
        entries.drain(..entries.len() / 2);
    }
    entries.sort_by_cached_key(|entry| distance(entry).unsigned_abs());
    // Among a rare theme's few puzzles, so wide a choice would ignore the strength.
    entries.truncate(NEAREST.min(entries.len().div_ceil(8)));
    rng.choice(entries)
}

pub(crate) fn find(variant: Variant, fen: &str) -> Option<&'static Entry> {
    all(variant).iter().find(|entry| entry.fen == fen)
}

/// The themes that a variant has puzzles of, and how many of each.
pub(crate) fn themes(variant: Variant) -> Vec<(Theme, usize)> {
    let count = |theme| {
        all(variant)
            .iter()
            .filter(|entry| entry.has(Some(theme)))
            .count()
    };
    let counted = Theme::ALL.iter().map(|&theme| (theme, count(theme)));
    counted.filter(|&(_, count)| count > 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_is_near_the_solvers_strength_and_new_to_them() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for (variant, strength) in Variant::ALL
            .into_iter()
            .zip([1000, 1400, 1800].into_iter().cycle())
        {
            let mut seen = Vec::new();
            for _ in 0..2 * NEAREST {
                let entry = pick(variant, strength, None, &seen, rng).unwrap();
                let distance = |entry: &Entry| entry.rating.abs_diff(strength);
                let nearer =
                    (all(variant).iter()).filter(|other| distance(other) < distance(entry));
                let fen = entry.fen.to_owned();
                assert!(
                    nearer.count() < NEAREST + seen.len() && !seen.contains(&fen),
                    "{fen}"
                );
                seen.push(fen);
            }
        }
    }

    #[test]
    fn once_all_have_been_seen_the_latest_does_not_come_straight_back() {
        let (variant, rng) = (Variant::Italian, &mut fastrand::Rng::with_seed(1));
        let seen: Vec<_> = all(variant).iter().map(|one| one.fen.to_owned()).collect();
        let entry = pick(variant, all(variant)[0].rating, None, &seen, rng).unwrap();
        assert!(!seen[..seen.len() / 2].contains(&entry.fen.to_owned()));
    }

    #[test]
    fn every_puzzle_has_a_theme_and_each_listed_theme_can_be_picked() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for variant in Variant::ALL {
            for entry in all(variant) {
                assert!(!entry.themes.is_empty(), "{variant} {}", entry.fen);
            }
            for (theme, _) in themes(variant) {
                let entry = pick(variant, 1400, Some(theme), &[], rng).unwrap();
                assert!(find(variant, entry.fen).unwrap().themes.contains(&theme));
            }
        }
        for variant in Variant::MAIN {
            let mut counts = themes(variant);
            counts.retain(|&(theme, count)| theme <= Theme::Endgame && count >= 50);
            assert_eq!(counts.len(), 3, "{variant}: {:?}", themes(variant));
        }
    }
}
