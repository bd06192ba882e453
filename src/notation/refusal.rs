//! Says why a move is not legal, as a club player would.

use super::write_move;
use crate::rules::{Move, Position, Priority, Side, Square, Squares, Streaks};

/// How many forbidden captures are compared with a typed move. Only a composed position has more.
const MOST_LESSER_CAPTURES: usize = 200;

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
    /// A man captures where a king must. These are the king's captures.
    #[error("a king must be the one to capture")]
    KingMustCapture(Vec<Move>),
    /// These captures take as many pieces, and more kings.
    #[error("of equal captures, the one that takes the most kings is compulsory")]
    TakeTheMostKings(Vec<Move>),
    /// These captures take as many pieces and kings, but meet a king sooner.
    #[error("of equal captures, the one that takes a king soonest is compulsory")]
    TakeKingsSoonest(Vec<Move>),
    /// In Frisian draughts, these captures are worth more: a king counts as a little under two men.
    #[error("the capture of the greatest value is compulsory")]
    TakeTheMostValue(Vec<Move>),
    /// In Italian draughts a man does not capture a king.
    #[error("a man cannot take a king")]
    ManTakesKing,
    /// In Frisian draughts, the king on this square has made three plain moves running.
    #[error("while its side has men, a king makes only three plain moves running")]
    KingMustRest(Square),
    /// The capture stops too soon, or a king lands on a square from which it cannot capture on. These
    /// are the complete captures.
    #[error("the capture must go on")]
    Unfinished(Vec<Move>),
    /// A man steps only forward.
    #[error("a man does not step back")]
    ManStepsBack,
    /// In this game a man captures only forward.
    #[error("a man does not capture backward")]
    ManCapturesBack,
    /// The two squares are not on one diagonal.
    #[error("pieces move along the diagonals")]
    NotDiagonal,
    /// A man, or a king that does not fly, steps one square.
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
            | MoveError::KingMustRest(square)
            | MoveError::Occupied(square) => {
                format!("{self}: {}", square.name(position.variant()))
            }
            MoveError::MustCapture(moves)
            | MoveError::TakeTheMost { moves, .. }
            | MoveError::KingMustCapture(moves)
            | MoveError::TakeTheMostKings(moves)
            | MoveError::TakeKingsSoonest(moves)
            | MoveError::TakeTheMostValue(moves)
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
    let rules = position.variant().description();
    let is_king = |square| position.kings().contains(square);
    if !rules.men_capture_back && hop.is_man_going_back() && hop.victim().is_some() {
        return MoveError::ManCapturesBack;
    }
    let jumps_a_king = |leg: &[Square]| {
        let leg = Hop {
            from: leg[0],
            to: leg[1],
            ..hop
        };
        leg.victim().is_some_and(is_king)
    };
    if !rules.men_take_kings && hop.is_man() && typed.windows(2).any(jumps_a_king) {
        return MoveError::ManTakesKing;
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
        return MoveError::Unfinished(endings);
    }
    let mut lesser = position.lesser_captures();
    lesser.retain(|mv| mv.from() == first.from);
    // One that ends as typed is what was meant, rather than a longer one that passes by.
    lesser.sort_by_key(|mv| (mv.to() != last.to, mv.captured().len()));
    let mut tried = lesser.into_iter().take(MOST_LESSER_CAPTURES);
    match tried.find(|mv| begins_so(mv, 0)) {
        Some(lesser) => outranked(position, lesser, legal),
        None => MoveError::MustCapture(legal),
    }
}

/// Which part of the game's priority puts the `legal` captures before `lesser`.
fn outranked(position: &Position, lesser: Move, legal: Vec<Move>) -> MoveError {
    let best = legal[0];
    let kings_taken = |mv: Move| (mv.captured() & position.kings()).len();
    let is_by_king = |mv: Move| position.kings().contains(mv.from());
    let takes_as_many = lesser.captured().len() == best.captured().len();
    let takes_as_many_kings = kings_taken(lesser) == kings_taken(best);
    match position.variant().description().priority {
        Priority::KingFirst => MoveError::KingMustCapture(legal),
        Priority::GreatestValue if takes_as_many && takes_as_many_kings => {
            MoveError::KingMustCapture(legal)
        }
        Priority::GreatestValue => MoveError::TakeTheMostValue(legal),
        _ if !takes_as_many => MoveError::TakeTheMost {
            count: best.captured().len() as u32,
            moves: legal,
        },
        Priority::MostPiecesThenRank if is_by_king(best) && !is_by_king(lesser) => {
            MoveError::KingMustCapture(legal)
        }
        _ if !takes_as_many_kings => MoveError::TakeTheMostKings(legal),
        _ => MoveError::TakeKingsSoonest(legal),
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
    } else if is_clear
        && hop.position.king_streak(hop.position.turn()) == Some((hop.from, Streaks::LIMIT))
    {
        MoveError::KingMustRest(hop.from)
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
        !self.is_man() && self.position.variant().kings_fly()
    }

    fn is_man_going_back(self) -> bool {
        self.is_man() && (self.to.row() > self.from.row()) == (self.position.turn() == Side::White)
    }

    fn between(self) -> Squares {
        let variant = self.position.variant();
        if !self.is_diagonal() && !variant.description().captures_orthogonally {
            return Squares::default();
        }
        let squares = variant.squares().into_iter();
        squares
            .filter(|square| square.lies_between(self.from, self.to))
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
