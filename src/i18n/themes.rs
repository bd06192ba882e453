//! The names of the puzzles' themes, and the words that ask for one.

use super::vocabulary::{is_among, words};
use super::{Language, say};
use crate::engine::Theme;

impl Language {
    pub(crate) fn theme(self, theme: Theme) -> String {
        say!(self, "theme-name", theme = theme.name())
    }
}

/// The theme that a word names, in any language.
pub(crate) fn read_theme(word: &str) -> Option<Theme> {
    Theme::ALL.iter().copied().find(|theme| {
        theme.name().eq_ignore_ascii_case(word)
            || is_among(word, words!("theme-words", theme = theme.name()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_themes_name_is_read_back_word_by_word() {
        for &theme in Theme::ALL {
            for name in Language::ALL.map(|language| language.theme(theme)) {
                assert!(
                    name.split(' ').all(|word| read_theme(word) == Some(theme)),
                    "{name}"
                );
            }
        }
        assert_eq!(read_theme("hard"), None);
    }
}
