//! The words after a command, in any order, any case and any language. No word is ignored:
//! each is either used, or named in a refusal.

use std::ops::RangeInclusive;

use jiff::civil::Time;
use strum::VariantArray;

use super::club_time::{self, Length, Unit};
use crate::chat::Command;
use crate::engine::Level;
use crate::game::{Terms, TimeControl, Zone};
use crate::i18n::vocabulary::{begins, fold, is_among, words};
use crate::i18n::{Language, explain, say, tidy, variants};
use crate::notation::{fen_variant, read_fen};
use crate::preferences::{Colour, Preferences};
use crate::rules::{Position, Variant};
use crate::tournament::Format;

#[derive(Debug, Default, PartialEq)]
pub(in crate::chat) struct Arguments {
    pub variant: Option<Variant>,
    pub level: Option<Level>,
    pub colour: Option<Colour>,
    /// `Some(None)` asks for no clock.
    pub clock: Option<Option<TimeControl>>,
    /// An `@username`, without the `@`.
    pub handle: Option<String>,
    pub fen: Option<String>,
    /// A puzzle's rating.
    pub difficulty: Option<i64>,
    pub format: Option<Format>,
    /// A match's games, a Swiss's rounds or an arena's minutes.
    pub count: Option<u16>,
    /// When a tournament starts, or the daily puzzle comes.
    pub time: Option<Time>,
    pub zone: Option<Zone>,
    /// Whether the opening is drawn by lot.
    pub is_balloted: bool,
    pub is_casual: Option<bool>,
}

/// One of the details, as a word gives it.
enum Detail {
    Variant(Variant),
    Level(Level),
    Colour(Colour),
    Clock(Option<TimeControl>),
    Handle(String),
    Fen(String),
    Difficulty(i64),
    Format(Format),
    Count(u16),
    /// A count that is followed by `rounds` or `games`.
    Rounds(u16),
    /// A clock, or how long an arena lasts. The other words decide which.
    Length(Length),
    Time(Time),
    Zone(Zone),
    Ballot,
    Casual(bool),
}

/// The ratings that a puzzle may be asked for by.
const DIFFICULTIES: RangeInclusive<i64> = 500..=3000;

impl Detail {
    fn suits(&self, command: Command) -> bool {
        match self {
            Self::Variant(_) => true,
            Self::Fen(_) => {
                starts_a_game(command)
                    || matches!(command, Command::Open | Command::Analyse | Command::Find)
            }
            Self::Ballot => starts_a_game(command) || command == Command::Tournament,
            Self::Casual(_) => {
                starts_a_game(command) || matches!(command, Command::Seek | Command::Tournament)
            }
            Self::Clock(_) | Self::Length(_) => takes_a_clock(command),
            Self::Difficulty(_) => matches!(command, Command::Puzzle | Command::Daily),
            Self::Format(_) => command == Command::Tournament,
            Self::Time(_) => takes_a_time(command),
            Self::Zone(_) => takes_a_time(command) || command == Command::Club,
            Self::Count(_) | Self::Rounds(_) => takes_a_count(command),
            Self::Level(_) | Self::Colour(_) | Self::Handle(_) => starts_a_game(command),
        }
    }
}

fn starts_a_game(command: Command) -> bool {
    matches!(command, Command::Play | Command::Challenge | Command::Match)
}

fn takes_a_clock(command: Command) -> bool {
    starts_a_game(command) || matches!(command, Command::Club | Command::Tournament | Command::Seek)
}

fn takes_a_time(command: Command) -> bool {
    matches!(command, Command::Tournament | Command::Daily)
}

fn takes_a_count(command: Command) -> bool {
    matches!(
        command,
        Command::Tournament | Command::Match | Command::Drill | Command::Learn
    )
}

fn is_count_word(word: &str) -> bool {
    is_among(word, words!("words-count"))
}

fn says_rated(word: &str) -> bool {
    begins(word, words!("stems-rated"))
}

fn is_without(word: &str) -> bool {
    is_among(word, words!("words-without"))
}

fn plain(word: &str) -> String {
    fold(word.trim_matches([',', '.', ';', '[', ']']))
}

/// A word, joined to the unit or the offset that stands after it. "Not rated" is one word too.
struct Word {
    /// As it was typed, for a refusal to quote.
    typed: String,
    /// In lower case, with no spaces and no punctuation around it.
    plain: String,
    follows_at: bool,
}

fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::<Word>::new();
    for typed in text.split_whitespace() {
        let plain = plain(typed);
        let follows_at =
            (words.last()).is_some_and(|last| is_among(&last.plain, words!("words-at")));
        let continues = |last: &&mut Word| {
            let is_number = last.plain.starts_with(|c: char| c.is_ascii_digit())
                && last.plain.ends_with(|c: char| c.is_ascii_digit());
            is_number
                && (club_time::is_unit(&plain)
                    || is_count_word(&plain) && last.plain.parse::<u16>().is_ok())
                || matches!(&*last.plain, "utc" | "gmt") && plain.starts_with(['+', '-', '−'])
                || is_without(&last.plain) && says_rated(&plain)
        };
        match words.last_mut().filter(continues) {
            Some(last) => {
                last.typed = format!("{} {typed}", last.typed);
                last.plain += &plain;
            }
            None => words.push(Word {
                typed: typed.to_owned(),
                plain,
                follows_at,
            }),
        }
    }
    words
}

fn bad_clock(language: Language) -> String {
    say!(
        language,
        "bad-clock",
        minutes = TimeControl::MOST_MINUTES,
        seconds = TimeControl::MOST_INCREMENT,
        days = TimeControl::MOST_DAYS
    )
}

impl Word {
    fn quoted(&self) -> String {
        tidy(&self.typed, 32)
    }

    fn unknown(&self, command: Command, language: Language) -> String {
        say!(
            language,
            "unknown-word",
            word = self.quoted(),
            command = command.name()
        )
    }

    fn unused(&self, command: Command, language: Language) -> String {
        say!(
            language,
            "argument-unused",
            command = command.name(),
            word = self.quoted()
        )
    }

    fn contradicts(&self, language: Language) -> String {
        say!(language, "argument-twice", word = self.quoted())
    }

    /// Whether it asks for a casual game or for a rated one, if it does either.
    fn asks_for_casual(&self) -> Option<bool> {
        let is_denied =
            (self.typed.split_once(' ')).is_some_and(|(first, _)| is_without(&plain(first)));
        if is_denied || begins(&self.plain, words!("stems-casual")) {
            Some(true)
        } else {
            says_rated(&self.plain).then_some(false)
        }
    }

    /// Whether it must be a time of day, in a command that takes one. So must the 7 of `at 7`.
    fn is_a_time(&self, command: Command) -> bool {
        let is_an_hour = club_time::read_time(&self.plain).is_some();
        club_time::looks_like_a_time(&self.plain)
            || is_an_hour && (self.follows_at || command == Command::Daily)
    }
}

impl Arguments {
    /// # Errors
    ///
    /// What is wrong with the first word that cannot be read, in `language`.
    pub(in crate::chat) fn read(
        text: &str,
        command: Command,
        language: Language,
    ) -> Result<Self, String> {
        let mut arguments = Self::default();
        let (mut lengths, mut rounds, mut zone, mut rated) = (Vec::new(), None, None, None);
        for word in &words(&text.replace(" + ", "+")) {
            let typed = &word.typed;
            let goes_on =
                |fen: &&mut String| fen.ends_with([',', ':']) || typed.starts_with([',', ':']);
            if let Some(fen) = arguments.fen.as_mut().filter(goes_on) {
                fen.push_str(typed);
                continue;
            }
            let Some(detail) = Self::detail(word, command, language)? else {
                continue;
            };
            match detail {
                _ if !detail.suits(command) => return Err(word.unused(command, language)),
                Detail::Length(length) => lengths.push((length, word.quoted())),
                Detail::Rounds(_) => rounds = Some(word.quoted()),
                Detail::Zone(_) => zone = Some(word.quoted()),
                Detail::Casual(false) => rated = Some(word.quoted()),
                _ => {}
            }
            if !arguments.set(detail) {
                return Err(word.contradicts(language));
            }
        }
        if let Some(word) = rounds.filter(|_| arguments.format == Some(Format::Arena)) {
            return Err(say!(language, "arena-has-no-rounds", word = word));
        }
        if let Some(word) =
            zone.filter(|_| command == Command::Tournament && arguments.time.is_none())
        {
            return Err(say!(language, "zone-needs-time", word = word));
        }
        if let Some(word) = rated.filter(|_| arguments.fen.is_some()) {
            return Err(say!(language, "set-position-is-unrated", word = word));
        }
        arguments.set_lengths(lengths, language)?;
        Ok(arguments)
    }

    /// A length of time is a clock, except that an arena also takes one for how long it lasts. Each
    /// comes with its word as it was typed.
    fn set_lengths(
        &mut self,
        mut lengths: Vec<(Length, String)>,
        language: Language,
    ) -> Result<(), String> {
        if self.format == Some(Format::Arena) && self.count.is_none() {
            lengths.sort_by_key(|(length, _)| length.minutes);
            let is_the_duration = match &lengths[..] {
                [(only, word)] if only.unit == Unit::Days && self.clock.is_none() => {
                    // `3d` is how a clock is written, but `3 days` could be either.
                    if word.contains(' ') {
                        return Err(say!(language, "arena-days-unclear", word = word));
                    }
                    false
                }
                _ => true,
            };
            if is_the_duration && let Some((longest, _)) = lengths.pop() {
                self.count = Some(longest.minutes.try_into().unwrap_or(u16::MAX));
            }
        }
        for (length, word) in lengths {
            let count = |number: u32| number.try_into().unwrap_or(u16::MAX);
            let clock = match length.unit {
                Unit::Days => TimeControl::daily(count(length.minutes / (24 * 60))),
                Unit::Hours | Unit::Minutes => TimeControl::live(count(length.minutes), 0),
            };
            if !self.set(Detail::Clock(Some(
                clock.ok_or_else(|| bad_clock(language))?,
            ))) {
                return Err(say!(language, "argument-twice", word = word));
            }
        }
        Ok(())
    }

    /// Gives false if an earlier word has said otherwise.
    fn set(&mut self, detail: Detail) -> bool {
        fn agrees<T: PartialEq + Clone>(known: &mut Option<T>, value: T) -> bool {
            *known.get_or_insert(value.clone()) == value
        }
        match detail {
            Detail::Variant(variant) => {
                let both = variants::named_by_both(self.variant.unwrap_or(variant), variant);
                self.variant = both.or(self.variant);
                both.is_some()
            }
            Detail::Level(level) => agrees(&mut self.level, level),
            Detail::Colour(colour) => agrees(&mut self.colour, colour),
            Detail::Clock(clock) => agrees(&mut self.clock, clock),
            Detail::Handle(handle) => agrees(&mut self.handle, handle),
            Detail::Fen(fen) => !self.is_balloted && agrees(&mut self.fen, fen),
            Detail::Ballot => {
                self.is_balloted = true;
                self.fen.is_none()
            }
            Detail::Casual(is_casual) => agrees(&mut self.is_casual, is_casual),
            Detail::Format(format) => agrees(&mut self.format, format),
            Detail::Count(count) | Detail::Rounds(count) => agrees(&mut self.count, count),
            Detail::Length(_) => true,
            Detail::Zone(zone) => agrees(&mut self.zone, zone),
            Detail::Time(time) => agrees(&mut self.time, time),
            Detail::Difficulty(rating) => agrees(&mut self.difficulty, rating),
        }
    }

    /// What a word says, unless it is a filler.
    fn detail(
        whole: &Word,
        command: Command,
        language: Language,
    ) -> Result<Option<Detail>, String> {
        let (typed, word) = (&whole.typed, &*whole.plain);
        if club_time::looks_like_a_zone(word) {
            let zone = club_time::read_zone(word).map(Detail::Zone);
            let wrong = || say!(language, "bad-zone", word = whole.quoted());
            return zone.ok_or_else(wrong).map(Some);
        } else if takes_a_time(command) && whole.is_a_time(command) {
            let time = club_time::read_time(word).map(Detail::Time);
            let wrong = || say!(language, "bad-time", word = whole.quoted());
            return time.ok_or_else(wrong).map(Some);
        } else if club_time::looks_like_a_time(word) && club_time::read_time(word).is_some() {
            return Err(whole.unused(command, language));
        } else if typed.contains(':') {
            return Ok(Some(Detail::Fen(
                typed.trim_matches(['"', '[', ']']).to_owned(),
            )));
        } else if let Some(handle) = typed.strip_prefix('@').filter(|handle| !handle.is_empty()) {
            return Ok(Some(Detail::Handle(tidy(handle.trim_end_matches(','), 40))));
        }
        let variant = variants::named_by(word);
        let format = Format::VARIANTS
            .iter()
            .find(|&&format| begins(word, words!("stems-format", format = <&str>::from(format))));
        let colours = [
            (Colour::White, "white"),
            (Colour::Black, "black"),
            (Colour::Random, "random"),
        ];
        let colour = colours
            .into_iter()
            .find(|(_, name)| begins(word, words!("stems-colour", colour = *name)));
        let (number, unit) = word.split_at(
            word.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(word.len()),
        );
        let count = |digits: &str| digits.parse().unwrap_or(u16::MAX);
        Ok(Some(if let Some(variant) = variant {
            Detail::Variant(variant)
        } else if begins(word, words!("stems-ballot")) {
            Detail::Ballot
        } else if let Some(is_casual) = whole.asks_for_casual() {
            Detail::Casual(is_casual)
        } else if let Some(&format) = format {
            Detail::Format(format)
        } else if takes_a_count(command) && is_count_word(word) {
            return Ok(None);
        } else if let Some((colour, _)) = colour {
            Detail::Colour(colour)
        } else if begins(word, words!("stems-no-clock")) {
            Detail::Clock(None)
        } else if word.is_empty() || is_among(word, words!("words-filler")) {
            return Ok(None);
        } else if number.is_empty() {
            return Err(whole.unknown(command, language));
        } else if unit.is_empty() && command == Command::Daily && number.len() <= 2 {
            return Err(say!(language, "bad-time", word = whole.quoted()));
        } else if unit.is_empty() && matches!(command, Command::Puzzle | Command::Daily) {
            let rating = number
                .parse()
                .ok()
                .filter(|rating| DIFFICULTIES.contains(rating));
            let (least, most) = DIFFICULTIES.into_inner();
            Detail::Difficulty(rating.ok_or_else(|| {
                say!(
                    language,
                    "bad-difficulty",
                    least = least,
                    most = most,
                    command = command.name()
                )
            })?)
        } else if unit.is_empty() && takes_a_count(command) {
            Detail::Count(count(number))
        } else if unit.is_empty() && starts_a_game(command) {
            Detail::Level(number.parse().map_err(|_| say!(language, "bad-level"))?)
        } else if is_count_word(unit) {
            Detail::Rounds(count(number))
        } else if let Some(length) = club_time::read_length(word) {
            Detail::Length(length)
        } else if unit.is_empty() || !takes_a_clock(command) {
            return Err(whole.unused(command, language));
        } else {
            let increment = unit.strip_prefix('+');
            let clock = increment.and_then(|more| TimeControl::live(count(number), count(more)));
            Detail::Clock(Some(clock.ok_or_else(|| bad_clock(language))?))
        }))
    }

    /// The game asked for. What is missing comes from the player's settings.
    pub(in crate::chat) fn terms(
        &self,
        settings: &Preferences,
        language: Language,
    ) -> Result<Terms, String> {
        let start = match &self.fen {
            Some(fen) => position(fen, self.variant, settings.variant, language)?,
            None => self.variant.unwrap_or(settings.variant).start(),
        };
        let side = self.colour.unwrap_or(settings.colour).side(start.turn());
        Ok(Terms {
            start,
            side,
            clock: self.clock.unwrap_or(settings.clock),
            is_balloted: self.is_balloted,
            is_casual: self.is_casual == Some(true),
        })
    }
}

/// Reads a FEN in the variant named, or else in the one that it fits best.
pub(in crate::chat) fn position(
    fen: &str,
    named: Option<Variant>,
    usual: Variant,
    language: Language,
) -> Result<Position, String> {
    let variant = named.unwrap_or_else(|| fen_variant(fen, usual));
    read_fen(variant, fen).map_err(|error| explain::fen(&error, language))
}

#[cfg(test)]
mod tests;
