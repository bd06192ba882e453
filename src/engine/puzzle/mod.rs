//! Puzzles: what one is, how hard it is thought to be, and how they are found.

mod edits;
mod forcing;
mod miner;
mod theme;

pub(crate) use self::miner::Miner;
pub(crate) use self::theme::{Theme, is_endgame};
use crate::rules::{Line, Move};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub rating: u32,
    /// The solver moves first and last.
    pub solution: Line,
}

impl Puzzle {
    pub(crate) const EASIEST: u32 = 700;
    const HARDEST: u32 = 2299;
    /// A search that misses the win for longer than this adds no more to a rating.
    const BLINDEST: usize = 10;

    /// Whether the first move is answered by a capture that was not already threatened.
    pub(crate) fn begins_with_sacrifice(&self) -> bool {
        let threats = self.solution.start().passed().legal_moves();
        self.solution.moves().get(1).is_some_and(|reply| {
            reply.is_capture()
                && threats
                    .iter()
                    .all(|threat| threat.captured() != reply.captured())
        })
    }

    /// Whether each of the defender's moves is the only legal one.
    pub(crate) fn is_combination(&self) -> bool {
        let mut turns = self.solution.positions()[..self.solution.len()]
            .iter()
            .skip(1)
            .step_by(2);
        turns.all(|position| position.move_list().len() == 1)
    }

    /// Whether the defender twice has time for a plain move. Such a win is slow, and has no one idea.
    pub(crate) fn is_squeeze(&self) -> bool {
        quiet_replies(&self.solution) > 1
    }
}

fn replies(solution: &Line) -> impl Iterator<Item = &Move> {
    solution.moves().iter().skip(1).step_by(2)
}

fn quiet_replies(solution: &Line) -> usize {
    let quiet = replies(solution).filter(|reply| !reply.is_capture());
    quiet.count()
}

/// An estimate from what makes a combination hard to see: its length, the depths at which a fresh
/// search still misses the win, its quiet moves, the pieces given up, and the choice.
fn rating(solution: &Line, blind_depths: usize) -> u32 {
    let given: usize = replies(solution).map(|reply| reply.captured().len()).sum();
    let points = 200 * replies(solution).count().saturating_sub(1)
        + 45 * blind_depths.min(Puzzle::BLINDEST)
        + 80 * quiet_replies(solution)
        + 70 * given.saturating_sub(1)
        + 12 * solution.start().move_list().len().saturating_sub(2);
    (Puzzle::EASIEST + points as u32).min(Puzzle::HARDEST)
}

/// Samples of what the rating can come to, before any search.
fn possible_ratings(solution: &Line) -> impl Iterator<Item = u32> {
    // A search is seldom blind for more than a depth for each ply, or four for a quiet move.
    let blindest = solution.len() + 1 + 4 * quiet_replies(solution);
    (rating(solution, 0)..=rating(solution, blindest)).step_by(45)
}
