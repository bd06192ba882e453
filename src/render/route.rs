//! Moves as a picture shows them: the trail of one that was played, and the arrow of one that is
//! talked about.

use crate::rules::{Move, Piece, Position, Square};

/// A move that was played: its route, and the pieces that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    /// The start, each landing, and the end.
    pub(super) route: Vec<Square>,
    /// In the order of the jumps.
    pub(super) taken: Vec<(Square, Piece)>,
    /// Whether a line joins the squares at its ends.
    pub(super) has_line: bool,
}

impl Trail {
    /// The trail of `mv`, a legal move in `before`.
    pub fn new(before: &Position, mv: Move) -> Self {
        let route = before.route(mv);
        let jumped = |leg: &[Square]| {
            let mut captured = mv.captured().into_iter();
            let square = captured.find(|square| square.lies_between(leg[0], leg[1]))?;
            Some((square, before.piece_at(square)?))
        };
        let taken = route.windows(2).filter_map(jumped).collect();
        Self {
            route,
            taken,
            has_line: true,
        }
    }

    /// As much as the first `legs` steps or jumps leave behind.
    pub(super) fn after(&self, legs: usize) -> Self {
        Self {
            route: self.route.iter().copied().take(legs + 1).collect(),
            taken: self.taken.iter().copied().take(legs).collect(),
            has_line: self.has_line,
        }
    }

    /// The squares where it starts and stops.
    pub(super) fn ends(&self) -> impl Iterator<Item = Square> {
        self.route
            .first()
            .into_iter()
            .chain(self.route.last())
            .copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ArrowKind {
    Mistake,
    Alternative,
    Advice,
}

/// An arrow along a move's route, drawn over the pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub(super) route: Vec<Square>,
    pub(super) kind: ArrowKind,
}

impl Arrow {
    /// A bold arrow for a hint, or for the better move.
    pub fn advice(position: &Position, mv: Move) -> Self {
        Self {
            route: position.route(mv),
            kind: ArrowKind::Advice,
        }
    }

    /// A thinner, pale arrow for a move that is listed after the best one.
    pub fn alternative(position: &Position, mv: Move) -> Self {
        Self {
            route: position.route(mv),
            kind: ArrowKind::Alternative,
        }
    }

    /// A thinner, red arrow for a move that should not have been played.
    pub fn mistake(position: &Position, mv: Move) -> Self {
        Self {
            route: position.route(mv),
            kind: ArrowKind::Mistake,
        }
    }
}
