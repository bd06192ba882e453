//! Homework: what it is made of, and a pupil's work on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::classes::ClassId;
use super::lessons::Lesson;
use crate::game::{Goal, HomeworkId, Moment, Outcome, PlayerId, Zone};
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub(crate) struct Homework {
    pub id: HomeworkId,
    pub coach: PlayerId,
    /// With a class, it is for that class's pupils. With none, for whoever has the code.
    pub class: Option<ClassId>,
    pub code: String,
    pub exercises: Vec<Exercise>,
    pub details: HomeworkDetails,
}

impl Homework {
    /// Its exercises, and then its tasks.
    pub(crate) fn size(&self) -> usize {
        self.exercises.len() + self.details.tasks.len()
    }

    /// The number by which people know the exercise or task at an index: a book's own, or else
    /// its place from 1.
    pub(crate) fn number(&self, index: usize) -> usize {
        self.number_in_book(index).unwrap_or(index + 1)
    }

    pub(crate) fn number_in_book(&self, index: usize) -> Option<usize> {
        match self.task(index) {
            Some(task) => task.play_out().map(|position| position.number),
            None => self.exercises.get(index)?.number,
        }
    }

    /// The indices of its exercises and tasks, by their numbers.
    pub(crate) fn in_order(&self) -> Vec<usize> {
        let mut indices: Vec<_> = (0..self.size()).collect();
        indices.sort_by_key(|&index| self.number(index));
        indices
    }

    /// The positions to play out, each with its index.
    pub(crate) fn positions(&self) -> impl Iterator<Item = (usize, &PlayOut)> {
        let tasks = (self.exercises.len()..).zip(&self.details.tasks);
        tasks.filter_map(|(index, task)| Some((index, task.play_out()?)))
    }

    pub(crate) fn position(&self, number: usize) -> Option<&PlayOut> {
        let mut all = self.positions().map(|(_, position)| position);
        all.find(|position| position.number == number)
    }

    pub(crate) fn task(&self, index: usize) -> Option<&HomeworkTask> {
        (self.details.tasks).get(index.checked_sub(self.exercises.len())?)
    }

    pub(crate) fn is_overdue(&self, at: Moment) -> bool {
        self.details.due.is_some_and(|due| due <= at)
    }
}

/// Stored as JSON. Its moments are by the wall clock.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HomeworkDetails {
    pub name: Option<String>,
    /// Its place among the sets of its class, or among its coach's that have no class.
    pub serial: Option<u32>,
    pub set_at: Option<Moment>,
    /// The midnight that ends its last day in `zone`.
    pub due: Option<Moment>,
    pub zone: Zone,
    /// Its name.
    pub theme: Option<String>,
    pub tasks: Vec<HomeworkTask>,
    /// The numbers of a book's positions that could not be made into exercises.
    pub left_out: Vec<usize>,
    /// The numbers of those whose stated result the endgame tables disprove.
    pub disproved: Vec<usize>,
}

/// A position and its solution. Stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub variant: Variant,
    /// A FEN.
    pub start: String,
    pub moves: String,
    #[serde(default)]
    pub goal: Goal,
    /// The moves of other solutions, each from the start.
    #[serde(default)]
    pub alternatives: Vec<String>,
    /// Its place in the book that it is from, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// The result that its file gives in place of a solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stated: Option<Outcome>,
}

/// A position that has no single solution, and is played out against the bot. The pupil moves first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayOut {
    pub variant: Variant,
    /// A FEN.
    pub start: String,
    pub goal: Goal,
    /// Its place in its file, from 1.
    pub number: usize,
}

/// A part of homework that is done outside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HomeworkTask {
    Lesson(Variant, Lesson),
    /// By the name of its kind.
    Drill(Variant, String),
    Position(PlayOut),
}

impl HomeworkTask {
    pub(crate) fn variant(&self) -> Variant {
        match self {
            Self::Lesson(variant, _) | Self::Drill(variant, _) => *variant,
            Self::Position(position) => position.variant,
        }
    }

    pub(crate) fn play_out(&self) -> Option<&PlayOut> {
        match self {
            Self::Position(position) => Some(position),
            _ => None,
        }
    }
}

/// The key under which work on it is stored.
impl fmt::Display for HomeworkTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson(variant, lesson) => {
                write!(f, "lesson {} {}", variant.name(), lesson.name())
            }
            Self::Drill(_, kind) => write!(f, "drill {kind}"),
            Self::Position(one) => {
                let (variant, goal) = (one.variant.name(), <&str>::from(one.goal));
                write!(f, "position {} {variant} {goal} {}", one.number, one.start)
            }
        }
    }
}

/// Homework that waits for the engine. Stored as JSON, in its job.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Assignment {
    /// The id that it will have, so that whoever waits for it can find it.
    pub id: Option<HomeworkId>,
    pub class: Option<ClassId>,
    pub exercises: Vec<Exercise>,
    pub details: HomeworkDetails,
}

impl Assignment {
    /// Reads a job's assignment. Format 2 stored only its exercises.
    pub(crate) fn read_stored<'de, D: serde::Deserializer<'de>>(
        from: D,
    ) -> Result<Box<Self>, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Stored {
            Exercises(Vec<Exercise>),
            Whole(Box<Assignment>),
        }
        Ok(match Stored::deserialize(from)? {
            Stored::Whole(whole) => whole,
            Stored::Exercises(exercises) => Box::new(Self {
                exercises,
                ..Self::default()
            }),
        })
    }
}

/// What the engine has made of a coach's exercise.
pub(crate) enum Checked {
    Solved(Exercise),
    /// It has a result, but no single solution.
    PlayOut {
        /// With no moves, from where the pupil begins.
        exercise: Exercise,
        /// Whether the endgame tables give another result than its file.
        is_disproved: bool,
    },
    Unusable,
}

/// How a pupil has done with an exercise or a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mark {
    #[default]
    Unsolved,
    Solved,
    SolvedAfterMistake,
    AnswerSeen,
}

impl Mark {
    pub(crate) fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedAfterMistake)
    }
}

/// A pupil's work on one exercise or task.
#[derive(Clone, Debug, Default)]
pub(crate) struct Answer {
    pub mark: Mark,
    pub wrong_move: Option<WrongMove>,
    /// When they first tried an exercise, or finished a task.
    pub at: Option<Moment>,
}

/// The first wrong move that somebody made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongMove {
    /// From 0.
    pub ply: usize,
    pub text: String,
}

/// `2. g3:e5`, counting the pupil's moves.
impl fmt::Display for WrongMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.ply / 2 + 1, self.text)
    }
}
