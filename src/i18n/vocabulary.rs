//! The words that people type. Each is understood in every language, in any case, and with or
//! without its accents. The translations list them, with spaces between.

use super::Language;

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
pub(crate) fn any_entry(
    list: impl Fn(Language) -> String,
    separator: &str,
    fits: impl Fn(&str) -> bool,
) -> bool {
    (Language::ALL.into_iter()).any(|language| fold(&list(language)).split(separator).any(&fits))
}

/// Whether a word is one of a list's.
pub(crate) fn is_among(word: &str, words: impl Fn(Language) -> String) -> bool {
    let word = fold(word);
    any_entry(words, " ", |known| word == known)
}

/// Whether a word begins with one of a list's stems. A stem that ends in a full stop is a whole word.
pub(crate) fn begins(word: &str, stems: impl Fn(Language) -> String) -> bool {
    let word = fold(word);
    any_entry(stems, " ", |stem| has_stem(&word, stem))
}

fn has_stem(word: &str, stem: &str) -> bool {
    (stem.strip_suffix('.')).map_or(word.starts_with(stem), |whole| word == whole)
}

#[cfg(test)]
mod tests;
