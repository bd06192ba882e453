//! Commands as people say them: `/играть`, «сдаюсь», «ничья».

use super::callback_data::Request;
use crate::chat::Command;
use crate::i18n::vocabulary::{Words, any_entry, fold, is_among, words};
use crate::notation::TypedMove;

pub(in crate::chat) enum Phrase<'a> {
    Command(Command, &'a str),
    Request(Request),
}

/// What a text asks for, in any language, if it is a command's other name or one of a few words.
pub(in crate::chat) fn read(text: &str) -> Option<Phrase<'_>> {
    let text = text.trim();
    let (name, arguments) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = name.strip_prefix('/');
    // A real command that has come as mere text was forwarded, and is somebody else's.
    if name.and_then(Command::named).is_some() {
        return None;
    }
    let is_listed = |word: &str, words: Words| {
        let word = fold(word);
        any_entry(words, ", ", |known| known == word)
    };
    let bare = text
        .trim_start_matches(['/', '¿', '¡'])
        .trim_end_matches(['.', '!', '?', ' ']);
    if is_listed(bare, words!("words-resign")) {
        // It may be a sigh, so it is confirmed first.
        return Some(Phrase::Request(Request::AskToResign));
    }
    if is_listed(bare, words!("words-draw")) {
        return Some(Phrase::Request(Request::Draw));
    }
    if name.is_none() && asks_for_help(text) {
        return Some(Phrase::Command(Command::Help, ""));
    }
    let name = name?;
    let names = |command: Command| words!("command-names", name = command.name());
    let command = Command::all().find(|&command| is_listed(name, names(command)))?;
    Some(Phrase::Command(command, arguments.trim()))
}

/// The move that a text gives, without the words that may join its squares: `from 32 to 28`.
pub(in crate::chat) fn typed_move(text: &str) -> Option<String> {
    let is_move = |text: &String| text.parse::<TypedMove>().is_ok();
    Some(text.to_owned()).filter(is_move).or_else(|| {
        let is_square = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        let words = text.split_whitespace();
        // A lone number, as in "at 12", would be read as the move 1-2.
        if text.len() > LONGEST_PHRASE || words.clone().filter(|word| is_square(word)).count() < 2 {
            return None;
        }
        let squares = words.filter(|word| is_square(word) || !is_among(word, words!("words-move")));
        Some(squares.collect::<Vec<_>>().join(" ")).filter(is_move)
    })
}

/// A longer text is no question for the bot, whatever words it holds.
const LONGEST_PHRASE: usize = 120;

/// A short text's words in lower case, with one space between them and around them.
fn bare_words(text: &str) -> Option<String> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_PHRASE)?;
    let text = fold(text);
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    Some(format!(" {} ", words.join(" ")))
}

/// Whether a list of phrases, in any language, has one that fits the words of a text.
fn has_phrase(text: &str, list: Words, fits: fn(&str, &str) -> bool) -> bool {
    bare_words(text)
        .is_some_and(|words| any_entry(list, ", ", |phrase| fits(&words, &format!(" {phrase} "))))
}

fn asks_for_help(text: &str) -> bool {
    has_phrase(text, words!("words-help"), |words, phrase| words == phrase)
        || has_phrase(text, words!("words-how-to-play"), |words, phrase| {
            words.contains(phrase)
        })
}

/// Whether a text is a greeting or a good wish.
pub(in crate::chat) fn is_courtesy(text: &str) -> bool {
    has_phrase(text, words!("words-courtesy"), |words, phrase| {
        words.starts_with(phrase)
    })
}
