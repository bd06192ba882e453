//! One view of a board, as plain data.

use super::{Arrow, Theme, Trail};
use crate::rules::{Piece, Position, Side, Square, Squares};

/// No side has more pieces.
pub(super) const MAX_BADGE: u8 = 20;

/// A position and the marks on it.
///
/// ```
/// use damka::render::{Frame, Theme, Trail};
/// use damka::rules::Variant;
///
/// let start = Variant::Russian.start();
/// let opening = start.legal_moves()[0];
/// let mut frame = Frame::new(start.play(opening));
/// frame.trails.push(Trail::new(&start, opening));
/// frame.theme = Theme::Meadow;
/// assert!(frame.png().starts_with(b"\x89PNG"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The pieces. The border is lit on the side whose turn it is.
    pub position: Position,
    /// The side that plays up the picture.
    pub bottom: Side,
    /// The colours.
    pub theme: Theme,
    /// The moves that led here, oldest first. The last two are drawn, the newer more boldly.
    pub trails: Vec<Trail>,
    /// Pieces that must capture: each is ringed, on a red square.
    pub must_capture: Squares,
    /// The piece that the player has picked.
    pub picked: Option<Square>,
    /// Where the picked piece may go.
    pub targets: Squares,
    /// Advice, its alternatives and mistakes. Advice is drawn on top.
    pub arrows: Vec<Arrow>,
    /// A number, from 1 to 20, on the piece on each square. A king's badge wears a crown. A badge on
    /// an empty square, or with another number, is not shown.
    pub badges: Vec<(Square, u8)>,
    /// A letter on each square, to tell destinations apart. Letters on one square stand side by side.
    pub labels: Vec<(Square, char)>,
}

impl Frame {
    /// White at the bottom, the default theme, and no marks but those on pieces that must capture.
    pub fn new(position: Position) -> Self {
        let captures = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.is_capture());
        Self {
            position,
            bottom: Side::White,
            theme: Theme::default(),
            trails: Vec::new(),
            must_capture: captures.map(|mv| mv.from()).collect(),
            picked: None,
            targets: Squares::default(),
            arrows: Vec::new(),
            badges: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// The piece on `square` and its number, if it has a badge.
    pub(super) fn badge_at(&self, square: Square) -> Option<(Piece, u8)> {
        let &(_, number) = self.badges.iter().find(|&&(at, _)| at == square)?;
        let piece = self.position.piece_at(square)?;
        (1..=MAX_BADGE).contains(&number).then_some((piece, number))
    }

    /// The letters on `square`.
    pub(super) fn label_at(&self, square: Square) -> String {
        let here = self.labels.iter().filter(|&&(at, _)| at == square);
        here.map(|&(_, letter)| letter).collect()
    }
}
