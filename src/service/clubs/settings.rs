//! A club's settings, and the puzzle that it gets each day.

use jiff::civil::{Date, Time, date};
use jiff::{SignedDuration, ToSpan};

use super::club_games;
use crate::game::{Moment, Origin, Zone};
use crate::model::Platform;
use crate::model::{Club, ClubClock, ClubId, Progress, Purpose, Puzzle};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::training::puzzle_book;
use crate::service::{Change, ClubRefusal, Result, Transaction};
use crate::store::{self, StoreError, new_id};

pub(crate) const USUAL_DIFFICULTY: i64 = 1200;
/// After an outage, a puzzle that is later than this is skipped.
const LATEST: std::time::Duration = std::time::Duration::from_hours(12);
/// How many of a chat's latest puzzles are not set again.
const REMEMBERED: u32 = 1000;

/// Changes to a club's settings. A setting that is `None` stays as it is.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    pub language: Option<&'static str>,
    /// `Some(None)` leaves the variant to each player.
    pub variant: Option<Option<Variant>>,
    pub clock: Option<ClubClock>,
    pub zone: Option<Zone>,
    /// Whether games may be started only in the asker's channel or topic.
    pub games_only_here: Option<bool>,
    pub admins_organise: Option<bool>,
    pub thread_per_game: Option<bool>,
}

/// Changes to a club's daily puzzle. A setting that is `None` stays as it is.
#[derive(Debug, Default)]
pub(crate) struct DailyChanges {
    /// `Some(None)` turns the puzzle off. A time also moves it to the asker's channel or topic.
    pub time: Option<Option<Time>>,
    pub zone: Option<Zone>,
    pub variant: Option<Variant>,
    pub difficulty: Option<i64>,
}

/// The club that a chat belongs to.
pub(crate) async fn of(tx: &mut Transaction, chat: Origin) -> store::Result<Option<Club>> {
    tx.db.clubs().of(chat).await
}

/// Refuses all but a club's admins, who alone may open its settings and the list of its games.
pub(crate) fn may_manage(actor: &Actor) -> Result<()> {
    actor.administered_club().map(drop)
}

/// Changes the settings of the asker's club, and says whether it has a new language.
pub(crate) async fn change(tx: &mut Transaction, actor: &Actor, changes: Changes) -> Result<bool> {
    let mut club = tx.db.clubs().lock(actor.administered_club()?.id).await?;
    match changes.thread_per_game {
        Some(true) if !club.is_server => return Err(ClubRefusal::ThreadsOnlyOnServers.into()),
        Some(true) if !actor.may_open_threads => return Err(ClubRefusal::ThreadsNotAllowed.into()),
        _ => {}
    }
    let settings = &mut club.settings;
    let new_language = changes
        .language
        .filter(|&new| settings.language.as_deref() != Some(new));
    let games_place = changes
        .games_only_here
        .map(|here| here.then(|| actor.place.clone()));
    set(
        &mut settings.language,
        new_language.map(|new| Some(new.to_owned())),
    );
    set(&mut settings.variant, changes.variant);
    set(&mut settings.clock, changes.clock);
    set(&mut settings.zone, changes.zone);
    set(&mut settings.games_place, games_place);
    set(&mut settings.admins_organise, changes.admins_organise);
    set(&mut settings.thread_per_game, changes.thread_per_game);
    save(tx, &mut club).await?;
    if let Some(language) = new_language {
        tx.db.clubs().spread_language(club.id, language).await?;
    }
    Ok(new_language.is_some())
}

/// Lets somebody choose their group's language. Anybody may, until an admin has set the club's.
/// From then on only admins may, and their choice is the club's. Says whether that has changed.
pub(crate) async fn choose_language(
    tx: &mut Transaction,
    actor: &Actor,
    language: &'static str,
) -> Result<bool> {
    if (actor.club.as_ref()).is_none_or(|club| club.settings.language.is_none()) {
        return Ok(false);
    }
    let changes = Changes {
        language: Some(language),
        ..Changes::default()
    };
    change(tx, actor, changes).await
}

pub(crate) async fn change_daily(
    tx: &mut Transaction,
    actor: &Actor,
    changes: DailyChanges,
) -> Result<()> {
    let mut club = tx.db.clubs().lock(actor.administered_club()?.id).await?;
    set(&mut club.settings.zone, changes.zone);
    let daily = &mut club.settings.daily;
    if let Some(time) = changes.time {
        daily.minute = time.map(|time| time.duration_since(Time::midnight()).as_mins());
        daily.set_by = Some(actor.player);
        daily.topic.clone_from(&actor.place.topic);
        club.daily_chat = actor.origin;
    }
    daily.variant = changes.variant.or(daily.variant);
    daily.difficulty = changes.difficulty.or(daily.difficulty);
    Ok(save(tx, &mut club).await?)
}

fn set<T>(setting: &mut T, change: Option<T>) {
    if let Some(value) = change {
        *setting = value;
    }
}

/// The time of day at which a club gets its puzzle, unless that is turned off.
pub(crate) fn daily_time(club: &Club) -> Option<Time> {
    Some(Time::midnight() + SignedDuration::from_mins(club.settings.daily.minute?))
}

/// Stores a locked club whose settings have changed, with the time of its next puzzle.
async fn save(tx: &mut Transaction, club: &mut Club) -> store::Result<()> {
    let (now, last_day) = (tx.wall_clock(), club.settings.daily.last_day);
    // A puzzle that is due and not yet posted stays due.
    let since = club.daily_at.filter(|&due| due <= now);
    let since = since.map_or(now, |due| Moment(due.0 - 1));
    club.daily_at = Schedule::of(club).map(|schedule| schedule.next(since, last_day));
    tx.db.clubs().save(club).await
}

/// Sets the day's puzzle if it is due. One transaction stores the puzzle, its message and the time
/// of the next, so neither a restart nor a second process can repeat it.
pub(crate) async fn set_daily_puzzle(tx: &mut Transaction, id: ClubId) -> store::Result<()> {
    let (mut club, now) = (tx.db.clubs().lock(id).await?, tx.wall_clock());
    if club.daily_at.is_none_or(|due| due > now) {
        return Ok(());
    }
    let day = Schedule::of(&club).and_then(|schedule| schedule.day_due(now));
    club.daily_at = None;
    club.settings.daily.last_day = day.or(club.settings.daily.last_day);
    save(tx, &mut club).await?;

    let daily = &club.settings.daily;
    let (Some(_), Some(origin), Some(set_by)) = (day, club.daily_chat, daily.set_by) else {
        return Ok(());
    };
    let variant = daily.variant.or(club.settings.variant).unwrap_or_default();
    let difficulty = daily.difficulty.unwrap_or(USUAL_DIFFICULTY);
    let recent = tx.db.puzzles().recent(origin, REMEMBERED).await?;
    let seen: Vec<_> = recent.into_iter().map(|past| past.start).collect();
    let entry = puzzle_book::pick(variant, difficulty, None, &seen, &mut fastrand::Rng::new())
        .ok_or_else(|| StoreError::broken("a puzzle of the book cannot be read"))?;
    let puzzle = Puzzle {
        id: new_id(),
        origin,
        solution: entry.solution.clone(),
        rating: entry.rating,
        progress: Progress {
            changed: tx.now(),
            purpose: Some(Purpose::Daily),
            ..Progress::default()
        },
    };
    tx.db.puzzles().save(&puzzle).await?;
    tx.notify(Change::DailyPuzzle {
        puzzle: &puzzle,
        topic: daily.topic.as_deref(),
        set_by,
    })
    .await
}

/// One moment of each day. Days are counted from 1970 on the club's calendar.
struct Schedule {
    time: Time,
    zone: Zone,
}

const DAY_ZERO: Date = date(1970, 1, 1);

impl Schedule {
    fn of(club: &Club) -> Option<Self> {
        Some(Self {
            time: daily_time(club)?,
            zone: club.settings.zone.clone(),
        })
    }

    /// The last day whose moment has come.
    fn latest_day(&self, now: Moment) -> i64 {
        let today = self.zone.at(now).date().duration_since(DAY_ZERO).as_hours() / 24;
        today - i64::from(self.on(today) > now)
    }

    fn on(&self, day: i64) -> Moment {
        self.zone.moment(DAY_ZERO + day.days(), self.time)
    }

    /// The first moment after `now`, on a day that has had no puzzle.
    fn next(&self, now: Moment, last_day: Option<i64>) -> Moment {
        self.on(self.latest_day(now).max(last_day.unwrap_or(i64::MIN)) + 1)
    }

    /// The day whose puzzle may be posted now.
    fn day_due(&self, now: Moment) -> Option<i64> {
        Some(self.latest_day(now)).filter(|&day| now.since(self.on(day)) <= LATEST)
    }
}

/// The club of a group that an event has come from. A group is a club from its first event on, and
/// all the channels of a `server` are one. `is_public` is whether all its members can see the chat.
pub(crate) async fn of_group(
    tx: &mut Transaction,
    (platform, address): (Platform, &str),
    server: Option<&str>,
    is_public: bool,
) -> store::Result<Group> {
    let (id, chat, club, was_public) = match tx.db.clubs().at(platform, address).await? {
        Some(found) => (found.chat.id, Some(found.chat), found.club, found.is_public),
        None => {
            let chat = tx.chats().find(platform, address).await?;
            let id = chat.as_ref().map_or_else(store::new_id, |chat| chat.id);
            (
                id,
                chat,
                tx.db.clubs().find_or_add(id, server).await?,
                false,
            )
        }
    };
    if was_public != is_public {
        club_games::set_public(tx, id, is_public).await?;
    }
    Ok(Group { id, chat, club })
}

pub(crate) struct Group {
    pub id: Origin,
    /// `None` if the chat has yet to be stored, under `id`.
    pub chat: Option<store::messages::Chat>,
    pub club: Club,
}

/// Keeps a club's name the same as the title that its platform gives it.
pub(crate) async fn follow_title(
    tx: &mut Transaction,
    club: &mut Club,
    title: String,
) -> store::Result<()> {
    if club.name.as_ref() != Some(&title) {
        tx.db.clubs().rename(club.id, &title).await?;
        club.name = Some(title);
    }
    Ok(())
}

/// Makes a new thread one of the chats of its channel's club.
pub(crate) async fn add_thread(
    tx: &mut Transaction,
    channel: Origin,
    thread: Origin,
) -> store::Result<()> {
    match tx.db.clubs().of(channel).await? {
        Some(club) => tx.db.clubs().add_chat(club.id, thread).await,
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utc(day: i64, hour: i64) -> Moment {
        Moment((day * 24 + hour) * 3_600_000)
    }

    fn at(hour: i8, zone: Zone) -> Schedule {
        let time = jiff::civil::time(hour, 0, 0, 0);
        Schedule { time, zone }
    }

    #[test]
    fn a_named_zone_keeps_the_hour_when_the_clocks_go_forward() {
        let at_9 = at(9, Zone::named("Europe/Berlin").unwrap());
        let saturday = date(2027, 3, 27).duration_since(DAY_ZERO).as_hours() / 24;
        assert_eq!(at_9.next(utc(saturday, 0), None), utc(saturday, 8));
        assert_eq!(at_9.next(utc(saturday, 8), None), utc(saturday + 1, 7));
    }

    #[test]
    fn the_time_is_the_clubs_own_on_either_side_of_midnight() {
        let moscow_at_one = at(1, Zone::Fixed(180));
        assert_eq!(moscow_at_one.next(utc(100, 12), None), utc(100, 22));
        assert_eq!(moscow_at_one.day_due(utc(100, 22)), Some(101));
        let new_york_at_21 = at(21, Zone::Fixed(-300));
        assert_eq!(new_york_at_21.next(utc(100, 12), None), utc(101, 2));
        assert_eq!(new_york_at_21.day_due(utc(101, 2)), Some(100));
    }

    #[test]
    fn a_later_time_brings_no_second_puzzle_on_the_same_day() {
        let at_18 = at(18, Zone::default());
        assert_eq!(at_18.next(utc(100, 10), Some(99)), utc(100, 18));
        assert_eq!(at_18.next(utc(100, 10), Some(100)), utc(101, 18));
    }

    #[test]
    fn after_an_outage_only_a_recent_puzzle_is_still_due() {
        let at_9 = at(9, Zone::default());
        assert_eq!(at_9.day_due(utc(103, 20)), Some(103));
        assert_eq!(at_9.day_due(utc(104, 8)), None);
    }
}
