//! A try at an exercise. It is not stored: a button or a page brings the learner's moves, and they
//! are played again. Each move costs a small search, so play them outside any write transaction.

use super::course;
use super::exercise::Exercise;
use crate::game;
use crate::model::{Lesson, LessonStep};
use crate::rules::{Line, Move};
use crate::service::{Refusal, Result};

#[derive(Clone)]
pub(crate) struct Attempt {
    pub step: LessonStep,
    pub exercise: Exercise,
    /// How many exercises the lesson has.
    pub count: usize,
    /// The right moves so far, and their replies.
    pub line: Line,
    /// The last move, if it was wrong, and the reply that shows it. Neither is in the line.
    pub mistake: Option<(Move, Option<Move>)>,
}

impl Attempt {
    pub(crate) fn new(step: LessonStep) -> Result<Self> {
        let exercises = course::exercises(step.variant, step.lesson);
        let exercise = *exercises.get(step.index).ok_or(Refusal::NotFound)?;
        Ok(Self {
            step,
            exercise,
            count: exercises.len(),
            line: Line::new(exercise.start),
            mistake: None,
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.exercise.is_met(&self.line.position())
    }

    pub(crate) fn ends_the_lesson(&self) -> bool {
        self.is_solved() && self.step.index + 1 == self.count
    }

    /// Whether the learner now knows all the rules, and is ready for a game.
    pub(crate) fn ends_the_rules(&self) -> bool {
        self.ends_the_lesson() && self.step.lesson == Lesson::LAST_OF_THE_RULES
    }

    /// The exercise after this one, unless the course ends here.
    pub(crate) fn next(&self) -> Option<LessonStep> {
        let (lesson, index) = match self.step.index + 1 {
            index if index < self.count => (self.step.lesson, index),
            _ => (Lesson::numbered(self.step.lesson.number() + 1)?, 0),
        };
        Some(LessonStep {
            lesson,
            index,
            ..self.step
        })
    }

    /// How many moves the learner still has.
    pub(crate) fn moves_left(&self) -> usize {
        self.exercise.moves - self.line.len().div_ceil(2)
    }

    /// A right move, unless it is solved.
    pub(crate) fn advice(&self) -> Option<Move> {
        let position = Some(self.line.position()).filter(|_| !self.is_solved())?;
        let is_right = |&mv: &Move| self.exercise.is_right(&position, mv, self.moves_left());
        game::ordered_moves(&position).into_iter().find(is_right)
    }

    /// Plays a right move and its reply, or notes a wrong one. No move may follow a wrong one.
    pub(crate) fn play(&mut self, mv: Move) -> Result<()> {
        let (position, exercise) = (self.line.position(), self.exercise);
        if self.is_solved() || self.mistake.is_some() || !position.legal_moves().contains(&mv) {
            return Err(game::Refusal::IllegalMove.into());
        }
        let (after, moves) = (position.play(mv), self.moves_left());
        let reply = (!exercise.is_met(&after)).then(|| exercise.reply(&after, moves - 1));
        if !exercise.is_right(&position, mv, moves) {
            self.mistake = Some((mv, reply.flatten()));
            return Ok(());
        }
        for mv in [mv].into_iter().chain(reply.flatten()) {
            self.line.push(mv).map_err(|_| game::Refusal::IllegalMove)?;
        }
        Ok(())
    }
}
