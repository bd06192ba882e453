//! Names, which stand in quotes among a command's words.

use crate::chat::{Language, say};

/// Each opening mark, with those that may close it. Phones replace straight quotes as one types.
const MARKS: [(char, &str); 5] = [
    ('"', "\"”"),
    ('“', "”“\""),
    ('”', "”"),
    ('„', "“”\""),
    ('«', "»"),
];

pub(in crate::chat) struct Quoted {
    /// The word before it, which may say what it is the name of. It stays among the words.
    pub before: String,
    pub text: String,
}

/// Takes out of a command's words all that stands in quotes.
///
/// # Errors
///
/// If a quote is not closed.
pub(in crate::chat) fn take(words: &mut String, language: Language) -> Result<Vec<Quoted>, String> {
    let (mut found, mut rest, mut unread) = (Vec::new(), String::new(), words.as_str());
    while let Some((at, (opening, closing))) = next_mark(unread) {
        let (outside, inside) = (&unread[..at], &unread[at + opening.len_utf8()..]);
        let (text, after) = (inside.split_once(|c| closing.contains(c)))
            .ok_or_else(|| say!(language, "quote-not-closed"))?;
        found.push(Quoted {
            before: outside.split_whitespace().last().unwrap_or("").to_owned(),
            text: text.to_owned(),
        });
        rest.extend([outside, " "]);
        unread = after;
    }
    *words = rest + unread;
    Ok(found)
}

fn next_mark(text: &str) -> Option<(usize, (char, &'static str))> {
    text.char_indices().find_map(|(at, c)| {
        let marks = MARKS.into_iter().find(|&(opening, _)| opening == c)?;
        Some((at, marks))
    })
}
