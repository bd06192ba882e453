//! Time zones.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::{Date, Time, Weekday};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::Moment;

/// Stored as a JSON number or string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Zone {
    /// Minutes ahead of UTC, all year round.
    Fixed(i32),
    /// A name from the IANA database, such as `Europe/Berlin`. It follows daylight saving time.
    Named(String),
}

/// A day as somebody names it. Which date that is depends on the zone, and on when they say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Day {
    Today,
    Tomorrow,
    /// The next one, which may be today.
    Weekday(Weekday),
    /// The same, for a date with no year.
    OfTheYear {
        month: i8,
        day: i8,
    },
    Date(Date),
}

impl Default for Zone {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

impl Zone {
    /// In minutes.
    pub(crate) const OFFSETS: RangeInclusive<i32> = -12 * 60..=14 * 60;

    /// The zone with this name, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let known = TimeZone::get(name).ok()?;
        Some(Self::Named(known.iana_name()?.to_owned()))
    }

    fn rules(&self) -> TimeZone {
        let rules = match self {
            Self::Fixed(minutes) => Offset::from_seconds(minutes * 60).map(TimeZone::fixed),
            Self::Named(name) => TimeZone::get(name),
        };
        rules.expect("a zone is checked when it is read, and the database never drops a name")
    }

    /// What its clocks and calendars show at a moment of the wall clock.
    pub(crate) fn at(&self, moment: Moment) -> ZonedDateTime {
        let instant = Timestamp::from_millisecond(moment.0).unwrap_or_default();
        instant.to_zoned_datetime(self.rules())
    }

    /// When its clocks show a time on a date. A time that is skipped in spring comes an hour late,
    /// and one that occurs twice in autumn counts the first time.
    pub(crate) fn moment(&self, date: Date, time: Time) -> Moment {
        let instant = self.rules().to_timestamp(date.to_datetime(time));
        Moment(instant.unwrap_or(Timestamp::MAX).as_millisecond())
    }

    /// When its clocks show a time on a day, unless that has passed.
    pub(crate) fn on(&self, day: Day, time: Time, now: Moment) -> Option<Moment> {
        let today = self.at(now).date();
        let dates = match day {
            Day::Today => [Some(today), None],
            Day::Tomorrow => [today.tomorrow().ok(), None],
            Day::Weekday(weekday) => [
                Some(today).filter(|today| today.weekday() == weekday),
                today.nth_weekday(1, weekday).ok(),
            ],
            Day::OfTheYear { month, day } => {
                [0, 1].map(|years| Date::new(today.year() + years, month, day).ok())
            }
            Day::Date(date) => [Some(date), None],
        };
        let mut moments = dates
            .into_iter()
            .flatten()
            .map(|date| self.moment(date, time));
        moments.find(|&moment| moment >= now)
    }

    /// When its clocks next show a time of day.
    pub(crate) fn next(&self, time: Time, now: Moment) -> Moment {
        let today = self.at(now).date();
        match self.moment(today, time) {
            later if later >= now => later,
            _ => self.moment(today.tomorrow().unwrap_or(today), time),
        }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let offset = match self {
            Self::Named(name) => return f.write_str(name),
            Self::Fixed(offset) => *offset,
        };
        let sign = if offset < 0 { '-' } else { '+' };
        match (offset.abs() / 60, offset.abs() % 60) {
            (0, 0) => f.write_str("UTC"),
            (hours, 0) => write!(f, "UTC{sign}{hours}"),
            (hours, minutes) => write!(f, "UTC{sign}{hours}:{minutes:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    fn utc(text: &str) -> Moment {
        Moment(text.parse::<Timestamp>().unwrap().as_millisecond())
    }

    #[test]
    fn a_named_zone_keeps_its_time_of_day_when_the_clocks_change() {
        let berlin = Zone::named("europe/berlin").unwrap();
        assert_eq!(berlin.to_string(), "Europe/Berlin");
        let next = |now| berlin.next(time(19, 30, 0, 0), utc(now));
        assert_eq!(next("2027-03-27T12:00Z"), utc("2027-03-27T18:30Z"));
        assert_eq!(next("2027-03-27T19:00Z"), utc("2027-03-28T17:30Z"));
        assert_eq!(Zone::named("Europe/Atlantis"), None);
    }
}
