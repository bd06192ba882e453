//! A position in a hundred bytes, for a small board that is only looked at.

use serde::Serialize;

use super::position;
use super::protocol::{DarkSquare, Piece};
use crate::rules::Line;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Diagram {
    size: u8,
    /// A character for each square, row by row as White sees them: a piece's letter, `.` for an
    /// empty dark square, and `-` for a light one.
    cells: String,
    /// Where the last move began and ended, as indices in `cells`.
    last: Vec<usize>,
}

impl Diagram {
    /// The position at the end of a line.
    pub(in crate::web) fn of(line: &Line) -> Self {
        let layout = position::layout(&line.position());
        let size = usize::from(layout.size);
        let index =
            |&DarkSquare(_, row, file): &DarkSquare| usize::from(row) * size + usize::from(file);
        let mut cells = vec!['-'; size * size];
        for square in &layout.squares {
            cells[index(square)] = match layout.start.get(&square.0) {
                Some(Piece::WhiteMan) => 'w',
                Some(Piece::WhiteKing) => 'W',
                Some(Piece::BlackMan) => 'b',
                Some(Piece::BlackKing) => 'B',
                None => '.',
            };
        }
        let ends =
            (line.moves().last()).map(|mv| [mv.from(), mv.to()].map(|at| at.name(line.variant())));
        let is_an_end =
            |square: &&DarkSquare| ends.as_ref().is_some_and(|ends| ends.contains(&square.0));
        Self {
            size: layout.size,
            cells: String::from_iter(cells),
            last: layout.squares.iter().filter(is_an_end).map(index).collect(),
        }
    }
}
