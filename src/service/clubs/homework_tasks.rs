//! Lessons, drills and positions to play out, as homework. Lessons and drills are done as usual, and
//! count for each set that the pupil has begun. What they did before that is not the coach's to see.

use super::class_refusal::ClassRefusal;
use crate::game::{Drill, Game, HomeworkPosition, PlayerId};
use crate::model::{Homework, HomeworkTask, Lesson, PlayOut, WrongMove};
use crate::notation::{read_fen, write_move};
use crate::rules::Variant;
use crate::service::training::drill_book;
use crate::service::{self, Refusal, Transaction};
use crate::store::{Result, StoreError};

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
    let task = match drill.homework {
        None => HomeworkTask::Drill(line.variant(), drill.kind.clone()),
        Some(source) => {
            let given = tx.db.homework().get(source.homework).await?;
            match given
                .as_ref()
                .and_then(|given| given.position(source.number))
            {
                Some(position) => HomeworkTask::Position(position.clone()),
                None => return Ok(()),
            }
        }
    };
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

/// The game from one of a homework's positions, not yet stored. Its result will count.
pub(super) async fn new_game(
    tx: &mut Transaction,
    pupil: PlayerId,
    given: &Homework,
    position: &PlayOut,
) -> Result<Game> {
    let task = HomeworkTask::Position(position.clone());
    let answers = tx.db.homework_answers();
    answers.begin_task(given.id, pupil, &task).await?;
    let start = read_fen(position.variant, &position.start).map_err(StoreError::broken)?;
    let drill = Drill {
        goal: position.goal,
        homework: Some(HomeworkPosition {
            homework: given.id,
            number: position.number,
        }),
        ..Drill::default()
    };
    Ok(drill_book::game_of(tx, pupil, start, drill))
}

/// The rematch of a position that was played out: the same again, or else the next that the pupil
/// has not passed, going round the homework.
pub(in crate::service) async fn another(
    tx: &mut Transaction,
    pupil: PlayerId,
    last: HomeworkPosition,
    is_retry: bool,
) -> service::Result<Game> {
    let given = tx.db.homework().get(last.homework).await?;
    let given = given.ok_or(Refusal::HomeworkGone)?;
    if let Some(class) = given.class.filter(|_| given.coach != pupil) {
        let place = tx.db.classes().pupil(class, pupil).await?;
        place.ok_or(ClassRefusal::NotAPupil)?;
    }
    let answers = tx.db.homework_answers().of(&given, &[pupil]).await?;
    let is_passed =
        |index: usize| (answers.get(&pupil)).is_some_and(|own| own[index].mark.is_solved());
    let next = match is_retry {
        true => given.position(last.number),
        false => (given.positions().filter(|&(index, _)| !is_passed(index)))
            .map(|(_, position)| position)
            .min_by_key(|position| (position.number <= last.number, position.number)),
    };
    let next = next.ok_or(ClassRefusal::NoPositionLeft)?;
    Ok(new_game(tx, pupil, &given, next).await?)
}
