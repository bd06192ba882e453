//! What one player has said to another.

use super::{Language, say, tidy};
use crate::service::play::talk::{LONGEST_LINE, Words};

impl Language {
    pub(crate) fn words(self, words: &Words) -> String {
        match words {
            Words::Text(text) => tidy(text, LONGEST_LINE),
            &Words::Phrase(phrase) => say!(self, "phrase", phrase = <&str>::from(phrase)),
        }
    }
}
