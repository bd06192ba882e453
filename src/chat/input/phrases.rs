//! Commands as people say them: `/играть`, «сдаюсь», «ничья».

use super::callback_data::Request;
use crate::chat::Command;
use crate::i18n::{Language, say};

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
    let is_among = |word: &str, words: &dyn Fn(Language) -> String| {
        let word = word.to_lowercase().replace('ё', "е");
        Language::ALL
            .into_iter()
            .any(|language| words(language).split(", ").any(|known| known == word))
    };
    let bare = text
        .trim_start_matches('/')
        .trim_end_matches(['.', '!', '?', ' ']);
    if is_among(bare, &|language| say!(language, "words-resign")) {
        // It may be a sigh, so it is confirmed first.
        return Some(Phrase::Request(Request::AskToResign));
    }
    if is_among(bare, &|language| say!(language, "words-draw")) {
        return Some(Phrase::Request(Request::Draw));
    }
    let name = name?;
    let names = |command: Command| {
        move |language: Language| say!(language, "command-names", name = command.name())
    };
    let command = Command::all().find(|&command| is_among(name, &names(command)))?;
    Some(Phrase::Command(command, arguments.trim()))
}
