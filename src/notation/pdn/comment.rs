//! The text of a comment: as a tree keeps it, and as a file spells it.

use super::{cursor::is_space, result::Points};

/// An invisible character, which stops other programs from reading a comment's text as PDN.
const WORD_JOINER: char = '\u{2060}';

/// Adds `text` to a comment, on one line and with no brace that could end it.
pub(super) fn append(comment: &mut String, text: &str) {
    let safe = |c| match c {
        '{' | '（' => Some('('),
        '}' | '）' => Some(')'),
        WORD_JOINER | '\u{feff}' => None,
        other => Some(other),
    };
    let text: String = text.chars().filter_map(safe).collect();
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(word);
    }
}

/// Separates a file's comment into its prose and the commands that programs embed in it, such as
/// `[%clock w0:04:58 B0:05:00]`.
pub(super) fn split_commands(mut text: &str) -> (String, Vec<String>) {
    let (mut prose, mut commands) = (String::new(), Vec::new());
    while let Some(start) = text.find("[%")
        && let Some(length) = text[start..].find(']')
    {
        let mut command = String::new();
        append(&mut command, &text[start..=start + length]);
        commands.push(command);
        append(&mut prose, &text[..start]);
        text = &text[start + length + 1..];
    }
    append(&mut prose, text);
    (prose, commands)
}

/// Like [`spell`], and keeps what a person has written from being read back as a command.
pub(super) fn spell_prose(comment: &str) -> String {
    spell(comment).replace("[%", &format!("[{WORD_JOINER}%"))
}

/// A comment in its braces. [`append`] undoes what is changed here.
///
/// pydraughts looks for the end of the game and for variations before it looks for comments. So a score
/// gets a word joiner after it, and a parenthesis with no partner is written in its full-width form.
pub(super) fn spell(comment: &str) -> String {
    let mut chars = Vec::new();
    for piece in comment.split_inclusive([' ', '|', '[']) {
        let word = piece.strip_suffix([' ', '|', '[']).unwrap_or(piece);
        chars.extend(word.chars());
        let tail = word.rsplit(']').next().unwrap_or(word);
        if word.len() < piece.len() && Points::read(tail).is_some() {
            chars.push(WORD_JOINER);
        }
        chars.extend(piece[word.len()..].chars());
    }
    let mut open = Vec::new();
    for (at, c) in chars.iter_mut().enumerate() {
        match c {
            '(' => open.push(at),
            ')' if open.pop().is_none() => *c = '）',
            _ => {}
        }
    }
    open.into_iter().for_each(|at| chars[at] = '（');
    ['{'].into_iter().chain(chars).chain(['}']).collect()
}
