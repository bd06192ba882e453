//! What a review says: the chances after each move, and the turning points.

use serde::{Deserialize, Serialize};

use crate::engine::{Explanation, Review};
use crate::notation::write_move;
use crate::rules::{Line, Move, Side};
use crate::store::{self, extended, move_texts};

/// The longest game that is reviewed, in plies. It bounds the engine's time.
pub(super) const LONGEST: usize = 500;

/// A review as it is stored, in JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub expectations: Vec<f32>,
    pub accuracy: [f32; 2],
    pub mistakes: Vec<Mistake>,
}

impl Report {
    pub(super) fn of(game: &Line, review: &Review) -> Self {
        let mistakes = review.turning_points.iter().map(|point| {
            let position = game.positions()[point.ply];
            let good = point.good.iter().map(|&mv| write_move(&position, mv));
            Mistake {
                ply: point.ply,
                better: move_texts(position, &point.better),
                before: point.before,
                after: point.after,
                refutation: move_texts(position, point.allowed.line.moves()),
                good: good.collect(),
                allows_a_gain: point.allowed.facts.is_some(),
                misses_a_gain: point.missed.facts.is_some(),
            }
        });
        Self {
            expectations: review.expectations.clone(),
            accuracy: review.accuracy,
            mistakes: mistakes.collect(),
        }
    }

    /// The mistakes with their places in the report, those of `own_side` first.
    pub(crate) fn own_first(&self, game: &Line, own_side: Option<Side>) -> Vec<(usize, &Mistake)> {
        let mut mistakes: Vec<_> = self.mistakes.iter().enumerate().collect();
        mistakes.sort_by_key(|(_, mistake)| Some(game.positions()[mistake.ply].turn()) != own_side);
        mistakes
    }
}

/// A review that an earlier release stored has only the first four fields.
#[derive(Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub ply: usize,
    /// The better move and its line.
    pub better: Vec<String>,
    pub before: f32,
    pub after: f32,
    /// The move that was played, and the best answer to it.
    #[serde(default)]
    refutation: Vec<String>,
    /// The better move, and every other that is about as good.
    #[serde(default)]
    good: Vec<String>,
    /// Whether the engine stands behind the facts of the refutation.
    #[serde(default)]
    allows_a_gain: bool,
    /// The same for the better line.
    #[serde(default)]
    misses_a_gain: bool,
}

/// What a move is worth as an answer to "find a better move".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Best,
    AsGood,
    /// The mistake itself.
    Played,
    Worse,
}

impl Guess {
    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Best | Self::AsGood)
    }
}

impl Mistake {
    /// The mover's chances with the better move and with the one that was played, in per cent.
    pub(crate) fn percents(&self) -> [u8; 2] {
        [self.before, self.after].map(|share| (share * 100.0).round() as u8)
    }

    /// The game as it could have gone.
    pub(crate) fn better_line(&self, game: &Line) -> store::Result<Line> {
        let mut line = game.clone();
        line.truncate(self.ply);
        extended(line, &self.better)
    }

    /// The game with the mistake and the best answer to it.
    pub(crate) fn refuted_line(&self, game: &Line) -> store::Result<Line> {
        let mut line = game.clone();
        line.truncate(self.ply);
        extended(line, &self.refutation)
    }

    /// Whether the review has a refutation, and can judge a [`guess`](Self::guess).
    pub(crate) fn can_be_asked(&self) -> bool {
        !self.good.is_empty()
    }

    /// Judges a move that is legal in the position before the mistake.
    pub(crate) fn guess(&self, game: &Line, mv: Move) -> Guess {
        let text = write_move(&game.positions()[self.ply], mv);
        match self.good.iter().position(|good| *good == text) {
            Some(0) => Guess::Best,
            Some(_) => Guess::AsGood,
            None if mv == game.moves()[self.ply] => Guess::Played,
            None => Guess::Worse,
        }
    }

    /// The refutation with the opponent's facts, if it proves something. It begins with the mistake.
    pub(crate) fn allowed(&self, game: &Line) -> store::Result<Option<Explanation>> {
        let position = game.positions()[self.ply];
        let line = self
            .allows_a_gain
            .then(|| extended(Line::new(position), &self.refutation));
        Ok(line
            .transpose()?
            .map(|line| Explanation::of_cut(line, !position.turn())))
    }

    /// The better line with the mover's facts, if it proves something.
    pub(crate) fn missed(&self, game: &Line) -> store::Result<Option<Explanation>> {
        let position = game.positions()[self.ply];
        let line = self
            .misses_a_gain
            .then(|| extended(Line::new(position), &self.better));
        Ok(line
            .transpose()?
            .map(|line| Explanation::of_cut(line, position.turn())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;
    use crate::store::from_json;

    #[test]
    fn a_review_with_no_refutations_is_still_read_and_claims_nothing() {
        let game = extended(Line::new(Variant::Russian.start()), ["c3-d4"]).unwrap();
        let stored = r#"{"expectations":[0.5,0.3],"accuracy":[25,100],
            "mistakes":[{"ply":0,"better":["c3-b4","b6-a5"],"before":0.5,"after":0.3}]}"#;
        let report: Report = from_json(stored).unwrap();
        let mistake = &report.mistakes[0];
        assert_eq!(mistake.better_line(&game).unwrap().len(), 2);
        assert!(!mistake.can_be_asked() && mistake.refuted_line(&game).unwrap().is_empty());
        assert_eq!(
            (
                mistake.allowed(&game).unwrap(),
                mistake.missed(&game).unwrap()
            ),
            (None, None)
        );
    }
}
