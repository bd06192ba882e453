//! Groups tokens into games, and leaves out the prose around them.

use std::iter::Peekable;

use super::{
    Cause, MAX_NESTING, MAX_PLIES,
    record::{find_tag, is_one_of},
    result::Points,
    result_words::{MAX_WORDS, StatedResult},
    scoresheet::{Entry, Note, NoteKind, Scoresheet},
    token::{Located, Token, Tokens},
    variations::OpenVariations,
};
use crate::notation::TypedMove;

/// More tags than this after the moves are the header of another game.
const MAX_TRAILING_TAGS: usize = 8;

/// The games of a text. It parses one game ahead, because the notes after a game's result belong
/// to it for as far as the start of the next.
pub(super) struct Scoresheets<'a> {
    tokens: Peekable<Tokens<'a>>,
    length: usize,
    /// The last game parsed, which has not been given its notes yet.
    held: Option<Scoresheet<'a>>,
    /// The notes outside variations that no game has been given yet.
    notes: Vec<Note<'a>>,
    /// The offset of the comments that stand right before the next token, from the first that
    /// opens a line. A game with no tags begins with them.
    preface_at: Option<usize>,
}

impl<'a> Scoresheets<'a> {
    pub(super) fn new(text: &'a str) -> Scoresheets<'a> {
        let mut sheets = Scoresheets {
            tokens: Tokens::new(text).peekable(),
            length: text.len(),
            held: None,
            notes: Vec::new(),
            preface_at: None,
        };
        sheets.held = sheets.parse_game();
        if let Some(first) = &mut sheets.held {
            first.source.start = 0;
        }
        sheets
    }

    fn parse_game(&mut self) -> Option<Scoresheet<'a>> {
        loop {
            self.tokens.peek()?;
            let mut builder = Builder::default();
            while !builder.is_over
                && let Some(next) = (self.tokens).next_if(|next| !builder.is_ended_by(&next.token))
            {
                if next.token.is_annotation() {
                    self.preface_at = self.preface_at.or(next.opens_line.then_some(next.at));
                } else {
                    builder.mark_start(&next, self.preface_at.take());
                }
                builder.add(next.token, next.at);
            }
            self.notes.append(&mut builder.sheet.moves.notes);
            let has_body = builder.has_body;
            if let Some(mut sheet) = builder.finish() {
                if has_body {
                    self.take_trailing_tags(&mut sheet.tags);
                }
                return Some(sheet);
            }
        }
    }

    /// Some programs write a tag or two after the moves. Those belong to the game if it has no tag
    /// of the same name, and no moves of their own follow them.
    fn take_trailing_tags(&mut self, tags: &mut Vec<(String, String)>) {
        let mut left = self.count_trailing_tags(tags);
        while left > 0
            && let Some(Located { token, at, .. }) = self.tokens.next()
        {
            self.notes.extend(note(&token, at));
            if let Token::Tag(tag) = token {
                tags.push((tag.name.to_owned(), tag.value));
                left -= 1;
            }
        }
    }

    fn count_trailing_tags(&self, tags: &[(String, String)]) -> usize {
        let name = |next: &Located<'a>| match &next.token {
            Token::Tag(tag) => Some(tag.name),
            _ => None,
        };
        let is_new = |next: &Located<'a>| {
            name(next)
                .is_some_and(|name| !is_one_of(name, &["FEN"]) && find_tag(tags, name).is_none())
        };
        let is_blank = |next: &Located| matches!(next.token, Token::BlankLine);
        let ahead = self.tokens.clone();
        let mut ahead = ahead.filter(|next| !next.token.is_annotation()).peekable();
        let is_apart = ahead.next_if(is_blank).is_some();
        let run: Vec<_> = std::iter::from_fn(|| ahead.next_if(is_new))
            .take(MAX_TRAILING_TAGS)
            .collect();
        let is_closed = ahead.next_if(is_blank).is_some();
        let Some(after) = ahead.peek() else {
            return run.len();
        };
        let next_tag = name(after).map(|_| after);
        match (run.first(), run.get(1).or(next_tag)) {
            _ if next_tag.is_some() && is_closed && !is_apart => run.len(),
            // One tag on the line of the moves, with the next header right below it. If it is a tag
            // that headers begin with, two files were joined with no line end between them.
            (Some(first), Some(second)) => {
                let usual_firsts = ["Event", "White", "Black", "GameType", "Variant"];
                let opens_header = name(first).is_some_and(|name| is_one_of(name, &usual_firsts));
                usize::from(!first.opens_line && second.opens_line && !opens_header)
            }
            _ => 0,
        }
    }
}

impl<'a> Iterator for Scoresheets<'a> {
    type Item = Scoresheet<'a>;

    fn next(&mut self) -> Option<Scoresheet<'a>> {
        let mut sheet = self.held.take()?;
        self.held = self.parse_game();
        let end = (self.held.as_ref()).map_or(self.length, |next| next.source.start);
        let later = (self.notes).split_off(self.notes.partition_point(|note| note.at < end));
        sheet.moves.notes = std::mem::replace(&mut self.notes, later);
        sheet.source.end = end;
        Some(sheet)
    }
}

fn note<'a>(token: &Token<'a>, at: usize) -> Option<Note<'a>> {
    let kind = match *token {
        Token::Comment(text) | Token::FenComment { text, .. } => NoteKind::Comment(text),
        Token::Nag(text) => NoteKind::Nag(text),
        Token::Word(word) if !word.contains(char::is_alphanumeric) => NoteKind::Symbols(word),
        _ => return None,
    };
    Some(Note { at, kind })
}

#[derive(Default)]
struct Builder<'a> {
    sheet: Scoresheet<'a>,
    variations: OpenVariations<'a>,
    has_header: bool,
    /// Whether anything but tags and comments has been read.
    has_body: bool,
    has_any_move: bool,
    has_fen_tag: bool,
    /// Whether a result has ended the game.
    is_over: bool,
    /// A move number that no word has followed yet.
    number: Option<usize>,
    highest_number: usize,
    after_blank_line: bool,
}

impl<'a> Builder<'a> {
    /// Games often lack a result, so the start of the next one must end them too.
    fn is_ended_by(&self, token: &Token) -> bool {
        let is_outside_variations = self.variations.depth() == 0;
        match token {
            Token::Tag(_) | Token::BrokenTag(_) if self.has_body => true,
            // A position with no moves has only tags, so the next one shows by a repeated tag.
            Token::Tag(tag) if self.has_fen_tag && is_one_of(tag.name, &["FEN"]) => {
                self.after_blank_line || self.sheet.tag("FEN") != Some(&tag.value)
            }
            Token::Tag(tag) => {
                let first = self.sheet.tags.first();
                (self.after_blank_line || self.has_fen_tag)
                    && first.is_some_and(|(first, _)| first == tag.name)
            }
            Token::Fen(_) => is_outside_variations && self.sheet.set_up.is_some(),
            Token::Number(1) => {
                is_outside_variations
                    && self.highest_number > 1
                    && (self.after_blank_line || self.stated_result().is_some())
            }
            _ => false,
        }
    }

    /// A game begins at its first tag. With no tags, it begins at the comments before its first word.
    fn mark_start(&mut self, next: &Located, preface_at: Option<usize>) {
        let has_begun = self.has_body || self.sheet.fen_comment.is_some();
        match next.token {
            _ if self.has_header => {}
            Token::Tag(_) => self.sheet.source.start = next.at,
            _ if has_begun => {}
            Token::BrokenTag(_) => self.sheet.source.start = next.at,
            _ => self.sheet.source.start = preface_at.unwrap_or(next.at),
        }
    }

    fn add(&mut self, token: Token<'a>, at: usize) {
        let is_in_variation = self.variations.depth() > 0;
        let is_ending =
            matches!(token, Token::Word(word) if !is_in_variation && Points::read(word).is_some());
        let note = note(&token, at).filter(|_| !is_ending);
        let is_note = note.is_some();
        match note {
            Some(note) if is_in_variation => self.variations.note(note),
            note => self.sheet.moves.notes.extend(note),
        }
        match token {
            Token::Comment(_) | Token::Nag(_) => return,
            Token::FenComment { fen, .. } => {
                if !is_in_variation && !self.has_any_move {
                    self.sheet.fen_comment = Some(fen);
                }
                return;
            }
            Token::Tag(..) | Token::BrokenTag(_) => self.has_header = true,
            Token::BlankLine => {}
            _ => self.has_body = true,
        }
        let opens_paragraph = std::mem::replace(
            &mut self.after_blank_line,
            matches!(token, Token::BlankLine),
        );
        match token {
            _ if is_note => {}
            Token::Tag(tag) => {
                // A comment before the header is about the previous game.
                self.sheet.fen_comment = None;
                self.has_fen_tag |= is_one_of(tag.name, &["FEN"]);
                self.sheet.tags.push((tag.name.to_owned(), tag.value));
            }
            Token::BrokenTag(cause) | Token::OpenRemark(cause) => self.fail(cause),
            Token::OpenComment => self.fail(Cause::OpenComment),
            Token::Open => {
                self.variations.open(at);
                if self.variations.depth() > MAX_NESTING {
                    self.fail(Cause::TooDeep);
                }
            }
            Token::Close if is_in_variation => {
                self.sheet.moves.notes.extend(self.variations.close(at));
            }
            _ if is_in_variation => self.variations.add(&token, at),
            Token::Close => self.enter(")", opens_paragraph, at),
            Token::SetUp(fen) | Token::Fen(fen) => self.set_up(fen),
            Token::Number(number) => {
                self.number = Some(number);
                self.highest_number = self.highest_number.max(number);
            }
            Token::Word(word) if is_ending => {
                (self.sheet.ending, self.is_over) = (Some(word), true)
            }
            Token::Word(word) => match self.book_result(word) {
                Some(result) => (self.sheet.stated_result, self.is_over) = (Some(result), true),
                None => self.enter(word.trim_start_matches(['.', '…']), opens_paragraph, at),
            },
            _ => {}
        }
    }

    /// A result such as `WW`, if it comes right after a move or a set-up position.
    fn book_result(&self, word: &str) -> Option<StatedResult> {
        let is_set_up = self.has_fen_tag || self.sheet.set_up.is_some();
        let may_end = self.has_moved() || is_set_up && self.sheet.moves.entries.is_empty();
        StatedResult::of_book(word).filter(|_| may_end)
    }

    fn enter(&mut self, text: &'a str, opens_paragraph: bool, at: usize) {
        if self.sheet.moves.entries.len() == MAX_PLIES {
            return self.fail(Cause::TooLong);
        }
        let number = self.number.take();
        // A bare number is a move only after a move number or another move. Elsewhere it is a year.
        let may_be_move =
            number.is_some() || self.has_moved() || !text.bytes().all(|byte| byte.is_ascii_digit());
        let typed = text.parse::<TypedMove>().ok();
        if let (Some(last), Some(typed)) = (self.sheet.moves.entries.last_mut(), &typed)
            && last.join(text, typed)
        {
            return;
        }
        let is_move = may_be_move && typed.is_some();
        self.has_any_move |= is_move;
        self.sheet.moves.entries.push(Entry {
            text: text.into(),
            typed,
            number,
            is_move,
            opens_paragraph,
            at,
            number_at: at,
        });
    }

    fn has_moved(&self) -> bool {
        self.sheet
            .moves
            .entries
            .last()
            .is_some_and(|last| last.is_move)
    }

    /// The result that the words after the last move give, and how many entries come before them.
    fn stated_result(&self) -> Option<(StatedResult, usize)> {
        let entries = &self.sheet.moves.entries;
        let words = entries
            .iter()
            .rev()
            .take(MAX_WORDS + 1)
            .position(|entry| entry.is_move)?;
        let moves = entries.len() - words;
        let result = StatedResult::read(entries[moves..].iter().map(|entry| &*entry.text))?;
        Some((result, moves))
    }

    fn set_up(&mut self, fen: &'a str) {
        if self.has_moved() {
            self.fail(Cause::SetUpMidGame);
        }
        self.sheet.set_up = Some(fen);
        // In a list of positions, the number before a FEN is not a move number.
        (self.number, self.highest_number) = (None, 0);
    }

    fn fail(&mut self, cause: Cause) {
        self.sheet.fault.get_or_insert(cause);
    }

    /// The game, without the prose around it. `None` if there is only prose, such as a title.
    fn finish(mut self) -> Option<Scoresheet<'a>> {
        if self.variations.depth() > 0 {
            self.fail(Cause::OpenVariation);
        }
        if let Some((result, moves)) = self.stated_result() {
            self.sheet.stated_result = Some(result);
            self.sheet.moves.entries.truncate(moves);
        }
        let mut sheet = self.sheet;
        let entries = &mut sheet.moves.entries;
        let after_last_move = entries
            .iter()
            .rposition(|entry| entry.is_move || entry.number.is_some())
            .map_or(0, |last| last + 1);
        let is_prose = |entry: &Entry| {
            entry.opens_paragraph && !entry.text.contains(|c: char| c.is_ascii_digit())
        };
        if entries.get(after_last_move).is_some_and(is_prose) {
            entries.truncate(after_last_move);
        }
        if self.has_header || matches!(sheet.fault, Some(Cause::TooDeep | Cause::TooLong)) {
            return Some(sheet);
        }
        let start = first_move(entries);
        entries.drain(..start.unwrap_or(entries.len()));
        (start.is_some() || sheet.set_up.is_some()).then_some(sheet)
    }
}

/// The index of the first move in text with no tags. A title before it is skipped, even one that
/// holds something like a move, such as "Games 11-15".
fn first_move(entries: &[Entry]) -> Option<usize> {
    let moves_from = |at: usize| {
        entries[at..]
            .iter()
            .take(2)
            .filter(|entry| entry.is_move)
            .count()
    };
    match entries
        .iter()
        .position(|entry| entry.number.is_some() && entry.is_move)
    {
        // The first move itself may be the broken one.
        Some(at) if entries[at].number > Some(1) => Some(
            entries[..at]
                .iter()
                .rposition(|entry| entry.number == Some(1))
                .unwrap_or(0),
        ),
        Some(at) => Some(at),
        None if entries.len() == 1 => entries[0].is_move.then_some(0),
        None => (0..entries.len()).find(|&at| moves_from(at) == 2),
    }
}
