//! Times of day, lengths of time and time zones, as people write them. Every command reads them
//! here. A word comes in lower case, and with its unit joined to its number: `45min`, `7pm`.

use jiff::civil::Time;

use crate::game::{Moment, Zone};
use crate::i18n::vocabulary::{is_among, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chat) enum Unit {
    Minutes,
    Hours,
    Days,
}

impl Unit {
    fn read(word: &str) -> Option<Self> {
        if is_among(word, words!("words-minutes")) {
            Some(Self::Minutes)
        } else if is_among(word, words!("words-hours")) {
            Some(Self::Hours)
        } else {
            is_among(word, words!("words-days")).then_some(Self::Days)
        }
    }
}

/// The hours that `am` or `pm` adds to a time from 0 to 11.
fn half_of_the_day(word: &str) -> Option<i8> {
    match word.replace('.', "") {
        word if is_among(&word, words!("words-am")) => Some(0),
        word => is_among(&word, words!("words-pm")).then_some(12),
    }
}

/// Whether a word belongs to the number before it.
pub(in crate::chat) fn is_unit(word: &str) -> bool {
    Unit::read(word).is_some() || half_of_the_day(word).is_some()
}

/// Splits a word before its first letter.
fn figures_and_unit(word: &str) -> (&str, &str) {
    word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()))
}

fn number<T: std::str::FromStr>(digits: &str) -> Option<T> {
    let is_plain = digits.bytes().all(|digit| digit.is_ascii_digit());
    digits.parse().ok().filter(|_| is_plain)
}

/// `9`, `09:30` or `9.30`, as hours and minutes.
fn hours_and_minutes(figures: &str) -> Option<(i8, i8)> {
    let (hours, minutes) = figures.split_once([':', '.']).unwrap_or((figures, "00"));
    let minutes = number(minutes).filter(|&count| count < 60 && minutes.len() == 2)?;
    Some((number(hours).filter(|_| hours.len() <= 2)?, minutes))
}

/// `19h30` is a time of day in France and Brazil. With one digit, as in `1h30`, it is a length.
fn with_a_colon(word: &str) -> String {
    let is_two_digits = |text: &str| text.len() == 2 && number::<u8>(text).is_some();
    match word.split_once('h') {
        Some(parts) if is_two_digits(parts.0) && is_two_digits(parts.1) => word.replace('h', ":"),
        _ => word.to_owned(),
    }
}

/// Whether a word can only be meant as a time of day. A bare number can be other things.
pub(in crate::chat) fn looks_like_a_time(word: &str) -> bool {
    let word = with_a_colon(word);
    let (figures, unit) = figures_and_unit(&word);
    figures.starts_with(|c: char| c.is_ascii_digit())
        && (figures.contains(':')
            || unit.is_empty() && figures.contains('.')
            || half_of_the_day(unit).is_some())
}

/// `9`, `19:30`, `19.30`, `19h30`, `7pm` or `7:30pm`.
pub(in crate::chat) fn read_time(word: &str) -> Option<Time> {
    let word = with_a_colon(word);
    let (figures, unit) = figures_and_unit(&word);
    let (hour, minute) = hours_and_minutes(figures)?;
    let hour = match unit {
        _ if unit.is_empty() || Unit::read(unit) == Some(Unit::Hours) => hour,
        _ if (1..=12).contains(&hour) => hour % 12 + half_of_the_day(unit)?,
        _ => return None,
    };
    Time::new(hour, minute, 0, 0).ok()
}

/// A length of time, with the unit in which it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chat) struct Length {
    pub minutes: u32,
    pub unit: Unit,
}

/// `45min`, `2h`, `1.5h`, `1h30m` or `3d`.
pub(in crate::chat) fn read_length(word: &str) -> Option<Length> {
    let (figures, rest) = figures_and_unit(word);
    let (unit, rest) = rest.split_at(
        rest.find(|c: char| c.is_ascii_digit())
            .unwrap_or(rest.len()),
    );
    let unit = Unit::read(unit)?;
    let minutes = match (unit, figures.split_once(['.', ','])) {
        (Unit::Minutes, None) => number(figures)?,
        (Unit::Hours, None) => number::<u32>(figures)?.checked_mul(60)?,
        (Unit::Hours, Some((hours, "5"))) => u32::from(number::<u16>(hours)?) * 60 + 30,
        (Unit::Days, None) => number::<u32>(figures)?.checked_mul(24 * 60)?,
        (_, Some(_)) => return None,
    };
    let more = match rest {
        "" => 0,
        _ if unit != Unit::Hours => return None,
        _ => number(rest)
            .or_else(|| Some(read_length(rest)?.minutes))
            .filter(|&more| more < 60)?,
    };
    let minutes = minutes.checked_add(more)?;
    Some(Length { minutes, unit })
}

/// Whether a word can only be meant as a time zone.
pub(in crate::chat) fn looks_like_a_zone(word: &str) -> bool {
    word.starts_with("utc")
        || word.starts_with("gmt")
        || word.contains('/') && word.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// `europe/berlin`, `utc`, `utc+3`, `gmt-4` or `utc+5:30`.
pub(in crate::chat) fn read_zone(word: &str) -> Option<Zone> {
    if word.contains('/') {
        return Zone::named(word);
    }
    let word = word.replace('−', "-");
    let rest = word.strip_prefix("utc").or(word.strip_prefix("gmt"))?;
    let minutes = |figures| {
        let (hours, minutes) = hours_and_minutes(figures)?;
        Some(i32::from(hours) * 60 + i32::from(minutes))
    };
    let offset = match rest.split_at_checked(1) {
        Some(("+", figures)) => minutes(figures)?,
        Some(("-", figures)) => -minutes(figures)?,
        _ => rest.is_empty().then_some(0)?,
    };
    Zone::OFFSETS
        .contains(&offset)
        .then_some(Zone::Fixed(offset))
}

pub(in crate::chat) fn write_time(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

/// What a zone's clocks show at a moment of the wall clock.
pub(in crate::chat) fn time_at(moment: Moment, zone: &Zone) -> String {
    write_time(zone.at(moment).time())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_offset_reads_back_as_it_is_written() {
        for zone in Zone::OFFSETS.step_by(15).map(Zone::Fixed) {
            assert_eq!(read_zone(&zone.to_string().to_lowercase()), Some(zone));
        }
        for wrong in [
            "utc+15",
            "utc-13",
            "utc3",
            "utc+-3",
            "utc+5.5",
            "utcя",
            "+3",
            "../../etc/passwd",
        ] {
            assert_eq!(read_zone(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_time_is_within_the_day() {
        for (word, time) in [
            ("9", "09:00"),
            ("09:30", "09:30"),
            ("0.05", "00:05"),
            ("23:59", "23:59"),
            ("19h30", "19:30"),
            ("7pm", "19:00"),
            ("7.30p.m", "19:30"),
            ("12am", "00:00"),
            ("12pm", "12:00"),
            ("7вечера", "19:00"),
        ] {
            assert_eq!(read_time(word).map(write_time).as_deref(), Some(time));
        }
        for wrong in ["24", "9:60", "9:5", "900", "+9", "13pm", "0am", "9min", ""] {
            assert_eq!(read_time(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_length_is_counted_in_minutes() {
        for (word, minutes) in [
            ("45min", 45),
            ("2h", 120),
            ("1.5hours", 90),
            ("1h30", 90),
            ("1ч30мин", 90),
            ("3d", 3 * 24 * 60),
        ] {
            assert_eq!(
                read_length(word).map(|length| length.minutes),
                Some(minutes)
            );
        }
        for wrong in ["45", "min", "1.3h", "2.5min", "1h90", "5m3", "99999999999d"] {
            assert_eq!(read_length(wrong), None, "{wrong}");
        }
    }
}
