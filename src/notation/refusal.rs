//! Says why a move is not legal, as a club player would.

use super::write_move;
use crate::rules::{Move, Position, Side, Square, Squares, Variant};

/// Why text does not name one legal move. [`explain`](Self::explain) adds the squares and moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move at all.
    #[error("that is not a move")]
    Unreadable,
    /// This square is light, or off the board.
    #[error("there is no such dark square")]
    NoSuchSquare(String),
    /// The start is empty.
    #[error("there is no piece on that square")]
    NoPiece(Square),
    /// The start holds a piece of the side that is not to move.
    #[error("that is the opponent's piece")]
    NotYours(Square),
    /// The end is not empty.
    #[error("that square is occupied")]
    Occupied(Square),
    /// One of these captures is compulsory.
    #[error("capturing is compulsory")]
    MustCapture(Vec<Move>),
    /// The capture takes fewer pieces than another can.
    #[error("the capture that takes the most pieces is compulsory")]
    TakeTheMost {
        /// How many must be taken.
        count: u32,
        /// The captures that take so many.
        moves: Vec<Move>,
    },
    /// The capture stops too soon, or a king lands on a square from which it cannot capture on. These
    /// are the complete captures.
    #[error("the capture must go on")]
    Unfinished(Vec<Move>),
    /// A man steps only forward.
    #[error("a man does not step back")]
    ManStepsBack,
    /// In English draughts a man captures only forward.
    #[error("a man does not capture backward")]
    ManCapturesBack,
    /// The two squares are not on one diagonal.
    #[error("pieces move along the diagonals")]
    NotDiagonal,
    /// A man, or an English king, steps one square.
    #[error("that piece steps only one square")]
    TooFar,
    /// A piece that cannot be captured is in the way.
    #[error("another piece is in the way")]
    Blocked,
    /// Each of these legal moves fits.
    #[error("more than one move fits")]
    Ambiguous(Vec<Move>),
    /// Not legal, for none of the plainer reasons.
    #[error("that move is not legal")]
    Illegal,
}

impl MoveError {
    /// The reason in English, with the squares and moves that it concerns, in the position that refused it.
    pub fn explain(&self, position: &Position) -> String {
        match self {
            MoveError::NoSuchSquare(name) => format!("{self}: {name}"),
            MoveError::NoPiece(square)
            | MoveError::NotYours(square)
            | MoveError::Occupied(square) => {
                format!("{self}: {}", square.name(position.variant()))
            }
            MoveError::MustCapture(moves)
            | MoveError::TakeTheMost { moves, .. }
            | MoveError::Unfinished(moves)
            | MoveError::Ambiguous(moves) => {
                let moves: Vec<String> = moves.iter().map(|&mv| write_move(position, mv)).collect();
                format!("{self}: {}", moves.join(" or "))
            }
            _ => self.to_string(),
        }
    }
}

/// What is wrong with a route of two squares or more that fits no legal move.
pub(super) fn reason(position: &Position, typed: &[Square]) -> MoveError {
    let hop = Hop {
        position,
        from: typed[0],
        to: typed[1],
    };
    match position.piece_at(hop.from) {
        None => return MoveError::NoPiece(hop.from),
        Some(piece) if piece.side != position.turn() => return MoveError::NotYours(hop.from),
        Some(_) => {}
    }
    if position.variant() == Variant::English && hop.is_man_going_back() && hop.victim().is_some() {
        return MoveError::ManCapturesBack;
    }
    let legal = position.legal_moves();
    if legal.iter().any(|mv| mv.is_capture()) {
        wrong_capture(hop, typed, legal)
    } else if typed.len() == 2 {
        wrong_step(hop)
    } else {
        MoveError::Illegal
    }
}

fn wrong_capture(first: Hop, typed: &[Square], legal: Vec<Move>) -> MoveError {
    let position = first.position;
    let last = Hop {
        position,
        from: typed[typed.len() - 2],
        to: typed[typed.len() - 1],
    };
    let ends_as_typed = |route: &[Square], landing: usize| {
        // A king may have stopped behind the right piece, but not on the square from which it goes on.
        let jump = Hop {
            position,
            from: route[landing - 1],
            to: route[landing],
        };
        let stop = Hop {
            to: last.to,
            ..jump
        };
        route[landing] == last.to
            || stop
                .victim()
                .is_some_and(|victim| jump.between().contains(victim))
    };
    let begins_so = |mv: &Move, landings_left: usize| {
        let fits = |route: &[Square]| {
            (1..route.len() - landings_left).any(|landing| {
                passes(&route[..landing], &typed[..typed.len() - 1])
                    && ends_as_typed(route, landing)
            })
        };
        mv.from() == first.from && position.route_where(*mv, fits).is_some()
    };
    let endings: Vec<Move> = legal
        .iter()
        .copied()
        .filter(|mv| begins_so(mv, 1))
        .collect();
    if !endings.is_empty() {
        MoveError::Unfinished(endings)
    } else if position.lesser_captures().iter().any(|mv| begins_so(mv, 0)) {
        MoveError::TakeTheMost {
            count: legal[0].captured().len() as u32,
            moves: legal,
        }
    } else {
        MoveError::MustCapture(legal)
    }
}

/// Whether `route` has all of `squares`, in their order.
pub(super) fn passes(route: &[Square], squares: &[Square]) -> bool {
    let mut route = route.iter();
    squares
        .iter()
        .all(|square| route.any(|landing| landing == square))
}

fn wrong_step(hop: Hop) -> MoveError {
    let is_clear = hop.pieces_between().is_empty();
    if hop.from == hop.to {
        MoveError::Illegal
    } else if !hop.is_diagonal() {
        MoveError::NotDiagonal
    } else if hop.is_man_going_back() && is_clear {
        MoveError::ManStepsBack
    } else if !hop.flies() && hop.between().len() > usize::from(!is_clear) {
        MoveError::TooFar
    } else if hop.position.piece_at(hop.to).is_some() {
        MoveError::Occupied(hop.to)
    } else {
        MoveError::Blocked
    }
}

/// One leg of a typed move.
#[derive(Clone, Copy)]
struct Hop<'a> {
    position: &'a Position,
    from: Square,
    to: Square,
}

impl Hop<'_> {
    fn is_diagonal(self) -> bool {
        self.from.row().abs_diff(self.to.row()) == self.from.file().abs_diff(self.to.file())
    }

    /// If `from` is empty, this is a later leg of the move, and the piece may have been crowned by now.
    fn is_man(self) -> bool {
        self.position.piece_at(self.from).is_some() && !self.position.kings().contains(self.from)
    }

    fn flies(self) -> bool {
        !self.is_man() && self.position.variant() != Variant::English
    }

    fn is_man_going_back(self) -> bool {
        self.is_man() && (self.to.row() > self.from.row()) == (self.position.turn() == Side::White)
    }

    fn between(self) -> Squares {
        if !self.is_diagonal() {
            return Squares::default();
        }
        let toward = |from: u8, to: u8, steps: u8| {
            if to > from {
                from + steps
            } else {
                from - steps
            }
        };
        let (from, to) = (self.from, self.to);
        (1..from.row().abs_diff(to.row()))
            .filter_map(|steps| {
                let (row, file) = (
                    toward(from.row(), to.row(), steps),
                    toward(from.file(), to.file(), steps),
                );
                Square::at(self.position.variant(), row, file)
            })
            .collect()
    }

    fn pieces_between(self) -> Squares {
        self.between() & (self.position.pieces(Side::White) | self.position.pieces(Side::Black))
    }

    /// The piece that this leg would capture if it were a jump.
    fn victim(self) -> Option<Square> {
        let pieces = self.pieces_between();
        let is_jump = pieces.len() == 1
            && (self.flies() || self.between() == pieces)
            && self.position.piece_at(self.to).is_none();
        (pieces & self.position.pieces(!self.position.turn()))
            .into_iter()
            .next()
            .filter(|_| is_jump)
    }
}
