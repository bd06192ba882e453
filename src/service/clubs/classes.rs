//! Classes: making one, joining and leaving it, and who may do what in it.

use std::time::Duration;

use super::class_refusal::ClassRefusal;
use crate::game::{Moment, PlayerId, TimeControl, Zone};
use crate::model::{Class, ClassId, ClassSettings, Player, Pupil};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::play::challenges::{clean_code, new_code};
use crate::service::{Reader, Result, Transaction};
use crate::store::{self, Headcount, new_id};

pub(crate) const LONGEST_NAME: usize = 40;
/// A pupil counts as present for this long after saying so, or after joining.
pub(crate) const PRESENT_HOURS: u64 = 2;
pub(super) const MOST_PUPILS: i64 = 200;
/// That one person teaches and attends, together.
const MOST_CLASSES: usize = 12;
const USUAL_CLOCK: TimeControl = TimeControl::Live {
    minutes: 10,
    increment: 5,
};

/// A class as one reader finds it. The reader need not be in it.
pub(crate) struct ClassView {
    pub class: Class,
    pub coach: Player,
    pub is_coach: bool,
    /// The reader, if they are a pupil.
    pub own: Option<Pupil>,
    pub headcount: Headcount,
}

impl ClassView {
    async fn of(tx: &mut Transaction, reader: Reader, class: Class) -> store::Result<Self> {
        let now = tx.wall_clock();
        Ok(Self {
            coach: tx.db.players().get(class.coach).await?,
            is_coach: reader.is(class.coach),
            own: match reader.person {
                Some(person) => tx.db.classes().pupil(class.id, person).await?,
                None => None,
            },
            headcount: tx.db.classes().headcount(class.id, now).await?,
            class,
        })
    }

    /// For whoever has the class's code.
    pub(crate) async fn with_code(
        tx: &mut Transaction,
        reader: Reader,
        code: &str,
    ) -> store::Result<Option<Self>> {
        match with_code(tx, code).await? {
            Some(class) => Ok(Some(Self::of(tx, reader, class).await?)),
            None => Ok(None),
        }
    }

    /// For its coach and its pupils.
    pub(in crate::service) async fn of_member(
        tx: &mut Transaction,
        reader: Reader,
        id: ClassId,
    ) -> store::Result<Option<Self>> {
        let Some(class) = tx.db.classes().get(id).await? else {
            return Ok(None);
        };
        let view = Self::of(tx, reader, class).await?;
        Ok((view.is_coach || view.own.is_some()).then_some(view))
    }

    /// The same, as a refusal.
    pub(crate) async fn open(tx: &mut Transaction, actor: &Actor, id: ClassId) -> Result<Self> {
        let view = Self::of_member(tx, Reader::of(actor), id).await?;
        Ok(view.ok_or(ClassRefusal::Gone)?)
    }

    /// Proof that the reader is the coach, which all that tells of other pupils asks for.
    pub(crate) fn taught(&self) -> Option<Taught<'_>> {
        self.is_coach.then_some(Taught(&self.class))
    }

    /// The same, as a refusal.
    pub(crate) fn must_teach(&self) -> Result<Taught<'_>> {
        Ok(self.taught().ok_or(ClassRefusal::OnlyCoach)?)
    }
}

/// A class, in the hands of its coach.
#[derive(Clone, Copy)]
pub(crate) struct Taught<'a>(&'a Class);

impl<'a> Taught<'a> {
    pub(crate) fn class(self) -> &'a Class {
        self.0
    }

    /// By name.
    pub(crate) async fn pupils(self, tx: &mut Transaction) -> store::Result<Vec<Pupil>> {
        tx.db.classes().pupils(self.0.id).await
    }
}

pub(crate) async fn with_code(tx: &mut Transaction, code: &str) -> store::Result<Option<Class>> {
    tx.db.classes().with_code(&clean_code(code)).await
}

/// Those that a person teaches or attends, oldest first.
pub(crate) async fn of(tx: &mut Transaction, player: PlayerId) -> store::Result<Vec<Class>> {
    tx.db.classes().of(player).await
}

/// With no `zone`, it has that of the club in which it is made.
pub(crate) async fn create(
    tx: &mut Transaction,
    actor: &Actor,
    name: String,
    variant: Variant,
    zone: Option<Zone>,
) -> Result<Class> {
    actor.must_be_organiser()?;
    must_be_a_name(&name)?;
    must_have_room(tx, actor.player).await?;
    let clubs = actor.club.as_ref().map(|club| club.settings.zone.clone());
    let class = Class {
        id: new_id(),
        coach: actor.player,
        code: new_code(),
        settings: ClassSettings {
            name,
            variant,
            clock: USUAL_CLOCK,
            zone: zone.or(clubs).unwrap_or_default(),
            is_open: true,
        },
    };
    tx.db.classes().save(&class).await?;
    Ok(class)
}

pub(crate) async fn change(
    tx: &mut Transaction,
    actor: &Actor,
    id: ClassId,
    edit: impl FnOnce(&mut ClassSettings),
) -> Result<()> {
    let mut class = lock_own(tx, actor, id).await?;
    edit(&mut class.settings);
    must_be_a_name(&class.settings.name)?;
    if !matches!(class.settings.clock, TimeControl::Live { .. }) {
        return Err(ClassRefusal::SlowClock.into());
    }
    Ok(tx.db.classes().save(&class).await?)
}

/// Deletes a class with its homework and marks.
pub(crate) async fn delete(tx: &mut Transaction, actor: &Actor, id: ClassId) -> Result<()> {
    lock_own(tx, actor, id).await?;
    Ok(tx.db.classes().remove(id).await?)
}

/// Deletes all that a coach teaches.
pub(in crate::service) async fn delete_all(
    tx: &mut Transaction,
    coach: PlayerId,
) -> store::Result<()> {
    for class in of(tx, coach).await? {
        if class.coach == coach {
            tx.db.classes().remove(class.id).await?;
        }
    }
    Ok(())
}

/// Refuses a class that takes no new pupil.
pub(in crate::service) async fn must_admit(tx: &mut Transaction, class: &Class) -> Result<()> {
    let now = tx.wall_clock();
    if !class.settings.is_open {
        Err(ClassRefusal::Closed.into())
    } else if tx.db.classes().headcount(class.id, now).await?.pupils >= MOST_PUPILS {
        Err(ClassRefusal::Full { most: MOST_PUPILS }.into())
    } else {
        Ok(())
    }
}

/// The caller has the class from its code or its link. Joining again changes nothing.
pub(crate) async fn join(tx: &mut Transaction, actor: &Actor, class: &Class) -> Result<()> {
    let (player, now) = (actor.player, tx.wall_clock());
    let class = tx
        .db
        .classes()
        .lock(class.id)
        .await?
        .ok_or(ClassRefusal::Gone)?;
    if class.coach == player {
        return Err(ClassRefusal::JoinsOwn.into());
    }
    if tx.db.classes().pupil(class.id, player).await?.is_some() {
        return Ok(());
    }
    must_admit(tx, &class).await?;
    must_have_room(tx, player).await?;
    tx.db.classes().add_pupil(class.id, player, now).await?;
    set_present(tx, actor, class.id, player, true).await
}

/// A pupil leaves, or the coach removes them. The coach then sees nothing of theirs.
pub(crate) async fn remove_pupil(
    tx: &mut Transaction,
    actor: &Actor,
    id: ClassId,
    pupil: PlayerId,
) -> Result<()> {
    must_be_them_or_coach(tx, actor, id, pupil).await?;
    tx.db.homework_answers().drop_open_tasks(id, pupil).await?;
    was_a_pupil(tx.db.classes().remove_pupil(id, pupil).await?)
}

/// A pupil says whether they are at the lesson, or the coach says it for them.
pub(crate) async fn set_present(
    tx: &mut Transaction,
    actor: &Actor,
    id: ClassId,
    pupil: PlayerId,
    is_present: bool,
) -> Result<()> {
    must_be_them_or_coach(tx, actor, id, pupil).await?;
    let until = match is_present {
        true => tx.wall_clock() + Duration::from_hours(PRESENT_HOURS),
        false => Moment::default(),
    };
    was_a_pupil(tx.db.classes().set_present(id, pupil, until).await?)
}

/// Gives or withdraws a pupil's consent that the coach sees their practice outside the class.
pub(crate) async fn set_shares(
    tx: &mut Transaction,
    actor: &Actor,
    id: ClassId,
    shares: bool,
) -> Result<()> {
    was_a_pupil(tx.db.classes().set_shares(id, actor.player, shares).await?)
}

pub(in crate::service) async fn has_part_in(
    tx: &mut Transaction,
    class: &Class,
    player: PlayerId,
) -> store::Result<bool> {
    Ok(class.coach == player || tx.db.classes().pupil(class.id, player).await?.is_some())
}

/// A class of the actor's, held against other writers.
pub(super) async fn lock_own(tx: &mut Transaction, actor: &Actor, id: ClassId) -> Result<Class> {
    match tx.db.classes().lock(id).await? {
        Some(class) if class.coach == actor.player => Ok(class),
        Some(_) => Err(ClassRefusal::OnlyCoach.into()),
        None => Err(ClassRefusal::Gone.into()),
    }
}

pub(super) fn must_be_a_name(name: &str) -> Result<()> {
    match (1..=LONGEST_NAME).contains(&name.chars().count()) {
        true => Ok(()),
        false => Err(ClassRefusal::BadName { most: LONGEST_NAME }.into()),
    }
}

async fn must_be_them_or_coach(
    tx: &mut Transaction,
    actor: &Actor,
    id: ClassId,
    pupil: PlayerId,
) -> Result<()> {
    if actor.player != pupil {
        lock_own(tx, actor, id).await?;
    }
    Ok(())
}

async fn must_have_room(tx: &mut Transaction, player: PlayerId) -> Result<()> {
    match of(tx, player).await?.len() < MOST_CLASSES {
        true => Ok(()),
        false => Err(ClassRefusal::TooManyClasses { most: MOST_CLASSES }.into()),
    }
}

fn was_a_pupil(was: bool) -> Result<()> {
    Ok(was.then_some(()).ok_or(ClassRefusal::NotAPupil)?)
}
