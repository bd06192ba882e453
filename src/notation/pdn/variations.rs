//! Collects the tokens between parentheses into variations.

use std::collections::BTreeMap;

use super::{
    MAX_NESTING,
    scoresheet::{Entry, Note, NoteKind, Variation},
    token::Token,
};
use crate::notation::TypedMove;

/// The parentheses that are open, the outermost first.
#[derive(Default)]
pub(super) struct OpenVariations<'a> {
    groups: Vec<Group<'a>>,
    /// It exceeds `groups.len()` past [`MAX_NESTING`], where the game is refused and nothing is kept.
    depth: usize,
}

/// One pair of parentheses. It holds several variations if semicolons separate them.
struct Group<'a> {
    /// The variations before the last semicolon.
    earlier: Vec<Variation<'a>>,
    current: Variation<'a>,
    /// The highest move number in `current`.
    highest_number: usize,
    /// The offset of a semicolon that no move has followed yet.
    semicolon: Option<usize>,
    /// A move number that no move has followed yet, and its offset.
    number: Option<(usize, usize)>,
}

impl<'a> OpenVariations<'a> {
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// `at` is the offset of the `(`.
    pub(super) fn open(&mut self, at: usize) {
        self.depth += 1;
        if self.depth <= MAX_NESTING {
            self.groups.push(Group {
                earlier: Vec::new(),
                current: variation_from(at + 1),
                highest_number: 0,
                semicolon: None,
                number: None,
            });
        }
    }

    /// `at` is the offset of the `)`. Returns the notes that the main line gains.
    pub(super) fn close(&mut self, at: usize) -> Vec<Note<'a>> {
        self.depth -= 1;
        let closed = self.groups.pop_if(|_| self.depth < MAX_NESTING);
        let notes = closed.map_or_else(Vec::new, |group| group.into_notes(at));
        match self.groups.last_mut() {
            Some(outer) => outer.current.moves.notes.extend(notes),
            None => return notes,
        }
        Vec::new()
    }

    pub(super) fn note(&mut self, note: Note<'a>) {
        if let Some(group) = self.groups.last_mut() {
            group.current.moves.notes.push(note);
        }
    }

    /// Takes any token that is not a note or a parenthesis.
    pub(super) fn add(&mut self, token: &Token<'a>, at: usize) {
        let Some(group) = self.groups.last_mut() else {
            return;
        };
        match *token {
            Token::BlankLine => {}
            Token::Semicolon => (group.semicolon, group.number) = (Some(at), None),
            Token::Number(number) => group.number = group.number.or(Some((number, at))),
            Token::Word(word) => group.add_word(word.trim_start_matches(['.', '…']), at),
            _ => group.add_word("", at),
        }
    }
}

fn variation_from<'a>(start: usize) -> Variation<'a> {
    Variation {
        span: start..start,
        ..Variation::default()
    }
}

impl<'a> Group<'a> {
    fn add_word(&mut self, text: &'a str, at: usize) {
        let (number, number_at) = self.number.take().unzip();
        let (number_at, semicolon) = (number_at.unwrap_or(at), self.semicolon.take());
        let Ok(typed) = text.parse::<TypedMove>() else {
            self.current.prose_at.get_or_insert(number_at);
            return;
        };
        // If the numbering goes on after a semicolon, it is only punctuation.
        if let Some(semicolon) = semicolon
            && !self.current.moves.entries.is_empty()
            && number.is_none_or(|number| number <= self.highest_number)
        {
            self.split_at(semicolon);
        }
        self.highest_number = self.highest_number.max(number.unwrap_or(0));
        let entries = &mut self.current.moves.entries;
        if self.current.prose_at.is_none()
            && !(entries.last_mut()).is_some_and(|last| last.join(text, &typed))
        {
            entries.push(Entry {
                text: text.into(),
                typed: Some(typed),
                number,
                is_move: true,
                opens_paragraph: false,
                at,
                number_at,
            });
        }
    }

    /// Ends the current variation at a semicolon, and begins another with the notes after it.
    fn split_at(&mut self, semicolon: usize) {
        let mut ended = std::mem::replace(&mut self.current, variation_from(semicolon + 1));
        let notes = &mut ended.moves.notes;
        self.current.moves.notes = notes.split_off(notes.partition_point(|n| n.at < semicolon));
        ended.span.end = semicolon;
        self.earlier.push(ended);
        self.highest_number = 0;
    }

    fn into_notes(mut self, end: usize) -> Vec<Note<'a>> {
        if self.current.moves.entries.is_empty() && self.current.prose_at.is_none() {
            // Only notes, such as `(!)`.
            return self.current.moves.notes;
        }
        self.current.span.end = end;
        let mut variations = self.earlier.into_iter().chain([self.current]);
        let mut first = variations.next().expect("the current one is there");
        let (at, mut siblings) = (first.span.start, Vec::new());
        let numbered = first.moves.entries.iter().rev();
        let forks: BTreeMap<usize, usize> = numbered
            .filter_map(|entry| Some((entry.number?, entry.at)))
            .collect();
        for other in variations {
            // In `(1. a b 2. c d; 2. e f)`, the second variation branches off the first at move 2.
            let number = other.moves.entries[0].number;
            match number.and_then(|number| forks.get(&number)) {
                Some(&fork) if fork != first.moves.entries[0].at => {
                    first.moves.notes.push(note(fork, other));
                }
                _ => siblings.push(note(at, other)),
            }
        }
        siblings.insert(0, note(at, first));
        siblings
    }
}

fn note(at: usize, mut variation: Variation<'_>) -> Note<'_> {
    variation.moves.entries.shrink_to_fit();
    let kind = NoteKind::Variation(Box::new(variation));
    Note { at, kind }
}
