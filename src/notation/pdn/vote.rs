//! Decides the variant of a game that fits several, by what the rest of its file is.
//!
//! A game with no moves fits every variant, and a short problem often does.

use super::{Cause, Record, inference::Refusal, reading::Reading};
use crate::rules::Variant;

type Game = Result<Reading, Refusal>;

/// What most of a file's games are.
#[derive(Clone, Copy)]
pub(super) struct Majority {
    variant: Option<Variant>,
}

impl Majority {
    pub(super) fn of(games: &[Game]) -> Majority {
        Majority {
            variant: usual_variant(games),
        }
    }

    pub(super) fn settle(self, game: Game) -> Result<Record, Cause> {
        let reading = game.map_err(|refusal| refusal.cause)?;
        let lines = &reading.candidates.lines;
        let chosen = (lines.iter()).position(|line| self.variant == Some(line.variant()));
        // A mistyped 8×8 position is often a valid 10×10 one. It is read as that only if its file is
        // International, or if it has legal moves and its file is no other variant.
        if let Some(cause) = &reading.candidates.doubt
            && chosen.is_none()
            && (self.variant.is_some() || !has_moves(&reading))
        {
            return Err(cause.clone());
        }
        Ok(reading.into_record(chosen.unwrap_or(0)))
    }
}

fn has_moves(reading: &Reading) -> bool {
    !reading.candidates.lines[0].is_empty()
}

/// Of the variants that most games fit, the one that most games suggest. Games with a tag or with
/// moves decide that, and bare positions only break a tie.
fn usual_variant(games: &[Game]) -> Option<Variant> {
    let readings = games.iter().flatten();
    let voters: Vec<_> = readings
        .filter(|reading| reading.candidates.doubt.is_none() || has_moves(reading))
        .collect();
    let support = |variant| {
        let (mut fit, mut strong, mut weak) = (0, 0, 0);
        for voter in &voters {
            let lines = &voter.candidates.lines;
            fit += usize::from(lines.iter().any(|line| line.variant() == variant));
            let is_strong = !voter.is_inferred || has_moves(voter);
            let count = if is_strong { &mut strong } else { &mut weak };
            *count += usize::from(lines[0].variant() == variant);
        }
        (2 * fit > voters.len()).then_some((strong, weak))
    };
    let mut ranked = Variant::ALL.map(|variant| (support(variant), variant));
    ranked.sort_by_key(|&(support, _)| std::cmp::Reverse(support));
    let [(most, variant), (second, _), ..] = ranked;
    (most > second.max(Some((0, 0)))).then_some(variant)
}
