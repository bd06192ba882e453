//! The words that people type. Each is understood in every language, in any case, and with or
//! without its accents. The translations list them, with spaces between.

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::FluentValue;

use super::Language;

/// A list of the translations, by its key and, if it holds several, the value that selects one.
macro_rules! words {
    ($key:literal) => {
        $crate::i18n::vocabulary::Words::of($key, None::<(&str, &str)>)
    };
    ($key:literal, $name:ident = $value:expr) => {
        $crate::i18n::vocabulary::Words::of($key, Some((stringify!($name), $value)))
    };
}
pub(crate) use words;

/// One list, folded, in each language.
#[derive(Clone, Copy)]
pub(crate) struct Words(&'static [String]);

impl Words {
    /// Use [`words!`], whose keys a test checks. A list is built once and kept for good, so the
    /// value must be one of a fixed few, and never what somebody has typed.
    pub(crate) fn of<V>(key: &'static str, selector: Option<(&str, V)>) -> Self
    where
        V: Copy + ToString + Into<FluentValue<'static>>,
    {
        type Built = HashMap<(&'static str, Option<String>), Words>;
        static BUILT: LazyLock<RwLock<Built>> = LazyLock::new(RwLock::default);
        let id = (key, selector.map(|(_, value)| value.to_string()));
        if let Some(&words) = (BUILT.read().unwrap_or_else(PoisonError::into_inner)).get(&id) {
            return words;
        }
        let values = || Vec::from_iter(selector.map(|(name, value)| (name, value.into())));
        let lists = Language::ALL.map(|language| fold(&language.sentence(key, values())));
        let mut built = BUILT.write().unwrap_or_else(PoisonError::into_inner);
        let keep = || Self(Vec::from(lists).leak());
        *built.entry(id).or_insert_with(keep)
    }
}

/// A text as it is compared: in lower case, with no accents and no apostrophes.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            '\'' | '`' | '‘' | '’' | 'ʻ' | 'ʼ' | '\u{300}'..='\u{36f}' => {}
            'ё' => folded.push('е'),
            'à'..='ž' if letter.is_alphabetic() => {
                folded.extend(deunicode::deunicode_char(letter))
            }
            _ => folded.push(letter),
        }
    }
    folded
}

/// Whether a list, in any language, has an entry that `fits`.
pub(crate) fn any_entry(list: Words, separator: &str, fits: impl Fn(&str) -> bool) -> bool {
    list.0.iter().any(|list| list.split(separator).any(&fits))
}

/// Whether a word is one of a list's.
pub(crate) fn is_among(word: &str, words: Words) -> bool {
    let word = fold(word);
    any_entry(words, " ", |known| word == known)
}

/// Whether a word begins with one of a list's stems. A stem that ends in a full stop is a whole word.
pub(crate) fn begins(word: &str, stems: Words) -> bool {
    let word = fold(word);
    any_entry(stems, " ", |stem| has_stem(&word, stem))
}

fn has_stem(word: &str, stem: &str) -> bool {
    (stem.strip_suffix('.')).map_or(word.starts_with(stem), |whole| word == whole)
}

#[cfg(test)]
mod tests;
