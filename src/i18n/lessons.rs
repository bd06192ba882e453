//! The words of the course. None of them names a square.

use super::{Language, explain, say};
use crate::model::Lesson;
use crate::notation::MoveError;
use crate::rules::{Position, Variant};
use crate::service::training::lessons::{Attempt, Exercise, Goal};

impl Language {
    pub(crate) fn lesson(self, lesson: Lesson, variant: Variant) -> String {
        let aim = if variant.is_giveaway() {
            "give"
        } else {
            "take"
        };
        say!(self, "lesson-title", lesson = lesson.name(), aim = aim)
    }

    /// The lesson's title and, if it has several exercises, which one this is.
    pub(crate) fn lesson_heading(self, attempt: &Attempt) -> String {
        let title = self.lesson(attempt.step.lesson, attempt.step.variant);
        match attempt.count {
            1 => title,
            count => format!("{title} · {}/{count}", attempt.step.index + 1),
        }
    }

    pub(crate) fn lesson_idea(self, exercise: &Exercise) -> String {
        say!(self, "lesson-idea", idea = exercise.idea)
    }

    /// What to do now or, once it is solved, what has been achieved.
    pub(crate) fn lesson_task(self, attempt: &Attempt) -> String {
        let moves = attempt.moves_left();
        match attempt.exercise.goal {
            _ if attempt.ends_the_rules() => say!(self, "lesson-rules-done"),
            _ if attempt.ends_the_lesson() && attempt.next().is_none() => {
                say!(self, "lesson-course-done")
            }
            _ if attempt.ends_the_lesson() => say!(self, "lesson-done"),
            _ if attempt.is_solved() => say!(self, "lesson-solved"),
            Goal::Move => say!(self, "lesson-task-move", side = colour(attempt)),
            Goal::Safe => say!(self, "lesson-task-safe"),
            Goal::Take(count) => say!(self, "lesson-task-take", count = count),
            Goal::Give => say!(self, "lesson-task-give"),
            Goal::Crown => say!(self, "lesson-task-crown", moves = moves),
            Goal::Win => say!(self, "lesson-task-win", moves = moves),
        }
    }

    /// What to say of a wrong move, or of a right one that is not the last.
    pub(crate) fn lesson_remark(self, attempt: &Attempt) -> Option<String> {
        match attempt.mistake {
            Some(_) => Some(say!(self, "lesson-wrong")),
            None if attempt.line.is_empty() || attempt.is_solved() => None,
            None => Some(say!(self, "lesson-go-on")),
        }
    }

    /// Why the rules forbid a move.
    pub(crate) fn lesson_bad_move(self, error: &MoveError, position: &Position) -> String {
        match error {
            MoveError::MustCapture(_) => say!(self, "capture-compulsory"),
            MoveError::Unfinished(_) => say!(self, "lesson-jump-on"),
            MoveError::TakeTheMost { .. } | MoveError::TakeTheMostValue(_) => {
                say!(self, "lesson-take-the-most")
            }
            MoveError::KingMustCapture(_) => say!(self, "rules-king-first"),
            MoveError::Occupied(_) => say!(self, "move-blocked"),
            MoveError::ManTakesKing
            | MoveError::ManStepsBack
            | MoveError::ManCapturesBack
            | MoveError::NotDiagonal
            | MoveError::TooFar
            | MoveError::Blocked => explain::bad_move(error, position, self),
            _ => say!(self, "move-illegal"),
        }
    }
}

fn colour(attempt: &Attempt) -> &'static str {
    super::names::colour(attempt.exercise.start.turn())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::LessonStep;

    #[test]
    fn every_exercise_has_its_idea_in_each_language() {
        for variant in Variant::ALL {
            let mut step = Some(LessonStep {
                variant,
                lesson: Lesson::Move,
                index: 0,
            });
            while let Some(attempt) = step.map(|step| Attempt::new(step).unwrap()) {
                for language in Language::ALL {
                    let exercise = &attempt.exercise;
                    assert_ne!(
                        language.lesson_idea(exercise),
                        exercise.idea,
                        "{language:?}"
                    );
                }
                step = attempt.next();
            }
        }
    }
}
