//! The collection of puzzles in `assets/puzzles`: a line for each, `RATING FEN MOVE…`.

use crate::engine::Profile;
use crate::notation::{read_fen, read_move};
use crate::rules::{Line, Variant};

/// How many of the nearest puzzles the choice is made among.
const NEAREST: usize = 12;

fn entries(variant: Variant) -> impl Iterator<Item = (i64, &'static str, &'static str)> {
    let book = Profile::of(variant).puzzles;
    book.lines().filter_map(|line| {
        let (rating, rest) = line.split_once(' ')?;
        let (fen, moves) = rest.split_once(' ')?;
        Some((rating.parse().ok()?, fen, moves))
    })
}

/// A puzzle's rating and solution: near `strength`, and not one of the FENs `seen` while others remain.
pub(in crate::service) fn pick(
    variant: Variant,
    strength: i64,
    seen: &[String],
    rng: &mut fastrand::Rng,
) -> Option<(i64, Line)> {
    let mut entries: Vec<_> = entries(variant).collect();
    let is_new = |fen: &str| !seen.iter().any(|seen| seen == fen);
    if entries.iter().any(|(_, fen, _)| is_new(fen)) {
        entries.retain(|(_, fen, _)| is_new(fen));
    }
    entries.sort_by_key(|(rating, ..)| (rating - strength).abs());
    entries.truncate(NEAREST);
    let (rating, fen, moves) = rng.choice(entries)?;
    let mut solution = Line::new(read_fen(variant, fen).ok()?);
    for text in moves.split_whitespace() {
        solution
            .push(read_move(&solution.position(), text).ok()?)
            .ok()?;
    }
    Some((rating, solution))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::write_fen;

    #[test]
    fn a_puzzle_is_near_the_solvers_strength_and_new_to_them() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for (variant, strength) in Variant::ALL
            .into_iter()
            .zip([1000, 1400, 1800].into_iter().cycle())
        {
            let mut seen = Vec::new();
            for _ in 0..2 * NEAREST {
                let (rating, solution) = pick(variant, strength, &seen, rng).unwrap();
                let nearer = entries(variant)
                    .filter(|(other, ..)| (other - strength).abs() < (rating - strength).abs());
                let fen = write_fen(&solution.start());
                assert!(
                    nearer.count() < NEAREST + seen.len() && !seen.contains(&fen),
                    "{rating} {fen}"
                );
                seen.push(fen);
            }
        }
    }
}
