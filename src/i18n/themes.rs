//! The names of the puzzles' themes, and the words that ask for one.

use super::{Language, say};
use crate::engine::Theme;

impl Language {
    pub(crate) fn theme(self, theme: Theme) -> String {
        say!(self, "theme-name", theme = theme.name())
    }
}

/// The theme that a word names, in any language.
pub(crate) fn read_theme(word: &str) -> Option<Theme> {
    let word = word.to_lowercase().replace('ё', "е");
    Theme::ALL.iter().copied().find(|theme| {
        let words = |language: Language| say!(language, "theme-words", theme = theme.name());
        let names = |language| words(language).split(' ').any(|name| name == word);
        theme.name() == word || Language::ALL.into_iter().any(names)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_themes_name_is_read_back_word_by_word() {
        for &theme in Theme::ALL {
            for name in ["en", "ru"].map(|code| Language::of(code).theme(theme)) {
                assert!(
                    name.split(' ').all(|word| read_theme(word) == Some(theme)),
                    "{name}"
                );
            }
        }
        assert_eq!(read_theme("hard"), None);
    }
}
