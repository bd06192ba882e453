//! Reads what stands in square brackets, however it is quoted.

use super::cursor::{Cursor, is_gap, is_quote};

pub(super) enum Bracket<'a> {
    Quoted(&'a str, String),
    /// A tag with no quotes, or a remark: the first word and the rest.
    Bare(&'a str, &'a str),
    /// A tag that is cut short.
    Broken,
}

/// `text` must begin with `[`.
pub(super) fn read<'a>(text: &mut Cursor<'a>) -> Bracket<'a> {
    let name = name(text);
    let Some(quote) = text
        .0
        .chars()
        .next()
        .filter(|&c| is_quote(c) && !name.is_empty())
    else {
        let value = text.take_run(|c| c != ']' && c != '\n');
        text.0 = text.0.strip_prefix(']').unwrap_or(text.0);
        return Bracket::Bare(name, value.trim_end().trim_end_matches('"'));
    };
    text.take(quote.len_utf8());
    value(text, &|c| c == quote || quote != '"' && is_quote(c))
        .map_or(Bracket::Broken, |value| Bracket::Quoted(name, value))
}

fn name<'a>(text: &mut Cursor<'a>) -> &'a str {
    text.take(1);
    text.take_run(is_gap);
    let name = text.take_run(|c| c.is_alphanumeric() || c == '_');
    text.take_run(is_gap);
    name
}

/// What follows the `[Name "` that `text` begins with, if it does.
fn after_opening<'a>(text: &'a str, is_quote: &dyn Fn(char) -> bool) -> Option<&'a str> {
    let mut text = Cursor(text);
    let has_name = text.0.starts_with('[') && !name(&mut text).is_empty();
    text.0.strip_prefix(is_quote).filter(|_| has_name)
}

/// Only a quote before a `]` ends a value, since many programs do not escape theirs.
fn value(text: &mut Cursor, is_end: &dyn Fn(char) -> bool) -> Option<String> {
    let mut value = String::new();
    // The value's length at its first `]`, and the text after that.
    let mut first_bracket = None;
    let mut chars = text.0.chars();
    let mut meets_tag = false;
    while !meets_tag && let Some(c) = chars.next().filter(|&c| c != '\n') {
        if c == '\\' && chars.as_str().starts_with(['"', '\\']) {
            value.extend(chars.next());
            continue;
        }
        if is_end(c)
            && let Some(rest) = chars.as_str().trim_start_matches(is_gap).strip_prefix(']')
        {
            text.0 = rest;
            if let Some(more) = take_rest_of_value(text) {
                value.extend([c, ']'].into_iter().chain(more.chars()));
            }
            return Some(value);
        }
        if c == ']' {
            first_bracket.get_or_insert((value.len(), chars.as_str()));
        }
        value.push(c);
        meets_tag = first_bracket.is_some()
            && after_opening(chars.as_str(), is_end).is_some_and(|rest| !rest.starts_with(']'));
    }
    if !meets_tag {
        // The `]` is missing, or the value ends in a bare backslash.
        let line = text.take_run(|c| c != '\n').trim_end();
        if let Some(value) = line.trim_end_matches(']').strip_suffix(is_end) {
            return Some(value.to_owned());
        }
    }
    // The closing quote is missing.
    let length;
    (length, text.0) = first_bracket?;
    value.truncate(length);
    Some(value)
}

/// pydraughts escapes nothing, so a value may contain `"]`. If the line ends in a second `"]` and no
/// other tag begins before it, the text up to there is the rest of the value.
fn take_rest_of_value<'a>(text: &mut Cursor<'a>) -> Option<&'a str> {
    let stops =
        |&(at, c): &(usize, char)| c == '\n' || after_opening(&text.0[at..], &is_quote).is_some();
    let end = text
        .0
        .char_indices()
        .find(stops)
        .map_or(text.0.len(), |(at, _)| at);
    let rest = text.0[..end].trim_end().strip_suffix("\"]")?;
    let is_comment = rest.trim_start().starts_with([';', '%', '{']);
    (!is_comment && !text.0[end..].starts_with('[')).then(|| {
        text.take(end);
        rest
    })
}
