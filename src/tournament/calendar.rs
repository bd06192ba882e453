//! A tournament's name and date, its reminder, and its weekly repeat.
//!
//! A weekly series is a chain. Its newest tournament holds the [`Weekly`], and hands it to its
//! successor in the transaction that opens that one. So no week can be opened twice.

use std::time::Duration;

use jiff::civil::{Time, Weekday};

use super::model::{Slot, Weekly};
use super::{Entrant, News, Phase, Plan, Refusal, State, Tournament};
use crate::game::{Day, Moment, TournamentId, Zone};

pub(crate) const LONGEST_NAME: usize = 48;
/// A series ends when this many tournaments in a row have had no game.
pub(crate) const MOST_EMPTY_WEEKS: u8 = 3;
const DAY: Duration = Duration::from_hours(24);
const MOST_DAYS_AHEAD: u32 = 366;
const REMINDER: Duration = Duration::from_mins(10);
/// A reminder needs this long before it to be news.
const LEAST_NOTICE: Duration = Duration::from_secs(30);

/// When a tournament is to start, as somebody has asked for it.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    /// With none, the next time that the clocks show `time`.
    pub day: Option<Day>,
    pub time: Time,
    /// With none, the club's.
    pub zone: Option<Zone>,
}

/// A name on one line, or none if it is blank.
pub(crate) fn checked_name(typed: &str) -> Result<Option<String>, Refusal> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let name = words.join(" ");
    match name.chars().count() {
        0 => Ok(None),
        1..=LONGEST_NAME => Ok(Some(name)),
        _ => Err(Refusal::LongName),
    }
}

impl Slot {
    fn first_from(self, moment: Moment, zone: &Zone) -> Option<Moment> {
        let day = Day::Weekday(Weekday::from_monday_one_offset(self.weekday).ok()?);
        zone.on(day, Time::new(self.hour, self.minute, 0, 0).ok()?, moment)
    }
}

impl State {
    /// When a worker must next look at the tournament, for any reason.
    pub(crate) fn wakes_at(&self) -> Option<Moment> {
        let times = [self.due, self.reminder_at, self.successor_at()];
        times.into_iter().flatten().min()
    }

    /// Next week's tournament opens when this one is over, and at the latest a day before its start.
    fn successor_at(&self) -> Option<Moment> {
        let slot = self.weekly.and(self.slot)?;
        match self.phase {
            Phase::Open => None,
            Phase::Running => Some(slot.announced + 6 * DAY),
            Phase::Finished | Phase::Cancelled => Some(Moment::default()),
        }
    }

    /// The wait for the start or, once it has come, for the end of an arena.
    pub(crate) fn countdown(&self, plan: &Plan, now: Moment) -> Option<Duration> {
        let deadline = match self.phase {
            Phase::Open => plan.starts_at,
            Phase::Running => self.ends_at,
            Phase::Finished | Phase::Cancelled => None,
        };
        deadline.filter(|&at| at > now).map(|at| at.since(now))
    }

    pub(crate) fn needs_successor(&self, now: Moment) -> bool {
        self.successor_at().is_some_and(|at| at <= now)
    }

    /// The starts of the tournaments that are to follow this one, if it is weekly.
    pub(crate) fn later_starts(&self) -> impl Iterator<Item = Moment> {
        let (slot, zone) = (
            self.weekly.and(self.slot),
            self.zone.clone().unwrap_or_default(),
        );
        let first = slot.map(|slot| slot.announced);
        std::iter::successors(first, move |&last| slot?.first_from(last + DAY, &zone)).skip(1)
    }

    pub(crate) fn needs_reminder(&self, now: Moment) -> bool {
        self.reminder_at.is_some_and(|at| at <= now)
    }
}

impl Tournament {
    pub(crate) fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        self.state.name = checked_name(name)?;
        Ok(())
    }

    /// Sets the starting time. With none, the host starts the tournament, and it does not repeat.
    pub(crate) fn schedule(
        &mut self,
        start: Option<Start>,
        club_zone: Option<Zone>,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.must_be_open()?;
        let Some(Start { day, time, zone }) = start else {
            (self.state.slot, self.state.weekly) = (None, None);
            // The week for which it may stay open counts from now.
            self.opened_at = now;
            self.set_start(None, now);
            return Ok(());
        };
        let follows_club = zone.is_none() && club_zone.is_some();
        let zone = (zone.or(club_zone).or(self.state.zone.clone())).unwrap_or_default();
        let at = match day {
            Some(day) => zone.on(day, time, now).ok_or(Refusal::InThePast)?,
            None => zone.next(time, now),
        };
        if at.since(now) > MOST_DAYS_AHEAD * DAY {
            return Err(Refusal::TooFarAhead);
        }
        self.state.slot = Some(Slot {
            weekday: zone.at(at).date().weekday().to_monday_one_offset(),
            hour: time.hour(),
            minute: time.minute(),
            announced: at,
            follows_club,
        });
        self.state.zone = Some(zone);
        if self.plan.starts_at != Some(at) {
            self.set_start(Some(at), now);
        }
        Ok(())
    }

    fn set_start(&mut self, at: Option<Moment>, now: Moment) {
        self.plan.starts_at = at;
        self.state.due = Some(self.closes_entry_at());
        self.state.reminder_at = at.and_then(|at| {
            let wait = at.since(now);
            let until_reminder = wait - REMINDER.min(wait / 2);
            (until_reminder >= LEAST_NOTICE).then_some(now + until_reminder)
        });
    }

    /// Makes it the first of a weekly series, or ends its series with it.
    pub(crate) fn set_weekly(&mut self, is_weekly: bool) -> Result<(), Refusal> {
        if !is_weekly {
            self.state.weekly = None;
        } else if self.state.weekly.is_none() {
            // A running one may have handed its series on already.
            self.must_be_open()?;
            self.must_not_be_team_match()?;
            self.state.slot.ok_or(Refusal::NoStartingTime)?;
            self.state.weekly = Some(Weekly::default());
        }
        Ok(())
    }

    /// Tells the entrants that the start is near. After an outage it may have come, and then their
    /// boards tell them.
    pub(crate) fn remind(&mut self, now: Moment) {
        if self.state.needs_reminder(now) {
            self.state.reminder_at = None;
            if self.state.phase == Phase::Open && !self.is_due(now) {
                self.tell_all(News::Reminder);
            }
        }
    }

    /// Ends the tournament, and with it a series to which nobody comes.
    pub(super) fn close(&mut self, phase: Phase) {
        (self.state.phase, self.state.due, self.state.reminder_at) = (phase, None, None);
        let was_played = self.entrants.iter().any(Entrant::has_played);
        let Some(weekly) = &mut self.state.weekly else {
            return;
        };
        weekly.empty_weeks = if was_played {
            0
        } else {
            weekly.empty_weeks + 1
        };
        if weekly.empty_weeks >= MOST_EMPTY_WEEKS {
            (self.state.weekly, self.state.has_lapsed) = (None, true);
        }
    }

    /// Hands the series on to next week's tournament, which has no entrants yet. Weeks that have
    /// passed in an outage are left out.
    pub(crate) fn successor(
        &mut self,
        (id, code): (TournamentId, String),
        club_zone: Option<Zone>,
        now: Moment,
    ) -> Option<Self> {
        let (weekly, slot) = self.state.weekly.take().zip(self.state.slot)?;
        let zone = club_zone.filter(|_| slot.follows_club);
        let zone = zone.or(self.state.zone.clone()).unwrap_or_default();
        // A new zone can put this week's slot up to two days later.
        let announced = slot.first_from(now.max(slot.announced + 3 * DAY), &zone)?;
        let plan = Plan {
            starts_at: None,
            ..self.plan
        };
        let mut next = Self::open(id, self.host, code, plan, now).ok()?;
        next.state = State {
            name: self.state.name.clone(),
            topic: self.state.topic.clone(),
            season: self.state.season,
            zone: Some(zone),
            slot: Some(Slot { announced, ..slot }),
            weekly: Some(weekly),
            ..State::default()
        };
        next.set_start(Some(announced), now);
        Some(next)
    }
}
