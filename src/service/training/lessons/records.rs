//! Where a person is in the course, and moving them on.

use super::attempt::Attempt;
use super::course;
use crate::game::PlayerId;
use crate::model::{Lesson, LessonProgress, LessonStep};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::clubs::homework_tasks;
use crate::service::play::fair_play::{self, Question};
use crate::service::{Result, Transaction};
use crate::store;

/// The lessons that a person has begun in one variant.
#[derive(Default)]
pub(crate) struct Course(Vec<LessonProgress>);

impl Course {
    pub(crate) async fn of(
        tx: &mut Transaction,
        player: PlayerId,
        variant: Variant,
    ) -> store::Result<Self> {
        let mut begun = tx.db.lesson_progress().of(player).await?;
        begun.retain(|progress| progress.variant == variant);
        Ok(Self(begun))
    }

    pub(crate) fn is_begun(&self) -> bool {
        !self.0.is_empty()
    }

    pub(crate) fn has_finished(&self, lesson: Lesson) -> bool {
        self.get(lesson).is_some_and(|of| of.finished.is_some())
    }

    /// The first lesson that is not finished.
    pub(crate) fn next(&self) -> Option<Lesson> {
        let mut lessons = Lesson::ALL.iter().copied();
        lessons.find(|&lesson| !self.has_finished(lesson))
    }

    fn get(&self, lesson: Lesson) -> Option<&LessonProgress> {
        self.0.iter().find(|progress| progress.lesson == lesson)
    }

    fn step(&self, variant: Variant, lesson: Lesson) -> LessonStep {
        let solved = self.get(lesson).map_or(0, |progress| progress.solved);
        // A later release may have fewer exercises in it.
        let index = solved.min(course::exercises(variant, lesson).len() - 1);
        LessonStep {
            variant,
            lesson,
            index,
        }
    }
}

/// The exercise with which a person goes on in a lesson or, with none given, in the course.
pub(crate) async fn open(
    tx: &mut Transaction,
    actor: &Actor,
    variant: Variant,
    lesson: Option<Lesson>,
) -> Result<LessonStep> {
    fair_play::must_allow(tx, actor.player, actor.origin, Question::Exercise).await?;
    let course = Course::of(tx, actor.player, variant).await?;
    Ok(course.step(variant, lesson.or(course.next()).unwrap_or(Lesson::Move)))
}

/// Lets a person see what has come of their moves, and counts the exercise if they have solved it.
/// A lesson's exercises count only in their order, so its last one alone does not finish it.
pub(crate) async fn record(tx: &mut Transaction, actor: &Actor, attempt: &Attempt) -> Result<()> {
    let LessonStep {
        variant,
        lesson,
        index,
    } = attempt.step;
    let due = open(tx, actor, variant, Some(lesson)).await?;
    if !attempt.is_solved() || attempt.step != due {
        return Ok(());
    }
    if attempt.ends_the_lesson() {
        homework_tasks::lesson_finished(tx, actor.player, variant, lesson).await?;
    }
    let progress = LessonProgress {
        variant,
        lesson,
        solved: (index + 1) % attempt.count,
        finished: attempt.ends_the_lesson().then(|| tx.wall_clock()),
    };
    Ok(tx
        .db
        .lesson_progress()
        .save(actor.player, &progress)
        .await?)
}
