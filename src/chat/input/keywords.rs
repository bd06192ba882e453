//! The words that `/analyse`, `/club`, `/daily`, `/homework`, `/top` and `/tournament` read besides
//! a game's terms, in any language. A button carries the same words, so it can do nothing that typing cannot.

use crate::i18n::vocabulary::{is_among, words};
use crate::i18n::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(in crate::chat) enum Keyword {
    Admins,
    All,
    Anyone,
    Anywhere,
    Bar,
    Cancel,
    Correct,
    Enter,
    Drills,
    File,
    Games,
    Here,
    Join,
    Leave,
    Lessons,
    List,
    Name,
    New,
    NoThreads,
    Off,
    OwnClock,
    OwnGame,
    Pause,
    Pdn,
    Remove,
    Resume,
    Season,
    Threads,
    Weekly,
}

impl Keyword {
    pub(in crate::chat) fn name(self) -> &'static str {
        self.into()
    }

    /// Which of these a word is.
    pub(in crate::chat) fn among(known: &[Self], word: &str) -> Option<Self> {
        (known.iter().copied())
            .find(|keyword| is_among(word, words!("keyword", keyword = keyword.name())))
    }
}

/// Takes out of a text the words that `read` understands, and leaves the rest.
pub(in crate::chat) fn take<T>(text: &mut String, read: impl Fn(&str) -> Option<T>) -> Vec<T> {
    let (mut found, mut rest) = (Vec::new(), Vec::new());
    for word in text.split_whitespace() {
        match read(word) {
            Some(value) => found.push(value),
            None => rest.push(word),
        }
    }
    *text = rest.join(" ");
    found
}

/// The same, for a detail that can have one value.
///
/// # Errors
///
/// If two words give it different values.
pub(in crate::chat) fn take_one<T: PartialEq>(
    text: &mut String,
    language: Language,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let mut found = take(text, |word| Some((read(word)?, word.to_owned())));
    match found.iter().find(|(value, _)| *value != found[0].0) {
        Some((_, word)) => Err(say!(language, "argument-twice", word = word)),
        None => Ok(found.pop().map(|(value, _)| value)),
    }
}

/// The same, for one keyword out of several.
pub(in crate::chat) fn take_keyword(
    text: &mut String,
    language: Language,
    known: &[Keyword],
) -> Result<Option<Keyword>, String> {
    take_one(text, language, |word| Keyword::among(known, word))
}
