//! Setting homework, and changing its name or its deadline.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Time;

use super::books::{self, Selection};
use super::class_refusal::ClassRefusal;
use super::{classes, homework};
use crate::engine::Theme;
use crate::game::{Day, Goal, HomeworkId, Id, Moment, PlayerId, Zone};
use crate::model::{
    Assignment, Checked, ClassId, Exercise, Homework, HomeworkDetails, HomeworkTask, Job, Lesson,
    PlayOut,
};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::jobs::{self, Task};
use crate::service::play::challenges::new_code;
use crate::service::play::fair_play;
use crate::service::training::{drill_book, puzzle_book};
use crate::service::{Change, JobOutcome, Result, Transaction};
use crate::store::{self, new_id};

/// How many of a coach's latest sets have their puzzles left out of a new one.
const REMEMBERED: u32 = 20;
/// From when it was set. It leaves a month for the results before the homework is removed.
const MOST_DAYS: i64 = 60;

/// What homework is made of.
pub(crate) enum Material {
    /// From the collection, near a difficulty.
    Puzzles {
        variant: Variant,
        theme: Option<Theme>,
        difficulty: i64,
        count: usize,
    },
    Own(Selection),
    /// By their numbers. With none, all of them.
    Lessons(Variant, Option<RangeInclusive<usize>>),
    Drills(Variant, Option<RangeInclusive<usize>>),
}

/// The last day for homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    InDays(u16),
    On(Day),
}

/// What a coach says of homework, besides what it is made of.
#[derive(Default)]
pub(crate) struct Heading {
    pub class: Option<ClassId>,
    pub name: Option<String>,
    pub due: Option<Due>,
    /// Of the deadline, if there is no class. With none, the club's.
    pub zone: Option<Zone>,
}

/// What has come of a coach's request.
pub(crate) enum Prepared {
    Set(HomeworkId),
    /// The engine must first solve or check some of the positions.
    Solving(Id<Job>, HomeworkId),
}

pub(crate) async fn set(
    tx: &mut Transaction,
    actor: &Actor,
    heading: Heading,
    material: Material,
) -> Result<Prepared> {
    let (coach, id, now) = (actor.player, new_id(), tx.wall_clock());
    actor.must_be_organiser()?;
    heading
        .name
        .as_deref()
        .map(classes::must_be_a_name)
        .transpose()?;
    let clubs = actor.club.as_ref().map(|club| club.settings.zone.clone());
    let zone = match heading.class {
        Some(class) => classes::lock_own(tx, actor, class).await?.settings.zone,
        None => heading.zone.or(clubs).unwrap_or_default(),
    };
    let mut details = HomeworkDetails {
        name: heading.name,
        due: heading
            .due
            .map(|due| deadline(due, &zone, now, now))
            .transpose()?,
        zone,
        ..HomeworkDetails::default()
    };
    let (mut exercises, mut needs_engine) = (Vec::new(), false);
    match material {
        Material::Puzzles {
            variant,
            theme,
            difficulty,
            count,
        } => {
            let earlier = tx
                .db
                .homework()
                .set_by(coach, heading.class, REMEMBERED)
                .await?;
            exercises = pick(variant, theme, difficulty, count, &earlier)?;
            details.theme = theme.map(|theme| theme.name().to_owned());
        }
        Material::Own(selection) => {
            (exercises, details.left_out) = (selection.exercises, selection.left_out);
            for exercise in exercises
                .iter()
                .filter(|one| one.plies() == 0 || !one.alternatives.is_empty())
            {
                let start = [exercise.line()?.start()];
                fair_play::must_allow(tx, coach, None, fair_play::Question::Move(&start)).await?;
                needs_engine = true;
            }
        }
        Material::Lessons(variant, part) => details.tasks = part_of(lessons(variant), part)?,
        Material::Drills(variant, part) => details.tasks = part_of(drills(variant), part)?,
    }
    let assignment = Assignment {
        id: Some(id),
        class: heading.class,
        exercises,
        details,
    };
    if needs_engine {
        let job = jobs::queue(tx, coach, &Task::SolveHomework(assignment.into())).await?;
        return Ok(Prepared::Solving(job, id));
    }
    jobs::charge(tx, coach)?;
    Ok(Prepared::Set(add(tx, coach, assignment).await?))
}

/// The lessons that can be set, in their order.
pub(crate) fn lessons(variant: Variant) -> Vec<HomeworkTask> {
    Lesson::ALL
        .iter()
        .map(|&lesson| HomeworkTask::Lesson(variant, lesson))
        .collect()
}

/// The drills that can be set, in their order.
pub(crate) fn drills(variant: Variant) -> Vec<HomeworkTask> {
    let kinds = drill_book::kinds(variant);
    kinds
        .map(|kind| HomeworkTask::Drill(variant, kind.name.to_owned()))
        .collect()
}

/// The themes of which puzzles can be set.
pub(crate) fn themes(variant: Variant) -> Vec<Theme> {
    puzzle_book::themes(variant)
        .into_iter()
        .map(|(theme, _)| theme)
        .collect()
}

fn part_of(
    mut all: Vec<HomeworkTask>,
    part: Option<RangeInclusive<usize>>,
) -> Result<Vec<HomeworkTask>> {
    let (first, last) = books::part_of(part, all.len())?.into_inner();
    Ok(all.drain(first - 1..last).collect())
}

/// Different puzzles, the easiest first. Those of the `earlier` sets come only if no others remain.
fn pick(
    variant: Variant,
    theme: Option<Theme>,
    difficulty: i64,
    count: usize,
    earlier: &[Homework],
) -> Result<Vec<Exercise>> {
    books::must_be_a_count(count)?;
    let earlier = earlier.iter().flat_map(|homework| &homework.exercises);
    let mut seen: Vec<_> = earlier.map(|old| old.fen().to_owned()).collect();
    let (mut picked, mut rng) = (Vec::new(), fastrand::Rng::new());
    while picked.len() < count {
        let own = &seen[seen.len() - picked.len()..];
        let mut pick = |seen: &[String]| {
            let entry = puzzle_book::pick(variant, difficulty, theme, seen, &mut rng);
            entry.filter(|entry| !seen.iter().any(|fen| fen == entry.fen))
        };
        let entry = pick(&seen).or_else(|| pick(own));
        let entry = entry.ok_or(ClassRefusal::FewPuzzles {
            count: picked.len(),
        })?;
        seen.push(entry.fen.to_owned());
        picked.push(entry);
    }
    picked.sort_by_key(|entry| entry.rating);
    Ok(picked
        .iter()
        .map(|entry| Exercise::new(&entry.solution, Goal::Win, &[]))
        .collect())
}

/// Ends the job of solving. `checked` has an entry for each exercise. A book's unusable one is left
/// out, and any other stops the homework.
pub(crate) async fn finish_solving(
    tx: &mut Transaction,
    job: &Job,
    mut assignment: Assignment,
    checked: Vec<Checked>,
) -> store::Result<()> {
    let asked = std::mem::take(&mut assignment.exercises);
    // Positions to play out are kept apart, so that a place in the list no longer gives a number.
    let is_parted = (checked.iter()).any(|one| matches!(one, Checked::PlayOut { .. }));
    let details = &mut assignment.details;
    for ((asked, checked), place) in asked.into_iter().zip(checked).zip(1..) {
        let number = asked.number.unwrap_or(place);
        match checked {
            Checked::Solved(solved) => assignment.exercises.push(Exercise {
                number: asked.number.or(is_parted.then_some(place)),
                ..solved
            }),
            Checked::PlayOut {
                exercise,
                is_disproved,
            } => {
                details.disproved.extend(is_disproved.then_some(number));
                details.tasks.push(HomeworkTask::Position(PlayOut {
                    variant: exercise.variant,
                    start: exercise.start,
                    goal: exercise.goal,
                    number,
                }));
            }
            Checked::Unusable if asked.number.is_some() => details.left_out.push(number),
            Checked::Unusable => {
                return jobs::finish(tx, job, &JobOutcome::Unsolvable { number }).await;
            }
        }
    }
    assignment.details.left_out.sort_unstable();
    let has_lost_its_class = match assignment.class {
        Some(class) => tx.db.classes().lock(class).await?.is_none(),
        None => false,
    };
    let outcome = match assignment.details.left_out.last() {
        _ if has_lost_its_class => JobOutcome::Failed,
        Some(&number) if assignment.exercises.is_empty() && !is_parted => {
            JobOutcome::Unsolvable { number }
        }
        _ => JobOutcome::HomeworkSet(add(tx, job.player, assignment).await?),
    };
    jobs::finish(tx, job, &outcome).await
}

/// Whether the homework of [`Prepared::Solving`] has been set by now. Refuses if it never will be.
pub(crate) async fn is_ready(
    tx: &mut Transaction,
    actor: &Actor,
    job: Id<Job>,
    id: HomeworkId,
) -> Result<bool> {
    if tx.db.homework().has_job(actor.player, job).await? {
        return Ok(false);
    }
    match homework::get(tx, id).await? {
        Some(given) => homework::may_see_results(actor, &given).map(|()| true),
        None => Err(ClassRefusal::NothingUsable.into()),
    }
}

/// What is `None` stays as it is.
pub(crate) async fn change(
    tx: &mut Transaction,
    actor: &Actor,
    mut given: Homework,
    name: Option<Option<String>>,
    due: Option<Option<Due>>,
) -> Result<()> {
    homework::may_see_results(actor, &given)?;
    let (details, now) = (&mut given.details, tx.wall_clock());
    if let Some(name) = name {
        name.as_deref().map(classes::must_be_a_name).transpose()?;
        details.name = name;
    }
    if let Some(due) = due {
        let set_at = details
            .set_at
            .unwrap_or(Moment(given.id.made_at().as_millisecond()));
        details.due = due
            .map(|due| deadline(due, &details.zone, set_at, now))
            .transpose()?;
    }
    Ok(tx.db.homework().save(&given).await?)
}

/// Deletes a homework with its marks.
pub(crate) async fn delete(tx: &mut Transaction, actor: &Actor, given: &Homework) -> Result<()> {
    homework::may_see_results(actor, given)?;
    Ok(tx.db.homework().remove(given.id).await?)
}

/// The midnight that ends the day.
fn deadline(due: Due, zone: &Zone, set_at: Moment, now: Moment) -> Result<Moment> {
    let today = zone.at(now).date();
    let day = match due {
        Due::InDays(days) => Some(today.saturating_add(i64::from(days).days())),
        // Set at Friday's lesson, `friday` means the next one.
        Due::On(Day::Weekday(weekday)) => today.nth_weekday(1, weekday).ok(),
        Due::On(day) => zone.on(day, Time::MAX, now).map(|end| zone.at(end).date()),
    };
    let latest = zone.at(set_at).date().saturating_add(MOST_DAYS.days());
    match day.filter(|&day| day <= latest) {
        Some(day) => Ok(zone.moment(day.saturating_add(1.day()), Time::midnight())),
        None => Err(ClassRefusal::BadDeadline {
            most_days: MOST_DAYS,
        }
        .into()),
    }
}

async fn add(
    tx: &mut Transaction,
    coach: PlayerId,
    assignment: Assignment,
) -> store::Result<HomeworkId> {
    let Assignment {
        id,
        class,
        exercises,
        mut details,
    } = assignment;
    let last = tx.db.homework().set_by(coach, class, REMEMBERED).await?;
    let last = last.iter().filter_map(|last| last.details.serial).max();
    details.serial = Some(last.unwrap_or(0) + 1);
    details.set_at = Some(tx.wall_clock());
    let (id, code) = (id.unwrap_or_else(new_id), new_code());
    tx.db
        .homework()
        .save(&Homework {
            id,
            coach,
            class,
            code,
            exercises,
            details,
        })
        .await?;
    if let Some(class) = class {
        let chats = &tx.db.classes().chats(class).await?;
        tx.notify(Change::ClassHomework {
            homework: id,
            chats,
        })
        .await?;
    }
    Ok(id)
}
