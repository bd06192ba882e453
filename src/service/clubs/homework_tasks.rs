//! Lessons and drills as homework. They are done as usual, and count for each set that the pupil has
//! begun. What they did before that is not the coach's to see.

use crate::game::{Drill, Game, PlayerId};
use crate::model::{HomeworkTask, Lesson, WrongMove};
use crate::notation::write_move;
use crate::rules::Variant;
use crate::service::Transaction;
use crate::store::Result;

pub(in crate::service) async fn lesson_finished(
    tx: &mut Transaction,
    pupil: PlayerId,
    variant: Variant,
    lesson: Lesson,
) -> Result<()> {
    let (task, now) = (HomeworkTask::Lesson(variant, lesson), tx.wall_clock());
    tx.db.homework_answers().pass(pupil, &task, now).await
}

pub(in crate::service) async fn drill_ended(
    tx: &mut Transaction,
    pupil: PlayerId,
    game: &Game,
    drill: &Drill,
    is_passed: bool,
) -> Result<()> {
    let (line, now) = (&game.line, tx.wall_clock());
    let task = HomeworkTask::Drill(line.variant(), drill.kind.clone());
    if is_passed {
        return tx.db.homework_answers().pass(pupil, &task, now).await;
    }
    // The judge names the right move when it ends a drill for the pupil's last one.
    let ply = line
        .len()
        .checked_sub(1)
        .filter(|_| drill.right_move.is_some());
    let by = ply.map(|ply| WrongMove {
        ply,
        text: write_move(&line.positions()[ply], line.moves()[ply]),
    });
    tx.db.homework_answers().fail(pupil, &task, by).await
}
