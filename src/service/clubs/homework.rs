//! Homework: a coach's set of puzzles, which each pupil works through alone and unrated.

mod exercise;

pub(crate) use self::exercise::{MOST_MOVES, ending_with_solver};
use crate::blocking::off_thread;
use crate::game::{Goal, HomeworkId, Id, Origin, PlayerId, UploadId};
use crate::model::Job;
use crate::model::Player;
use crate::model::{Attempt, Entry, Exercise, Homework, Progress, Purpose, Puzzle};
use crate::notation::pdn::AnnotatedGame;
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::jobs::{self, Task};
use crate::service::play::challenges::{clean_code, new_code};
use crate::service::play::fair_play;
use crate::service::study::studies;
use crate::service::training::puzzle_book;
use crate::service::{GameService, JobOutcome, Reader, Refusal, Result, Transaction};
use crate::store::{self, StoreError, new_id};

pub(crate) const MOST_EXERCISES: usize = 20;
/// How many of a coach's latest sets have their puzzles left out of a new one.
const REMEMBERED: u32 = 20;

/// What has come of a coach's request.
pub(crate) enum Prepared {
    Set(HomeworkId),
    /// The engine must first solve or check some of the positions.
    Solving(Id<Job>),
}

/// How a pupil has done with an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mark {
    Unsolved,
    Solved,
    SolvedAfterMistake,
    AnswerSeen,
}

impl Mark {
    pub(crate) fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedAfterMistake)
    }

    fn of(attempt: &Attempt) -> Self {
        match &attempt.progress {
            progress if progress.revealed => Self::AnswerSeen,
            progress if progress.plies < attempt.plies => Self::Unsolved,
            progress if progress.failed.is_empty() => Self::Solved,
            _ => Self::SolvedAfterMistake,
        }
    }
}

/// Sets puzzles of the book near a difficulty, the easiest first.
pub(crate) async fn set_from_book(
    tx: &mut Transaction,
    actor: &Actor,
    variant: Variant,
    difficulty: i64,
    count: usize,
) -> Result<Prepared> {
    let coach = actor.player;
    actor.must_be_organiser()?;
    must_fit(count)?;
    jobs::charge(tx, coach)?;
    let earlier = tx.db.homework().of(coach, REMEMBERED).await?;
    let earlier = earlier.iter().flat_map(|homework| &homework.exercises);
    let mut seen: Vec<_> = earlier.map(|old| old.fen().to_owned()).collect();
    let (mut picked, mut rng) = (Vec::new(), fastrand::Rng::new());
    for _ in 0..count {
        let entry = puzzle_book::pick(variant, difficulty, None, &seen, &mut rng)
            .ok_or_else(|| StoreError::broken("a puzzle of the book cannot be read"))?;
        seen.push(entry.fen.to_owned());
        picked.push((entry.rating, Exercise::new(&entry.solution, Goal::Win, &[])));
    }
    picked.sort_by_key(|&(rating, _)| rating);
    let exercises = picked.into_iter().map(|(_, exercise)| exercise).collect();
    Ok(Prepared::Set(add(tx, coach, exercises).await?))
}

/// Sets a coach's own exercises. The engine first solves those that have no solution, and checks
/// the alternative solutions of the others.
pub(crate) async fn set_own(
    tx: &mut Transaction,
    actor: &Actor,
    exercises: Vec<Exercise>,
) -> Result<Prepared> {
    let coach = actor.player;
    actor.must_be_organiser()?;
    let mut needs_engine = false;
    for exercise in &exercises {
        if exercise.plies() == 0 || !exercise.alternatives.is_empty() {
            let start = [exercise.line()?.start()];
            fair_play::must_allow(tx, coach, None, fair_play::Question::Move(&start)).await?;
            needs_engine = true;
        }
    }
    if needs_engine {
        let job = jobs::queue(tx, coach, &Task::SolveHomework(exercises)).await?;
        return Ok(Prepared::Solving(job));
    }
    jobs::charge(tx, coach)?;
    Ok(Prepared::Set(add(tx, coach, exercises).await?))
}

/// The exercises that a coach's games set. Call it off the async threads.
pub(crate) fn exercises_of(games: &[AnnotatedGame]) -> Result<Vec<Exercise>> {
    must_fit(games.len())?;
    let exercise =
        |(game, number)| exercise::of(game).ok_or(Refusal::ExerciseTooLong { number }.into());
    games.iter().zip(1..).map(exercise).collect()
}

/// The last file or paste that a coach has sent.
pub(crate) async fn latest_file(tx: &mut Transaction, actor: &Actor) -> Result<UploadId> {
    let upload = tx.db.homework().latest_upload(actor.player).await?;
    Ok(upload.ok_or(Refusal::NoFileSent)?)
}

/// The exercises that an upload sets. Call it outside any transaction.
pub(crate) async fn read_file(service: &GameService, upload: UploadId) -> Result<Vec<Exercise>> {
    let mut tx = service.read().await?;
    let header = tx
        .db
        .uploads()
        .get(upload)
        .await?
        .ok_or(Refusal::NoFileSent)?;
    must_fit(header.games)?;
    let mut games = Vec::new();
    for Entry { game, details } in tx.db.uploads().entries(upload, 1..header.games + 1).await? {
        let number = details.number;
        let line = game.or(Err(Refusal::ExerciseBroken { number }))?;
        games.push(studies::annotated_import(&mut tx, upload, line, details).await?);
    }
    off_thread(move || exercises_of(&games)).await
}

/// Ends the job of solving. `solved` has `None` for each exercise that has no solution.
pub(crate) async fn finish_solving(
    tx: &mut Transaction,
    job: &Job,
    solved: Vec<Option<Exercise>>,
) -> store::Result<()> {
    let outcome = match solved.iter().position(Option::is_none) {
        Some(index) => JobOutcome::Unsolvable { number: index + 1 },
        None => {
            let exercises = solved.into_iter().flatten().collect();
            JobOutcome::HomeworkSet(add(tx, job.player, exercises).await?)
        }
    };
    jobs::finish(tx, job, &outcome).await
}

pub(crate) async fn with_code(tx: &mut Transaction, code: &str) -> store::Result<Option<Homework>> {
    tx.db.homework().with_code(&clean_code(code)).await
}

/// Refuses somebody who may not hand homework out in their chat.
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

/// Whether a person has set a homework, or begun it.
pub(in crate::service) async fn has_part_in(
    tx: &mut Transaction,
    homework: &Homework,
    player: PlayerId,
) -> store::Result<bool> {
    Ok(homework.coach == player
        || !tx
            .db
            .homework()
            .attempts(homework.id, player)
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
    let attempts = tx.db.homework().attempts(id, pupil.player).await?;
    let done = attempts
        .iter()
        .filter(|one| Mark::of(one) != Mark::Unsolved);
    Ok((done.count() == of).then_some(id))
}

/// A homework, for its coach or for a pupil who has begun it.
pub(crate) async fn open(tx: &mut Transaction, actor: &Actor, id: HomeworkId) -> Result<Homework> {
    match get(tx, id).await? {
        Some(homework) if has_part_in(tx, &homework, actor.player).await? => Ok(homework),
        _ => Err(Refusal::HomeworkGone.into()),
    }
}

/// The latest sets that a person has given or begun.
pub(crate) async fn of(
    tx: &mut Transaction,
    player: PlayerId,
    most: u32,
) -> store::Result<Vec<Homework>> {
    tx.db.homework().of(player, most).await
}

/// A page of the pupils who have begun a homework, with their marks. Only its coach is shown any.
pub(crate) async fn results(
    tx: &mut Transaction,
    reader: Reader,
    homework: &Homework,
    skip: u32,
    take: u32,
) -> store::Result<Vec<(Player, Vec<Mark>)>> {
    let mut results = Vec::new();
    if !reader.is(homework.coach) {
        return Ok(results);
    }
    for pupil in tx.db.homework().pupils(homework.id, skip, take).await? {
        results.push((
            tx.db.players().get(pupil).await?,
            marks(tx, homework, pupil).await?,
        ));
    }
    Ok(results)
}

/// The puzzle that a pupil is to work on from `origin`: the one that they have begun, or else the
/// next. There is none once they have finished.
pub(crate) async fn solve(
    tx: &mut Transaction,
    pupil: &Actor,
    homework: &Homework,
    origin: Origin,
) -> store::Result<Option<Puzzle>> {
    next_puzzle(tx, homework, pupil.player, origin).await
}

/// The same in the app. The puzzle is kept under the pupil's private chat, so that they can go on
/// with it there, or under their own id if they have none.
pub(crate) async fn solve_in_app(
    tx: &mut Transaction,
    pupil: &Actor,
    homework: &Homework,
) -> store::Result<Option<Puzzle>> {
    let origin = tx.chats().private(pupil.player).await?;
    let origin = origin.unwrap_or(Origin::new(pupil.player.get()));
    next_puzzle(tx, homework, pupil.player, origin).await
}

pub(in crate::service) async fn next_puzzle(
    tx: &mut Transaction,
    homework: &Homework,
    pupil: PlayerId,
    origin: Origin,
) -> store::Result<Option<Puzzle>> {
    let attempts = tx.db.homework().attempts(homework.id, pupil).await?;
    if let Some(last) = attempts.last()
        && let Some(mut begun) = tx.db.puzzles().lock(last.puzzle).await?
        && !begun.is_over()
    {
        if begun.origin != origin {
            tx.db.homework().move_attempt(begun.id, origin).await?;
            begun.origin = origin;
        }
        return Ok(Some(begun));
    }
    let number = attempts.len();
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

/// A pupil's mark for each exercise.
pub(crate) async fn marks(
    tx: &mut Transaction,
    homework: &Homework,
    pupil: PlayerId,
) -> store::Result<Vec<Mark>> {
    let attempts = tx.db.homework().attempts(homework.id, pupil).await?;
    let mark = |number| attempts.get(number).map_or(Mark::Unsolved, Mark::of);
    Ok((0..homework.exercises.len()).map(mark).collect())
}

fn must_fit(count: usize) -> Result<()> {
    if (1..=MOST_EXERCISES).contains(&count) {
        Ok(())
    } else {
        Err(Refusal::HomeworkSize.into())
    }
}

async fn add(
    tx: &mut Transaction,
    coach: PlayerId,
    exercises: Vec<Exercise>,
) -> store::Result<HomeworkId> {
    let homework = Homework {
        id: new_id(),
        coach,
        code: new_code(),
        exercises,
    };
    tx.db.homework().add(&homework).await?;
    Ok(homework.id)
}
