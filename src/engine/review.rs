//! A finished game, judged move by move: its course, each side's accuracy, and its turning points.

use std::ops::ControlFlow;

use super::why::{Searched, TOLERANCE};
use super::{Budget, Engine, Explanation, Outcome, Score};
use crate::rules::{Line, Move, Side, Verdict};

/// The search of each position. Unoptimised builds look less far, to answer in similar time.
const NODES: u64 = if cfg!(debug_assertions) { 400 } else { 150_000 };
/// The least share of the point that a move must lose to be a turning point.
pub(crate) const MISTAKE: f32 = 0.1;
/// With less of the point than this left to lose, any move looks accurate, so none is graded.
pub(crate) const HOPELESS: f32 = 0.1;
const MAX_TURNING_POINTS: usize = 5;

/// The engine's opinion of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// White's expected share of the point in each position, from the start to the last.
    pub expectations: Vec<f32>,
    /// From 0 to 100, by [`Side::index`]. Forced moves do not count, nor do those of a lost game.
    pub accuracy: [f32; 2],
    /// The costliest moves, five at most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that gave away a good part of the point.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The index of the move in the game.
    pub ply: usize,
    /// The better move, and the play expected after it.
    pub better: Vec<Move>,
    /// The mover's expected share of the point after the better move.
    pub before: f32,
    /// The same after the move that was played.
    pub after: f32,
    /// The line of [`better`](Self::better), with what it would have gained.
    pub missed: Explanation,
    /// The move that was played and the best answer to it, with what that gains for the opponent.
    pub allowed: Explanation,
    /// The better move, and every other that is about as good.
    pub good: Vec<Move>,
}

/// A move of the game as the searches saw it.
struct Graded {
    ply: usize,
    better: Vec<Move>,
    /// The move, and the play expected after it.
    played: Vec<Move>,
    before: f32,
    after: f32,
}

impl Graded {
    fn loss(&self) -> f32 {
        self.before - self.after
    }
}

impl Engine {
    /// Reviews a game, in about two seconds for a hundred plies. `progress` hears how many
    /// positions are done, and of how many; if it breaks, the answer is `None`.
    pub fn review(
        &mut self,
        game: &Line,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Option<Review> {
        self.forget();
        let total = game.positions().len();
        let mut expectations = vec![0.0; total];
        let mut grades = [Vec::new(), Vec::new()];
        let (mut mistakes, mut replies) = (Vec::new(), Vec::new());
        // Backwards, so that what the game went on to show is in the table when its cause is judged.
        let mut so_far = game.clone();
        for ply in (0..total).rev() {
            so_far.truncate(ply);
            let position = so_far.position();
            let mover = position.turn();
            let (mut before, better) = self.judge(&so_far, ply == game.len());
            if let Some(played) = game.moves().get(ply) {
                let after = share_of(mover, expectations[ply + 1]);
                // The next position was searched a ply deeper, so its word on this move stands.
                if better.first() == Some(played) || after > before {
                    before = after;
                }
                let point = Graded {
                    ply,
                    better: better.clone(),
                    played: [&[*played], &replies[..]].concat(),
                    before,
                    after,
                };
                if position.legal_moves().len() > 1 && before >= HOPELESS {
                    grades[mover.index()].push(grade(point.loss()));
                }
                if point.loss() >= MISTAKE {
                    mistakes.push(point);
                }
            }
            replies = better;
            expectations[ply] = share_of(mover, before);
            if progress(total - ply, total).is_break() {
                return None;
            }
        }
        mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        mistakes.truncate(MAX_TURNING_POINTS);
        mistakes.sort_by_key(|mistake| mistake.ply);
        let mut turning_points = Vec::new();
        for mistake in mistakes {
            turning_points.push(self.turning_point(game, &mistake));
            if progress(total, total).is_break() {
                return None;
            }
        }
        let accuracy = grades.map(|grades| accuracy(&grades));
        Some(Review {
            expectations,
            accuracy,
            turning_points,
        })
    }

    fn turning_point(&mut self, game: &Line, mistake: &Graded) -> TurningPoint {
        let mut so_far = game.clone();
        so_far.truncate(mistake.ply);
        let better = Searched {
            moves: &mistake.better,
            share: mistake.before,
        };
        let played = Searched {
            moves: &mistake.played,
            share: mistake.after,
        };
        let (missed, allowed) = self.contrast(&so_far, better, played, NODES);
        TurningPoint {
            ply: mistake.ply,
            better: missed.line.moves().to_vec(),
            before: mistake.before,
            after: mistake.after,
            missed,
            allowed,
            good: self.good_moves(&so_far, mistake),
        }
    }

    /// Asks for the best of the remaining moves, until that one is clearly worse.
    fn good_moves(&mut self, game: &Line, mistake: &Graded) -> Vec<Move> {
        let mut good: Vec<_> = mistake.better.iter().copied().take(1).collect();
        loop {
            let budget = Budget {
                nodes: NODES,
                excluded: [&good, &mistake.played[..1]].concat(),
                ..Budget::default()
            };
            match self.search(game, &budget, |_| {}) {
                Some(next) if mistake.before - next.score.between_people() <= TOLERANCE => {
                    good.push(next.line[0])
                }
                _ => return good,
            }
        }
    }

    /// The mover's expectation and best line.
    fn judge(&mut self, game: &Line, is_last: bool) -> (f32, Vec<Move>) {
        if is_last && matches!(game.verdict(), Some(Verdict::Draw(_))) {
            return (0.5, Vec::new());
        }
        let budget = Budget {
            nodes: NODES,
            ..Budget::default()
        };
        let ended = Score::from(Outcome::with_no_move(game.variant()));
        self.search(game, &budget, |_| {})
            .map_or((ended.expectation(), Vec::new()), |report| {
                (report.score.between_people(), report.line)
            })
    }
}

/// Turns White's expectation into `side`'s, or back.
fn share_of(side: Side, expectation: f32) -> f32 {
    match side {
        Side::White => expectation,
        Side::Black => 1.0 - expectation,
    }
}

/// A move's grade halves with each tenth of the point that it loses.
fn grade(loss: f32) -> f32 {
    (100.0 * 0.5_f32.powf(loss * 10.0)).max(10.0)
}

/// Halfway between the plain and the harmonic mean, so that easy moves do not bury a blunder.
fn accuracy(grades: &[f32]) -> f32 {
    if grades.is_empty() {
        return 100.0;
    }
    let count = grades.len() as f32;
    let plain = grades.iter().sum::<f32>() / count;
    let harmonic = count / grades.iter().map(|grade| grade.recip()).sum::<f32>();
    plain.midpoint(harmonic).min(100.0)
}
