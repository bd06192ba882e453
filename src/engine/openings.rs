//! Balloted openings: short lines that the engine finds playable for both sides, from which a game's
//! first moves can be drawn. `assets/openings` holds them, one on a line, as moves.

use std::collections::HashSet;

use super::per_variant::PerVariant;
use super::{Budget, Engine, Profile};
use crate::rules::{Line, Move, Variant};

/// The length of a balloted opening, as in the three-move ballot of English draughts.
const PLIES: u8 = 3;
/// An opening is playable if the worse side can expect this share of the point.
const PLAYABLE: f32 = 0.3;

/// The variant's balloted openings.
pub(crate) fn ballot(variant: Variant) -> &'static [Line] {
    static LOADED: PerVariant<Vec<Line>> = PerVariant::new();
    let lines = Profile::of(variant).openings.lines();
    let opening = |moves| read(variant, moves).expect("the shipped openings are legal");
    LOADED.get_or_init(variant, || lines.map(opening).collect())
}

/// The openings that a ballot is chosen from.
pub(crate) fn candidates(variant: Variant) -> Vec<Line> {
    let barred = Profile::of(variant).barred_openings.iter();
    let barred: Vec<_> = barred
        .filter_map(|moves| Some(read(variant, moves)?.position()))
        .collect();
    let mut lines = distinct(variant, PLIES);
    lines.retain(|line| !barred.contains(&line.position()));
    lines
}

/// A line to each position that `plies` plies can reach, so that transpositions count once.
pub(crate) fn distinct(variant: Variant, plies: u8) -> Vec<Line> {
    let mut lines = vec![Line::new(variant.start())];
    for _ in 0..plies {
        let mut seen = HashSet::new();
        let mut longer = Vec::new();
        for line in &lines {
            for mv in line.position().legal_moves() {
                if seen.insert(line.position().play(mv)) {
                    let mut line = line.clone();
                    line.play(mv);
                    longer.push(line);
                }
            }
        }
        lines = longer;
    }
    lines
}

/// Whether a search of `nodes` nodes leaves both sides a fair share of the point.
pub(crate) fn is_playable(engine: &mut Engine, opening: &Line, nodes: u64) -> bool {
    let budget = Budget {
        nodes,
        ..Budget::default()
    };
    engine.forget();
    let found = engine.search(opening, &budget, |_| {});
    found.is_some_and(|found| (PLAYABLE..=1.0 - PLAYABLE).contains(&found.score.expectation()))
}

/// This early in a game, the first and last squares are enough to identify a move.
fn read(variant: Variant, moves: &str) -> Option<Line> {
    let mut opening = Line::new(variant.start());
    for text in moves.split_whitespace() {
        let mut squares = text.split(['-', 'x', ':']);
        let ends = [squares.next()?, squares.next_back()?];
        let is_meant = |mv: &Move| [mv.from(), mv.to()].map(|end| end.name(variant)) == ends;
        opening.play(
            opening
                .position()
                .legal_moves()
                .into_iter()
                .find(is_meant)?,
        );
    }
    Some(opening)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::Endgames;

    #[test]
    fn each_ballot_is_of_legal_openings_that_reach_distinct_positions() {
        for variant in Variant::ALL {
            let ballot = ballot(variant);
            let reached: HashSet<_> = ballot.iter().map(Line::position).collect();
            assert!(ballot.len() >= 100, "{variant}");
            assert_eq!(reached.len(), ballot.len(), "{variant}");
            assert!(
                ballot
                    .iter()
                    .all(|opening| opening.len() == usize::from(PLIES))
            );
        }
    }

    #[test]
    fn three_plies_of_english_reach_216_positions() {
        assert_eq!(distinct(Variant::English, PLIES).len(), 216);
    }

    #[test]
    fn the_english_ballot_has_156_openings_and_none_that_is_barred() {
        let allowed = candidates(Variant::English);
        assert_eq!(allowed.len(), 216 - 15);
        assert_eq!(ballot(Variant::English).len(), 156);
        for opening in ballot(Variant::English) {
            assert!((allowed.iter()).any(|line| line.position() == opening.position()));
        }
    }

    #[test]
    fn an_opening_that_gives_a_man_away_is_not_playable() {
        let mut engine = Engine::new(Arc::new(Endgames::empty()));
        let mut judge =
            |moves| is_playable(&mut engine, &read(Variant::English, moves).unwrap(), 3_000);
        assert!(judge("11-15 23-19 8-11"));
        assert!(!judge("11-15 23-19 15-18"));
    }
}
