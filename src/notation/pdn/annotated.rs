//! A game with its comments, variations and marks.

use super::{GameResult, Record, Tree, annotations, record::find_tag, scoresheet::Moves};

/// One game of a file, with all that its annotator wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnnotatedGame {
    /// Names and values, as in [`Record::tags`].
    pub tags: Vec<(String, String)>,
    /// The start, the moves and their notes.
    pub tree: Tree,
    /// `None` if the game is unfinished, or its result unknown.
    pub result: Option<GameResult>,
}

impl AnnotatedGame {
    /// A game with no tags and no result.
    pub fn new(tree: Tree) -> AnnotatedGame {
        AnnotatedGame {
            tags: Vec::new(),
            tree,
            result: None,
        }
    }

    /// The value of the first tag of this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// Adds to a record the annotations of `source`, the part of a file that it was read from.
    #[cfg(feature = "bot")]
    pub(crate) fn of_record(record: Record, source: &str) -> AnnotatedGame {
        let sheet = super::parser::Scoresheets::new(source).next();
        match sheet.filter(|sheet| sheet.moves.entries.len() == record.line.len()) {
            Some(sheet) => AnnotatedGame::with_notes(record, &sheet.moves, source),
            None => record.into(),
        }
    }

    /// `moves` is the record's main line as it was parsed from `text`.
    pub(super) fn with_notes(record: Record, moves: &Moves, text: &str) -> AnnotatedGame {
        AnnotatedGame {
            tree: annotations::tree(&record.line, moves, text),
            tags: record.tags,
            result: record.result,
        }
    }
}

impl From<Record> for AnnotatedGame {
    fn from(record: Record) -> AnnotatedGame {
        AnnotatedGame {
            tree: Tree::from(&record.line),
            tags: record.tags,
            result: record.result,
        }
    }
}
