//! Puzzles, and what is remembered of a person's work on them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{GameId, Goal, HomeworkId, Moment, Origin, PlayerId, PuzzleId, Zone};
use crate::rules::{Line, Position, Variant};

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

    /// The solution as far as it has been played.
    pub(crate) fn played(&self) -> Line {
        let mut line = self.solution.clone();
        line.truncate(self.progress.plies);
        line
    }

    pub(crate) fn is_over(&self) -> bool {
        self.progress.revealed || self.progress.plies == self.solution.len()
    }

    /// Whether a person's first result on it changes their rating.
    pub(crate) fn is_rated(&self) -> bool {
        matches!(
            self.progress.purpose,
            None | Some(Purpose::Daily | Purpose::OwnDaily { .. })
        )
    }

    pub(crate) fn is_homework(&self) -> bool {
        matches!(self.progress.purpose, Some(Purpose::Homework { .. }))
    }

    pub(crate) fn run(&self) -> Option<Run> {
        match self.progress.purpose {
            Some(Purpose::Run(run)) => Some(run),
            _ => None,
        }
    }

    pub(crate) fn own_game(&self) -> Option<OwnGame> {
        match self.progress.purpose {
            Some(Purpose::Repetition(source)) => source,
            _ => None,
        }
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
    /// The name of the theme that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// Whether it was set for want of a new puzzle of the kind that was asked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_met_again: bool,
    /// The moves of other solutions, each from the start. Only homework has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<String>,
    /// The moves of the solution that it was set with, if the solver has won by another move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intended: Option<String>,
    /// What has been told of the next move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// Whether any move has had a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_hinted: bool,
    /// Of the move just tried or, in a race, of the first few wrong moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refutations: Vec<Refutation>,
    /// The puzzle that has taken its place in a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub successor: Option<PuzzleId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    /// A club's puzzle of the day.
    Daily,
    /// One person's. See [`Streak`] for how days are counted.
    OwnDaily {
        day: i64,
    },
    /// It is unrated. `number` counts from 1.
    Homework {
        id: HomeworkId,
        number: usize,
        of: usize,
    },
    /// It was missed before, as a puzzle or in a game.
    Repetition(Option<OwnGame>),
    Run(Run),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hint {
    Idea,
    Move,
}

/// A wrong move, and the play that answers it.
#[derive(Clone, Debug)]
pub(crate) struct Refuted {
    /// From the puzzle's start.
    pub line: Line,
    /// The place of the wrong move in it.
    pub ply: usize,
    /// Whether the engine vouches for what the line gains, so that it may be put into words.
    pub is_proved: bool,
}

impl Refuted {
    /// From the wrong move on.
    pub(crate) fn tail(&self) -> Line {
        let mut tail = Line::new(self.line.positions()[self.ply]);
        (self.line.moves()[self.ply..].iter()).for_each(|&mv| tail.play(mv));
        tail
    }
}

/// The same, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Refutation {
    pub moves: String,
    pub ply: usize,
    pub is_proved: bool,
}

/// A timed run of puzzles. Each of its puzzles carries it on to the next.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub ends_at: Moment,
    pub score: i64,
    pub misses: i64,
    /// The person's best score when it began.
    pub best: i64,
}

impl Run {
    pub(crate) const LENGTH: Duration = Duration::from_mins(3);
    /// This many end it early, so that guessing does not pay.
    pub(crate) const MISSES: i64 = 3;
}

/// A person's first result on a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleTry {
    pub puzzle: PuzzleId,
    pub player: PlayerId,
    /// By the wall clock.
    pub tried_at: Moment,
    pub variant: Variant,
    /// FEN.
    pub start: String,
    pub themes: Vec<String>,
    /// With no wrong move, and with no move shown.
    pub solved: bool,
    pub hinted: bool,
    pub wrong_move: Option<String>,
    pub wrong_ply: Option<i64>,
    pub homework: Option<HomeworkId>,
    /// Counted from 0.
    pub exercise: Option<i64>,
}

/// What a person did about a combination in their own game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OwnMistake {
    /// They could have played it.
    Missed,
    /// Their move gave it to the opponent.
    Allowed,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct OwnGame {
    pub game: GameId,
    pub mistake: OwnMistake,
}

/// A puzzle that comes back to a person until they have learnt it.
#[derive(Clone, Debug)]
pub(crate) struct Repetition {
    pub solution: Line,
    pub source: Option<OwnGame>,
    /// Since the last miss.
    pub solves: i64,
    /// By the wall clock. `None` once it has been learnt.
    pub due_at: Option<Moment>,
}

/// A person's daily puzzles. Days are counted from 1970 on the calendar of their zone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Streak {
    /// UTC until it is known.
    pub zone: Option<Zone>,
    /// The latest puzzle, and its day.
    pub puzzle: Option<(PuzzleId, i64)>,
    /// The last day whose puzzle was solved.
    pub last_day: i64,
    /// The days in a row that end with that one.
    pub days: i64,
    pub best: i64,
    /// The hour and minute at which they have asked to be reminded.
    pub reminder: Option<(i8, i8)>,
    /// When the next reminder is due, by the wall clock. It has a column of its own.
    #[serde(skip)]
    pub remind_at: Option<Moment>,
}
