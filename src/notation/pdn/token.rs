//! Cuts PDN text into tokens, in time proportional to its length however it is broken.

use super::cursor::{Cursor, is_gap, is_in_word, is_sign, is_space};
use super::record::is_one_of;
use super::result::Points;
use super::tag::{self, Bracket};
use super::{Cause, fen_token};
use crate::notation::TypedMove;
use crate::notation::fen::Setup;
use crate::notation::spelling::{excerpt, plain};

#[derive(Clone, Debug)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    /// The inside of `/FEN "…"/`.
    SetUp(&'a str),
    /// A FEN that stands by itself.
    Fen(&'a str),
    /// A comment that holds a position.
    FenComment {
        fen: &'a str,
        text: &'a str,
    },
    /// What stands in braces, in brackets that are not a tag, or after a `%` or `;`.
    Comment(&'a str),
    /// A numeric annotation glyph, with its `$`.
    Nag(&'a str),
    Number(usize),
    /// A move, a result or prose.
    Word(&'a str),
    Open,
    Close,
    /// Inside parentheses, where it may separate two variations.
    Semicolon,
    BlankLine,
    BrokenTag(Cause),
    /// A `[` with no `]`. Unlike a broken tag, it does not begin the next game.
    OpenRemark(Cause),
    OpenComment,
}

impl Token<'_> {
    /// Whether the games of a file would be the same without it.
    pub(super) fn is_annotation(&self) -> bool {
        matches!(self, Token::Comment(_) | Token::Nag(_))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: Cursor<'a>,
    opens_line: bool,
    follows_tag: bool,
    /// Of the whole text.
    length: usize,
    /// How many parentheses are open.
    depth: usize,
}

#[derive(Clone)]
pub(super) struct Located<'a> {
    pub token: Token<'a>,
    /// Its offset in the text.
    pub at: usize,
    pub opens_line: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Located<'a>;

    fn next(&mut self) -> Option<Located<'a>> {
        let space = self.text.take_run(is_space);
        let line_ends = space.matches('\n').count();
        self.opens_line |= line_ends > 0;
        let (at, opens_line) = (self.length - self.text.0.len(), self.opens_line);
        let mut token = Token::BlankLine;
        if line_ends < 2 {
            token = self.token(!space.is_empty() || opens_line)?;
            self.opens_line = false;
            self.follows_tag = matches!(token, Token::Tag(_));
        }
        match token {
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Tag(_) | Token::BrokenTag(_) => self.depth = 0,
            _ => {}
        }
        Some(Located {
            token,
            at,
            opens_line,
        })
    }
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text: Cursor(text),
            opens_line: true,
            follows_tag: false,
            length: text.len(),
            depth: 0,
        }
    }

    fn token(&mut self, follows_space: bool) -> Option<Token<'a>> {
        let (whole, in_variation) = (self.text.0, self.depth > 0);
        let text = &mut self.text;
        let mut single = |token| {
            text.take(1);
            token
        };
        Some(match whole.chars().next()? {
            '(' => single(Token::Open),
            ')' => single(Token::Close),
            // Any other semicolon begins a comment.
            ';' if in_variation && (!follows_space || begins_variation(&whole[1..])) => {
                single(Token::Semicolon)
            }
            '%' | ';' => Token::Comment(&text.take_run(|c| c != '\n')[1..]),
            '{' => comment(text),
            '[' => self.tag(),
            '$' => {
                text.take(1);
                let digits = text.take_run(|c| c.is_ascii_digit());
                Token::Nag(&whole[..=digits.len()])
            }
            '/' if whole.starts_with("/FEN") => {
                text.take(1);
                Token::SetUp(text.take_run(|c| c != '/' && c != '\n'))
            }
            _ => (number(text).or_else(|| fen_token::take(text).map(Token::Fen))).unwrap_or_else(
                || match word(text, in_variation) {
                    word if is_fen(word) || fen_token::is_damaged(word) => Token::Fen(word),
                    word => Token::Word(word),
                },
            ),
        })
    }

    fn tag(&mut self) -> Token<'a> {
        let whole = self.text.0;
        let bracket = tag::read(&mut self.text);
        let text = &whole[..whole.len() - self.text.0.len()];
        let cause = || Cause::Tag(excerpt(text.trim_end()));
        let (name, value) = match bracket {
            Bracket::Quoted(name, value) => (name, value),
            Bracket::Bare(name, value) if self.is_bare_tag(name, value) => (name, value.to_owned()),
            Bracket::Bare(..) if may_hide_moves(text) => return Token::OpenRemark(cause()),
            Bracket::Bare(..) => return Token::Comment(text),
            Bracket::Broken => return Token::BrokenTag(cause()),
        };
        Token::Tag(Tag { name, value })
    }

    /// `[White Anna]` is a tag and `[White resigns]` is a remark. Only what stands around them
    /// tells them apart.
    fn is_bare_tag(&self, name: &str, value: &str) -> bool {
        if is_one_of(name, &["FEN", "GameType"])
            || is_one_of(name, &["Result"]) && Points::read(value).is_some()
        {
            return true;
        }
        let mut ahead = self.text;
        let is_adjacent = ahead.take_run(is_space).matches('\n').count() < 2;
        let leads_on = ahead.0.starts_with("1.") || is_adjacent && ahead.0.starts_with('[');
        let is_name = name.starts_with(|c: char| c.is_ascii_uppercase());
        is_name && !value.is_empty() && (self.follows_tag || self.opens_line && leads_on)
    }
}

/// A remark that lacks its `]` runs to the end of its line, and would take the moves there with it.
fn may_hide_moves(remark: &str) -> bool {
    let mut words = remark.split([' ', '\t', '.', '[']);
    !remark.ends_with(']')
        && words.any(|word| word.contains(is_sign) && word.trim().parse::<TypedMove>().is_ok())
}

/// Whether a comment, a move number or a move comes next.
fn begins_variation(text: &str) -> bool {
    let mut text = Cursor(text);
    text.take_run(is_space);
    text.0.starts_with('{')
        || number(&mut text).is_some()
        || word(&mut text, true).parse::<TypedMove>().is_ok()
}

/// A comment that lacks its `}` ends at the next game's tags, so that it spoils only its own game.
fn comment<'a>(text: &mut Cursor<'a>) -> Token<'a> {
    let (mut next_game, mut depth, mut end) = (None, 0_usize, None);
    for (at, byte) in text.0.bytes().enumerate() {
        match byte {
            b'{' if next_game.is_some() || end.is_some() => break,
            b'{' => depth += 1,
            // Comments do not nest in PDN, but some writers nest them, which a second `}` reveals.
            b'}' if end.is_none() || next_game.is_none() => {
                (end, next_game) = (Some(at + 1), None);
                depth -= 1;
                if depth == 0 {
                    break;
                }
            }
            b'\n' if next_game.is_none() && begins_with_tag(&text.0[at + 1..]) => {
                next_game = Some(at)
            }
            _ => {}
        }
    }
    let comment = text.take(end.or(next_game).unwrap_or(text.0.len()));
    if end.is_none() {
        return Token::OpenComment;
    }
    let text = &comment[1..comment.len() - 1];
    fen_in(text).map_or(Token::Comment(text), |fen| Token::FenComment { fen, text })
}

pub(super) fn fen_in(comment: &str) -> Option<&str> {
    [comment]
        .into_iter()
        .chain(comment.split_whitespace())
        .find(|text| is_fen(text))
}

fn is_fen(text: &str) -> bool {
    text.contains(":W") && Setup::read(text).is_ok()
}

/// `12.` or `12...`, but not the start of `0.5` or of a date.
fn number<'a>(text: &mut Cursor<'a>) -> Option<Token<'a>> {
    let mut ahead = Cursor(text.0);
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
        text.0 = ahead.0;
        Token::Number(number)
    })
}

/// A word includes the spaces that line up moves in columns, as in `1- 6` and `28 x 19`.
fn word<'a>(text: &mut Cursor<'a>, in_variation: bool) -> &'a str {
    let is_in_word = |c| is_in_word(c) && !(in_variation && c == ';');
    let start = text.0;
    let mut last = text.take_run(is_in_word);
    let mut is_one_square = !last.trim_end_matches(is_sign).contains(is_sign);
    while last.len() <= 16 && last.contains(|c: char| c.is_ascii_digit()) {
        let mut ahead = Cursor(text.0);
        ahead.take_run(is_gap);
        let sign = if last.ends_with(is_sign) {
            last
        } else {
            ahead.take_run(is_sign)
        };
        ahead.take_run(is_gap);
        let is_dash = sign.chars().next_back().and_then(plain) == Some('-');
        let begins_other = number(&mut { ahead }).is_some() || fen_token::begins_fen(ahead.0);
        if sign.is_empty() || is_dash && !is_one_square || begins_other {
            break;
        }
        last = ahead.take_run(is_in_word);
        if last.contains(|c: char| c.is_ascii_digit()) {
            text.0 = ahead.0;
        }
        is_one_square = false;
    }
    &start[..start.len() - text.0.len()]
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
