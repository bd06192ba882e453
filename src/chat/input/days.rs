//! Days, as people write them: `friday`, `tomorrow`, `14 march`, `2027-03-14` or `14.03.2027`.

use jiff::civil::{Date, Weekday};

use super::club_time::is_unit;
use crate::chat::{Language, say};
use crate::game::Day;
use crate::i18n::tidy;
use crate::i18n::vocabulary::{is_among, words};

/// It has every day of the year.
const A_LEAP_YEAR: i16 = 2000;

/// Takes the day out of a command's words, if they name one.
///
/// # Errors
///
/// If there is no such date, or the words name two days.
pub(in crate::chat) fn take(text: &mut String, language: Language) -> Result<Option<Day>, String> {
    let typed: Vec<_> = text.split_whitespace().collect();
    let plain = |word: &&str| word.trim_matches([',', '.', ';']).to_lowercase();
    let words: Vec<_> = typed.iter().map(plain).collect();
    let (mut found, mut rest, mut at) = (None, Vec::new(), 0);
    while at < words.len() {
        let Some((length, day)) = read(&words[at..]) else {
            let leads_in = is_among(&words[at], words!("words-on"));
            if !(leads_in && read(&words[at + 1..]).is_some()) {
                rest.push(typed[at]);
            }
            at += 1;
            continue;
        };
        let word = tidy(&typed[at..at + length].join(" "), 32);
        let Some(day) = day else {
            return Err(say!(language, "bad-date", word = word));
        };
        if length == 2 && could_be_the_day(&words[at + 1..]) {
            return Err(say!(language, "bad-date", word = word));
        } else if *found.get_or_insert(day) != day {
            return Err(say!(language, "argument-twice", word = word));
        }
        at += length;
    }
    *text = rest.join(" ");
    Ok(found)
}

/// How many of the first words are meant as a day, and that day if there is one.
fn read(words: &[String]) -> Option<(usize, Option<Day>)> {
    let first = words.first()?;
    let weekday = (1..=7).find(|&day| is_among(first, words!("words-weekday", weekday = day)));
    if let Some(weekday) = weekday {
        let weekday = Weekday::from_monday_one_offset(weekday);
        return Some((1, weekday.ok().map(Day::Weekday)));
    } else if is_among(first, words!("words-today")) {
        return Some((1, Some(Day::Today)));
    } else if is_among(first, words!("words-tomorrow")) {
        return Some((1, Some(Day::Tomorrow)));
    } else if let Some(date) = in_figures(first) {
        return Some((1, date.map(Day::Date)));
    }
    // The place of the next word, past a small one such as those of "14 de marzo de 2027".
    let after = |at: usize| {
        let is_small = |word: &String| is_among(word, words!("words-filler"));
        at + 1 + usize::from(words.get(at + 1).is_some_and(is_small))
    };
    let (last, (day, month)) = (words.get(after(0)))
        .and_then(|next| Some((after(0), day_of_month(first).zip(month(next))?)))
        .or_else(|| Some((1, day_of_month(words.get(1)?).zip(month(first))?)))?;
    let year = words.get(after(last)).filter(|word| word.len() == 4);
    Some(match year.and_then(|word| word.parse().ok()) {
        Some(year) => (
            after(last) + 1,
            Date::new(year, month, day).ok().map(Day::Date),
        ),
        None => {
            let exists = Date::new(A_LEAP_YEAR, month, day).is_ok();
            (last + 1, exists.then_some(Day::OfTheYear { month, day }))
        }
    })
}

/// Whether a month is followed by a bare number. In "5 march 14" either number could be the day,
/// but in "5 march 7 pm" only the first.
fn could_be_the_day(words: &[String]) -> bool {
    let is_its_unit = |word: &String| is_unit(word) || is_among(word, words!("words-count"));
    matches!(words, [name, number, rest @ ..]
        if month(name).is_some() && day_of_month(number).is_some() && !rest.first().is_some_and(is_its_unit))
}

/// Three numbers can only be meant as a date. With slashes, nobody knows which is the month.
fn in_figures(word: &str) -> Option<Option<Date>> {
    let numbers: Vec<_> = word.split(['-', '.', '/']).collect();
    let is_number = |text: &&str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    if numbers.len() != 3 || !numbers.iter().all(is_number) {
        return None;
    }
    let date = match (numbers[0].len(), numbers[2].len()) {
        (4, _) => Date::strptime("%Y-%m-%d", word).ok(),
        (_, 4) => Date::strptime("%d.%m.%Y", word).ok(),
        _ => None,
    };
    Some(date)
}

fn day_of_month(word: &str) -> Option<i8> {
    let endings = ["st", "nd", "rd", "th", "er", "º"];
    let figures = (endings.iter().find_map(|end| word.strip_suffix(end))).unwrap_or(word);
    figures.parse().ok().filter(|_| figures.len() <= 2)
}

fn month(word: &str) -> Option<i8> {
    (1..=12).find(|&month| is_among(word, words!("words-month", month = month)))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn taken(text: &str) -> Result<(Option<Day>, String), String> {
        let mut text = text.to_owned();
        Ok((take(&mut text, Language::English)?, text))
    }

    #[test]
    fn a_day_is_taken_out_and_the_other_words_stay() {
        let in_march = Day::OfTheYear { month: 3, day: 14 };
        for (typed, day) in [
            ("on Friday, 19.30", Day::Weekday(Weekday::Friday)),
            ("19.30 в пятницу", Day::Weekday(Weekday::Friday)),
            ("завтра 19.30", Day::Tomorrow),
            ("14 марта 19.30", in_march),
            ("March 14th 19.30", in_march),
            ("March 14 19.30", in_march),
            ("14 de marco 19.30", in_march),
            ("14 de marzo de 2027 19.30", Day::Date(date(2027, 3, 14))),
            ("14 mar 2027 19.30", Day::Date(date(2027, 3, 14))),
            ("2027-03-14 19.30", Day::Date(date(2027, 3, 14))),
            ("19.30 14.03.2027", Day::Date(date(2027, 3, 14))),
        ] {
            assert_eq!(taken(typed), Ok((Some(day), "19.30".into())), "{typed}");
        }
        assert_eq!(taken("14 march 7 pm"), Ok((Some(in_march), "7 pm".into())));
    }

    #[test]
    fn a_date_that_is_impossible_or_unclear_is_named() {
        for (typed, quoted) in [
            ("30 february", "30 february"),
            ("03/04/2027", "03/04/2027"),
            ("14.03.27", "14.03.27"),
            ("5 march 14", "5 march"),
            ("friday saturday", "saturday"),
        ] {
            assert!(taken(typed).unwrap_err().contains(quoted), "{typed}");
        }
    }
}
