//! One game as written: its tags, moves, notes and result, not yet checked against any rules.

use std::{borrow::Cow, ops::Range};

use super::{Cause, record::find_tag, result_words::StatedResult};
use crate::notation::{TypedMove, spelling::plain};

#[derive(Debug, Default)]
pub(super) struct Scoresheet<'a> {
    pub(super) tags: Vec<(String, String)>,
    /// A position given among the moves, which overrides the `FEN` tag.
    pub(super) set_up: Option<&'a str>,
    /// A position in a comment before the first move.
    pub(super) fen_comment: Option<&'a str>,
    /// The main line.
    pub(super) moves: Moves<'a>,
    /// The score or `*` after the moves.
    pub(super) ending: Option<&'a str>,
    pub(super) stated_result: Option<StatedResult>,
    pub(super) fault: Option<Cause>,
    /// Its bytes of the text, up to the start of the next game.
    pub(super) source: Range<usize>,
}

/// The main line or a variation.
#[derive(Debug, Default)]
pub(super) struct Moves<'a> {
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) notes: Vec<Note<'a>>,
}

/// A word that stands where a move should.
#[derive(Debug)]
pub(super) struct Entry<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) typed: Option<TypedMove>,
    /// The move number written right before it.
    pub(super) number: Option<usize>,
    pub(super) is_move: bool,
    pub(super) opens_paragraph: bool,
    /// The offset of the word in the text.
    pub(super) at: usize,
    /// The offset of its move number, or of the word if it has none.
    pub(super) number_at: usize,
}

/// Something written between the moves.
#[derive(Debug)]
pub(super) struct Note<'a> {
    /// Its offset in the text. It belongs to the last entry that begins at or before this.
    pub(super) at: usize,
    pub(super) kind: NoteKind<'a>,
}

#[derive(Debug)]
pub(super) enum NoteKind<'a> {
    Comment(&'a str),
    /// A numeric annotation glyph, with its `$`.
    Nag(&'a str),
    /// A word with no letter or digit, such as `!?` or `+-`.
    Symbols(&'a str),
    Variation(Box<Variation<'a>>),
}

#[derive(Debug, Default)]
pub(super) struct Variation<'a> {
    /// Up to the first word that is not a move.
    pub(super) moves: Moves<'a>,
    /// The offset of that word, if there is one.
    pub(super) prose_at: Option<usize>,
    /// Its bytes of the text, without the parentheses.
    pub(super) span: Range<usize>,
}

impl Entry<'_> {
    /// Some files write a multiple capture as one move for each jump. If `typed` is such a further
    /// jump, this adds it to the entry and returns true. The opponent's move cannot be mistaken for
    /// one, since it never starts where the last move ended.
    pub(super) fn join(&mut self, text: &str, typed: &TypedMove) -> bool {
        let is_capture = |text: &str| text.chars().any(|c| matches!(plain(c), Some('x' | ':')));
        let joins = is_capture(text)
            && is_capture(&self.text)
            && self.typed.as_mut().is_some_and(|own| own.extend(typed));
        if joins {
            self.text = format!("{} {text}", self.text).into();
        }
        joins
    }
}

impl Scoresheet<'_> {
    /// The value of a tag, unless it is left blank.
    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name).filter(|value| !matches!(value.trim(), "" | "?" | "-"))
    }

    /// Whether the first move names its squares by letter.
    pub(super) fn is_algebraic(&self) -> bool {
        let first = self
            .moves
            .entries
            .first()
            .and_then(|entry| entry.typed.as_ref());
        first.is_some_and(TypedMove::is_algebraic)
    }
}
