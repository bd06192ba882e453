//! The words of `/tournament` that open one: its terms, its name, its date and its season.

use crate::chat::input::arguments::Arguments;
use crate::chat::input::keywords::{Keyword, take, take_keyword};
use crate::chat::input::{days, quoted};
use crate::chat::{Command, Language, say};
use crate::game::Day;
use crate::i18n::tidy;
use crate::i18n::vocabulary::{is_among, words};
use crate::service::events::tournaments::Details;
use crate::tournament::Start;

/// # Errors
///
/// What is wrong with the words, in `language`.
pub(super) fn read(words: &str, language: Language) -> Result<(Arguments, Details), String> {
    let (mut words, mut name, mut season) = (words.to_owned(), None, None);
    for quoted in quoted::take(&mut words, language)? {
        let is_season = Keyword::among(&[Keyword::Season], &quoted.before).is_some();
        let known = if is_season { &mut season } else { &mut name };
        if known.replace(quoted.text.clone()).is_some() {
            return Err(say!(
                language,
                "argument-twice",
                word = tidy(&quoted.text, 32)
            ));
        }
    }
    if take_keyword(&mut words, language, &[Keyword::Season])?.is_some() && season.is_none() {
        return Err(say!(language, "season-needs-name"));
    }
    let says_weekly = take_keyword(&mut words, language, &[Keyword::Weekly])?.is_some();
    let is_every = |word: &str| is_among(word, words!("words-every"));
    let says_every = !take(&mut words, |word| is_every(word).then_some(())).is_empty();
    let day = days::take(&mut words, language)?;
    let arguments = Arguments::read(&words, Command::Tournament, language)?;
    let is_weekly = says_weekly || says_every;
    if says_every && !says_weekly && !matches!(day, Some(Day::Weekday(_))) {
        return Err(say!(language, "every-needs-weekday"));
    } else if arguments.time.is_none() && (day.is_some() || is_weekly) {
        return Err(say!(language, "day-needs-time"));
    }
    let zone = arguments.zone.clone();
    let details = Details {
        name: name.unwrap_or_default(),
        start: arguments.time.map(|time| Start { day, time, zone }),
        is_weekly,
        season,
    };
    Ok((arguments, details))
}
