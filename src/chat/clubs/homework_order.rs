//! The words of `/homework`. The buttons of its sheet carry the same words, so they can do nothing
//! that typing cannot.

use std::fmt;
use std::ops::RangeInclusive;

use crate::chat::input::arguments::Arguments;
use crate::chat::input::club_time::{self, Unit};
use crate::chat::input::keywords::{Keyword, take_keyword, take_one};
use crate::chat::input::{days, quoted};
use crate::chat::{Command, Language, say};
use crate::engine::Theme;
use crate::i18n::{read_theme, tidy};
use crate::rules::Variant;
use crate::service::clubs::assignments::Due;
use crate::service::play::challenges::is_code;

pub(super) const USUAL_COUNT: usize = 5;

/// What any homework may be given, whatever it is made of.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Label {
    /// Of a class, or of homework that is to be changed.
    pub code: Option<String>,
    pub name: Option<String>,
    pub due: Option<Due>,
}

impl Label {
    /// Takes its words out of a text, and leaves the rest.
    pub(super) fn take(words: &mut String, language: Language) -> Result<Self, String> {
        let name = take_name(words, language)?;
        let code = take_code(words, language)?;
        let due = match (
            days::take(words, language)?,
            take_one(words, language, read_days)?,
        ) {
            (Some(_), Some(_)) => return Err(say!(language, "homework-usage")),
            (day, days) => day.map(Due::On).or(days.map(Due::InDays)),
        };
        Ok(Self { code, name, due })
    }
}

/// Takes out what stands in quotes.
pub(super) fn take_name(words: &mut String, language: Language) -> Result<Option<String>, String> {
    match &quoted::take(words, language)?[..] {
        [] => Ok(None),
        [name] => Ok(Some(tidy(&name.text, usize::MAX))),
        [_, second, ..] => Err(say!(
            language,
            "argument-twice",
            word = tidy(&second.text, 24)
        )),
    }
}

pub(super) fn take_code(words: &mut String, language: Language) -> Result<Option<String>, String> {
    take_one(words, language, |word| {
        is_code(word).then(|| word.to_owned())
    })
}

/// `3d`.
fn read_days(word: &str) -> Option<u16> {
    let length = club_time::read_length(&word.to_lowercase())?;
    (length.minutes / (24 * 60))
        .try_into()
        .ok()
        .filter(|_| length.unit == Unit::Days)
}

/// `7`, or `21-40`.
fn read_part(word: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
    Some(first.parse().ok()?..=last.parse().ok()?)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Order {
    pub label: Label,
    /// A file, lessons or drills. With none, it is puzzles from the collection.
    pub source: Option<Keyword>,
    pub variant: Option<Variant>,
    /// Only with a source.
    pub part: Option<RangeInclusive<usize>>,
    /// These three only with no source.
    pub theme: Option<Theme>,
    pub difficulty: Option<i64>,
    pub count: Option<usize>,
}

impl Order {
    pub(super) const SOURCES: [Keyword; 3] = [Keyword::Lessons, Keyword::Drills, Keyword::File];

    pub(super) fn read(text: &str, language: Language) -> Result<Self, String> {
        let words = &mut text.to_owned();
        let mut order = Self {
            label: Label::take(words, language)?,
            source: take_keyword(words, language, &Self::SOURCES)?,
            ..Self::default()
        };
        let rest_is_as_for = if order.source.is_some() {
            order.part = take_one(words, language, read_part)?;
            Command::Rules
        } else {
            let small = |word: &str| word.parse::<u8>().ok().map(usize::from);
            order.count = take_one(words, language, small)?;
            order.theme = take_one(words, language, |word| {
                word.parse().ok().or_else(|| read_theme(word))
            })?;
            Command::Puzzle
        };
        let rest = Arguments::read(words, rest_is_as_for, language);
        let rest = rest.map_err(|_| say!(language, "homework-usage"))?;
        (order.variant, order.difficulty) = (rest.variant, rest.difficulty);
        Ok(order)
    }
}

/// As much of it as a button can choose.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            self.label.code.clone(),
            self.source.map(|source| source.name().to_owned()),
            self.variant.map(|variant| variant.name().to_owned()),
            (self.part.as_ref()).map(|part| format!("{}-{}", part.start(), part.end())),
            self.theme.map(|theme| theme.name().to_owned()),
            self.difficulty.map(|rating| rating.to_string()),
            self.count.map(|count| count.to_string()),
            match self.label.due {
                Some(Due::InDays(days)) => Some(format!("{days}d")),
                _ => None,
            },
        ];
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
