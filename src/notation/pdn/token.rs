//! Cuts PDN text into tokens, in time proportional to its length however it is broken.

use super::Cause;
use crate::notation::spelling::{excerpt, plain};

#[derive(Debug)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    /// The inside of `/FEN "…"/`.
    SetUp(&'a str),
    Number(usize),
    /// A move, a result or prose.
    Word(&'a str),
    Open,
    Close,
    BlankLine,
    BrokenTag(Cause),
    OpenComment,
}

pub(super) struct Tokens<'a>(pub(super) &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if self.take_run(is_space).matches('\n').nth(1).is_some() {
                return Some(Token::BlankLine);
            }
            let token = match self.0.chars().next()? {
                '%' | ';' => {
                    self.take_run(|c| c != '\n');
                    None
                }
                '{' => self.comment(),
                '[' => self.tag(),
                '(' | ')' => Some(if self.take(1) == "(" {
                    Token::Open
                } else {
                    Token::Close
                }),
                '$' => {
                    self.take(1);
                    self.take_run(|c| c.is_ascii_digit());
                    None
                }
                '/' if self.0.starts_with("/FEN") => {
                    self.take(1);
                    Some(Token::SetUp(self.take_run(|c| c != '/' && c != '\n')))
                }
                _ => Some(self.number().unwrap_or_else(|| self.word())),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Tokens<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(bytes);
        taken
    }

    fn take_run(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        self.take(self.0.find(|c| !goes_on(c)).unwrap_or(self.0.len()))
    }

    /// A comment that lacks its `}` ends at the next game's tags, so that it spoils only its own game.
    fn comment(&mut self) -> Option<Token<'a>> {
        let (mut next_game, mut depth, mut end) = (None, 0_usize, None);
        for (at, byte) in self.0.bytes().enumerate() {
            match byte {
                b'{' if next_game.is_some() || end.is_some() => break,
                b'{' => depth += 1,
                // Comments do not nest in PDN, but a spare `}` shows that the writer thought so.
                b'}' if end.is_none() || next_game.is_none() => {
                    (end, next_game) = (Some(at + 1), None);
                    depth -= 1;
                    if depth == 0 {
                        break;
                    }
                }
                b'\n' if next_game.is_none() && begins_with_tag(&self.0[at + 1..]) => {
                    next_game = Some(at)
                }
                _ => {}
            }
        }
        self.take(end.or(next_game).unwrap_or(self.0.len()));
        end.is_none().then_some(Token::OpenComment)
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        let whole = self.0;
        self.take(1);
        self.take_run(is_gap);
        let name = self.take_run(|c| c.is_alphanumeric() || c == '_');
        self.take_run(is_gap);
        let quote = self
            .0
            .chars()
            .next()
            .filter(|&c| is_quote(c) && !name.is_empty());
        let Some(quote) = quote else {
            let value = self.take_run(|c| c != ']' && c != '\n');
            self.0 = self.0.strip_prefix(']').unwrap_or(self.0);
            // Anything else in brackets is a remark, but these two decide how the moves are read.
            let matters = ["FEN", "GameType"]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name));
            return matters.then(|| Token::Tag(name, value.to_owned()));
        };
        self.take(quote.len_utf8());
        Some(
            match self.value(|c| c == quote || quote != '"' && is_quote(c)) {
                Some(value) => Token::Tag(name, value),
                None => Token::BrokenTag(Cause::Tag(excerpt(
                    whole[..whole.len() - self.0.len()].trim_end(),
                ))),
            },
        )
    }

    /// Only a quote before a `]` ends a value, since many programs do not escape theirs.
    fn value(&mut self, is_end: impl Fn(char) -> bool) -> Option<String> {
        let mut value = String::new();
        let mut chars = self.0.chars();
        while let Some(c) = chars.next().filter(|&c| c != '\n') {
            if c == '\\' && chars.as_str().starts_with(['"', '\\']) {
                value.extend(chars.next());
                continue;
            }
            if is_end(c)
                && let Some(rest) = chars.as_str().trim_start_matches(is_gap).strip_prefix(']')
            {
                self.0 = rest;
                return Some(value);
            }
            value.push(c);
        }
        // The `]` is missing, or the value ends in a bare backslash.
        let line = self.take_run(|c| c != '\n').trim_end();
        line.trim_end_matches(']')
            .strip_suffix(is_end)
            .map(str::to_owned)
    }

    /// `12.` or `12...`, but not the start of `0.5` or of a date.
    fn number(&mut self) -> Option<Token<'a>> {
        let mut ahead = Tokens(self.0);
        let number = ahead
            .take_run(|c| c.is_ascii_digit())
            .parse()
            .ok()
            .filter(|&number| number > 0)?;
        let dots = ahead.take_run(|c| c == '.' || c == '…');
        let is_date = ahead
            .0
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .starts_with('.');
        (!dots.is_empty() && !is_date).then(|| {
            self.0 = ahead.0;
            Token::Number(number)
        })
    }

    /// Takes in the spaces that line up moves in columns, as in `1- 6` and `28 x 19`.
    fn word(&mut self) -> Token<'a> {
        let start = self.0;
        let mut last = self.take_run(is_in_word);
        let mut is_one_square = !last.trim_end_matches(is_sign).contains(is_sign);
        while last.len() <= 16 && last.contains(|c: char| c.is_ascii_digit()) {
            let mut ahead = Tokens(self.0);
            ahead.take_run(is_gap);
            let sign = if last.ends_with(is_sign) {
                last
            } else {
                ahead.take_run(is_sign)
            };
            ahead.take_run(is_gap);
            let is_dash = sign.chars().next_back().and_then(plain) == Some('-');
            if sign.is_empty() || is_dash && !is_one_square || Tokens(ahead.0).number().is_some() {
                break;
            }
            last = ahead.take_run(is_in_word);
            if last.contains(|c: char| c.is_ascii_digit()) {
                self.0 = ahead.0;
            }
            is_one_square = false;
        }
        Token::Word(&start[..start.len() - self.0.len()])
    }
}

fn begins_with_tag(line: &str) -> bool {
    line.trim_start_matches(is_gap)
        .strip_prefix('[')
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase()))
        .is_some_and(|rest| {
            rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric())
                .starts_with(" \"")
        })
}

/// Control characters too: old files end in Ctrl-Z, or are padded with zeros.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

fn is_gap(c: char) -> bool {
    c != '\n' && is_space(c)
}

fn is_in_word(c: char) -> bool {
    !is_space(c) && !matches!(c, '{' | '(' | ')' | '[' | '$')
}

fn is_quote(c: char) -> bool {
    matches!(plain(c), Some('"' | '\''))
}

fn is_sign(c: char) -> bool {
    matches!(plain(c), Some('-' | 'x' | ':'))
}
