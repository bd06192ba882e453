//! The text that is still to be read, and the kinds of character in it.

use crate::notation::spelling::plain;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub(super) &'a str);

impl<'a> Cursor<'a> {
    pub(super) fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(bytes);
        taken
    }

    pub(super) fn take_run(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        self.take(self.0.find(|c| !goes_on(c)).unwrap_or(self.0.len()))
    }
}

/// Control characters count as spaces, because old files end in Ctrl-Z.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

pub(super) fn is_gap(c: char) -> bool {
    c != '\n' && is_space(c)
}

pub(super) fn is_in_word(c: char) -> bool {
    !is_space(c) && !matches!(c, '{' | '(' | ')' | '[' | '$')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(plain(c), Some('"' | '\''))
}

pub(super) fn is_sign(c: char) -> bool {
    matches!(plain(c), Some('-' | 'x' | ':'))
}
