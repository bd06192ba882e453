//! Puzzles and drills.

use serde::{Deserialize, Serialize};

use crate::game::{Goal, HomeworkId, Moment, Origin, PlayerId, PuzzleId};
use crate::rules::{Line, Position};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub id: PuzzleId,
    pub origin: Origin,
    pub solution: Line,
    pub rating: i64,
    pub progress: Progress,
}

impl Puzzle {
    pub(crate) fn position(&self) -> Position {
        self.solution.positions()[self.progress.plies]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.progress.revealed || self.progress.plies == self.solution.len()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// How much of the solution has been played.
    pub plies: usize,
    /// Who made the last right move, and when.
    pub solver: Option<(PlayerId, Moment)>,
    /// Who has made a wrong move.
    pub failed: Vec<PlayerId>,
    pub revealed: bool,
    /// When it was set, or the position on its board last changed.
    pub changed: Moment,
    /// `None` if somebody simply asked for a puzzle.
    pub purpose: Option<Purpose>,
    pub goal: Goal,
    /// The rating that was asked for. Without it, the puzzle was chosen to suit its solver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<i64>,
    /// The moves of other solutions, each from the start. Only homework has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    Daily,
    /// It is unrated. `number` counts from 1.
    Homework {
        id: HomeworkId,
        number: usize,
        of: usize,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct DrillResult {
    pub drill: String,
    pub tried: i64,
    pub passed: i64,
}
