//! Homework, as a pupil works through it: alone, in order and unrated.

use super::class_refusal::ClassRefusal;
use super::classes::ClassView;
use crate::game::{HomeworkId, Origin, PlayerId};
use crate::model::{Class, Homework, Mark, Progress, Purpose, Puzzle};
use crate::service::actor::Actor;
use crate::service::play::challenges::clean_code;
use crate::service::{Refusal, Result, Transaction};
use crate::store::{self, new_id};

pub(crate) async fn with_code(tx: &mut Transaction, code: &str) -> store::Result<Option<Homework>> {
    tx.db.homework().with_code(&clean_code(code)).await
}

/// Refuses somebody who may not hand homework, or a class's link, out in their chat.
pub(crate) fn may_hand_out(actor: &Actor) -> Result<()> {
    actor.must_be_organiser()
}

pub(crate) fn may_see_results(actor: &Actor, homework: &Homework) -> Result<()> {
    match homework.coach == actor.player {
        true => Ok(()),
        false => Err(Refusal::NotTheCoach.into()),
    }
}

pub(crate) async fn get(tx: &mut Transaction, id: HomeworkId) -> store::Result<Option<Homework>> {
    tx.db.homework().get(id).await
}

pub(crate) async fn class_of(
    tx: &mut Transaction,
    homework: &Homework,
) -> store::Result<Option<Class>> {
    match homework.class {
        Some(id) => tx.db.classes().get(id).await,
        None => Ok(None),
    }
}

/// Whether it is for a class that the person has yet to join.
pub(crate) async fn is_outsider(
    tx: &mut Transaction,
    homework: &Homework,
    player: PlayerId,
) -> store::Result<bool> {
    match homework.class.filter(|_| homework.coach != player) {
        Some(class) => Ok(tx.db.classes().pupil(class, player).await?.is_none()),
        None => Ok(false),
    }
}

/// Whether a person has set a homework, is in its class or, if it has none, has begun it.
pub(in crate::service) async fn has_part_in(
    tx: &mut Transaction,
    homework: &Homework,
    player: PlayerId,
) -> store::Result<bool> {
    if homework.class.is_some() || homework.coach == player {
        return Ok(!is_outsider(tx, homework, player).await?);
    }
    Ok(!tx
        .db
        .homework_answers()
        .of(homework, &[player])
        .await?
        .is_empty())
}

/// The homework that a puzzle is from, if the pupil has no exercise of it left.
pub(crate) async fn finished_with(
    tx: &mut Transaction,
    pupil: &Actor,
    puzzle: &Puzzle,
) -> store::Result<Option<HomeworkId>> {
    let Some(Purpose::Homework { id, of, .. }) = puzzle.progress.purpose else {
        return Ok(None);
    };
    let last = tx.db.homework().last_attempt(id, pupil.player).await?;
    let Some(last) = last.filter(|last| last.number as usize + 1 == of) else {
        return Ok(None);
    };
    let last = tx.db.puzzles().lock(last.puzzle).await?;
    Ok(last.filter(Puzzle::is_over).map(|_| id))
}

/// A homework, for those who have a part in it.
pub(crate) async fn open(tx: &mut Transaction, actor: &Actor, id: HomeworkId) -> Result<Homework> {
    match get(tx, id).await? {
        Some(homework) if has_part_in(tx, &homework, actor.player).await? => Ok(homework),
        _ => Err(Refusal::HomeworkGone.into()),
    }
}

/// The latest sets in which a person has a part.
pub(crate) async fn of(
    tx: &mut Transaction,
    player: PlayerId,
    most: u32,
) -> store::Result<Vec<Homework>> {
    tx.db.homework().of(player, most).await
}

/// A class's sets, newest first. Only its coach and its pupils are shown any.
pub(crate) async fn of_class(
    tx: &mut Transaction,
    view: &ClassView,
    skip: u32,
    take: u32,
) -> store::Result<Vec<Homework>> {
    match view.is_coach || view.own.is_some() {
        true => tx.db.homework().of_class(view.class.id, skip, take).await,
        false => Ok(Vec::new()),
    }
}

/// Begins a homework, and gives the puzzle that the pupil is to work on from `origin`: the one that
/// they have begun, or else the next. There is none if only tasks are left, or nothing.
pub(crate) async fn solve(
    tx: &mut Transaction,
    pupil: &Actor,
    homework: &Homework,
    origin: Origin,
) -> Result<Option<Puzzle>> {
    if is_outsider(tx, homework, pupil.player).await? {
        return Err(ClassRefusal::NotAPupil.into());
    }
    // A book may have hundreds of positions, so all but the first are begun when they are played.
    for (index, task) in homework.details.tasks.iter().enumerate() {
        if index == 0 || task.play_out().is_none() {
            let answers = tx.db.homework_answers();
            answers.begin_task(homework.id, pupil.player, task).await?;
        }
    }
    Ok(next_puzzle(tx, homework, pupil.player, origin).await?)
}

/// The same in the app. The puzzle is kept under the pupil's private chat, so that they can go on
/// with it there, or under their own id if they have none.
pub(crate) async fn solve_in_app(
    tx: &mut Transaction,
    pupil: &Actor,
    homework: &Homework,
) -> Result<Option<Puzzle>> {
    let origin = tx.chats().private(pupil.player).await?;
    solve(
        tx,
        pupil,
        homework,
        origin.unwrap_or(Origin::new(pupil.player.get())),
    )
    .await
}

pub(in crate::service) async fn next_puzzle(
    tx: &mut Transaction,
    homework: &Homework,
    pupil: PlayerId,
    origin: Origin,
) -> store::Result<Option<Puzzle>> {
    let last = tx.db.homework().last_attempt(homework.id, pupil).await?;
    if let Some(last) = &last
        && let Some(mut begun) = tx.db.puzzles().lock(last.puzzle).await?
        && !begun.is_over()
    {
        if begun.origin != origin {
            tx.db.homework().move_attempt(begun.id, origin).await?;
            begun.origin = origin;
        }
        return Ok(Some(begun));
    }
    let number = last.map_or(0, |last| last.number as usize + 1);
    let Some(exercise) = homework.exercises.get(number) else {
        return Ok(None);
    };
    let purpose = Purpose::Homework {
        id: homework.id,
        number: number + 1,
        of: homework.exercises.len(),
    };
    let puzzle = Puzzle {
        id: new_id(),
        origin,
        solution: exercise.line()?,
        rating: 0,
        progress: Progress {
            changed: tx.now(),
            purpose: Some(purpose),
            goal: exercise.goal,
            alternatives: exercise.alternatives.clone(),
            ..Progress::default()
        },
    };
    tx.db.puzzles().save(&puzzle).await?;
    let attempts = tx.db.homework();
    attempts
        .add_attempt(homework.id, pupil, number, puzzle.id)
        .await?;
    Ok(Some(puzzle))
}

/// A pupil's mark for each exercise and task.
pub(crate) async fn marks(
    tx: &mut Transaction,
    homework: &Homework,
    pupil: PlayerId,
) -> store::Result<Vec<Mark>> {
    let mut answers = tx.db.homework_answers().of(homework, &[pupil]).await?;
    Ok(match answers.remove(&pupil) {
        Some(answers) => answers.iter().map(|answer| answer.mark).collect(),
        None => vec![Mark::Unsolved; homework.size()],
    })
}
