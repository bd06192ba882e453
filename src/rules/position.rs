//! A position that could stand on the board of its variant.

use super::{
    Board, Move, MoveList, Piece, Rank, Rules, Side, Square, Squares, Streaks, Variant,
    capture::{self, Routes},
    with_rules,
};

/// The pieces, the side to move and the variant.
///
/// ```
/// use damka::rules::{Piece, Position, Rank, Side, Square, Variant};
///
/// let variant = Variant::International;
/// let on = |number, side| {
///     let square = Square::from_number(variant, number).unwrap();
///     (square, Piece { side, rank: Rank::Man })
/// };
/// let position = Position::new(variant, Side::White, [on(28, Side::White), on(23, Side::Black)])?;
///
/// let [capture] = position.legal_moves()[..] else { panic!("capturing is compulsory") };
/// assert_eq!(capture.to().number(variant), 19);
/// assert!(position.play(capture).pieces(Side::Black).is_empty());
/// # Ok::<(), damka::rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    board: Board,
}

/// Why some pieces do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The square belongs to the larger board.
    #[error("a piece is off the board")]
    OffBoard(Square),
    /// Two pieces stand on this square.
    #[error("two pieces share a square")]
    SharedSquare(Square),
    /// A man stands where it would have been crowned.
    #[error("a man stands on the row that crowns it")]
    Uncrowned(Square),
    /// This side has more pieces than it starts with.
    #[error("{0:?} has more pieces than a game starts with")]
    TooManyPieces(Side),
    /// There is no piece at all.
    #[error("the board is empty")]
    Empty,
}

impl Variant {
    /// The position that a game opens with.
    pub fn start(self) -> Position {
        let middle = self.size() / 2;
        let (white, black) = (self.rows(middle + 1, self.size()), self.rows(0, middle - 1));
        let board = Board::new(white, black, 0, self.first_mover());
        Position::from_board(self, board)
    }
}

impl Position {
    /// Sets up a position. One side may have no pieces, as at the end of a game.
    pub fn new(
        variant: Variant,
        turn: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Position, PositionError> {
        let mut board = Board::new(0, 0, 0, turn);
        for (square, Piece { side, rank }) in pieces {
            let bit = 1 << square.bit();
            if !variant.squares().contains(square) {
                return Err(PositionError::OffBoard(square));
            }
            if (board.white | board.black) & bit != 0 {
                return Err(PositionError::SharedSquare(square));
            }
            if rank == Rank::King {
                board.kings |= bit;
            } else if variant.crowning_row(side).contains(square) {
                return Err(PositionError::Uncrowned(square));
            }
            match side {
                Side::White => board.white |= bit,
                Side::Black => board.black |= bit,
            }
        }
        let position = Position { variant, board };
        match Side::BOTH
            .into_iter()
            .find(|&side| position.pieces(side).len() > variant.men())
        {
            Some(side) => Err(PositionError::TooManyPieces(side)),
            None if board.white | board.black == 0 => Err(PositionError::Empty),
            None => Ok(position),
        }
    }

    /// The game that is being played.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.board.turn
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH
            .into_iter()
            .find(|&side| self.pieces(side).contains(square))?;
        let rank = if self.kings().contains(square) {
            Rank::King
        } else {
            Rank::Man
        };
        Some(Piece { side, rank })
    }

    /// The men and kings of one side.
    pub fn pieces(&self, side: Side) -> Squares {
        Squares::from_bits(self.board.pieces(side))
    }

    /// The kings of both sides.
    pub const fn kings(&self) -> Squares {
        Squares::from_bits(self.board.kings)
    }

    /// The legal moves, in the order of the squares on which they start and end.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.move_list().to_vec();
        moves.sort_unstable_by_key(|mv| (mv.from(), mv.to(), mv.captured().bits(), mv.crowns()));
        moves
    }

    /// The position after `mv`, which must be one of [`legal_moves`](Self::legal_moves).
    /// [`Line::push`](super::Line::push) checks that.
    #[must_use]
    pub fn play(&self, mv: Move) -> Position {
        let board = with_rules!(self.variant, R => self.board.play::<R>(mv));
        Position::from_board(self.variant, board)
    }

    /// The men and kings of both sides.
    #[cfg_attr(not(feature = "bot"), allow(dead_code))]
    pub(crate) fn piece_count(&self) -> usize {
        (self.pieces(Side::White) | self.pieces(Side::Black)).len()
    }

    /// The same pieces with the other side to move.
    pub(crate) fn passed(&self) -> Position {
        Position::from_board(self.variant, self.board.passed())
    }

    /// The legal moves in the generator's order, without allocating.
    pub(crate) fn move_list(&self) -> MoveList {
        let mut list = MoveList::new();
        with_rules!(self.variant, R => generate::<<R as Rules>::Moves>(&self.board, &mut list));
        list
    }

    /// The whole series of captures that are refused only because the game puts another first.
    pub(crate) fn lesser_captures(&self) -> Vec<Move> {
        let (legal, mut all) = (self.move_list(), MoveList::new());
        with_rules!(self.variant, R => captures::<<R as Rules>::Moves>(&self.board, Routes::Unranked, &mut all));
        (all.iter().copied())
            .filter(|mv| !legal.contains(mv))
            .collect()
    }

    /// The king of `side` that made its last plain moves, and how many it has made running. It is
    /// `None` unless the game limits them, as Frisian draughts does while the side has men.
    pub fn king_streak(&self, side: Side) -> Option<(Square, u8)> {
        self.board.streaks.of(side)
    }

    /// The same position with this [`king_streak`](Self::king_streak), if it could have one.
    pub(crate) fn with_king_streak(
        mut self,
        side: Side,
        king: Square,
        moves: u8,
    ) -> Option<Position> {
        let is_possible = self.variant.description().limits_king_moves
            && (1..=Streaks::LIMIT).contains(&moves)
            && (self.pieces(side) & self.kings()).contains(king)
            && self.board.pieces(side) & !self.board.kings != 0;
        self.board.streaks = self.board.streaks.with(side, king, moves);
        is_possible.then_some(self)
    }

    #[inline(always)]
    pub(crate) const fn board(&self) -> Board {
        self.board
    }

    #[inline(always)]
    pub(crate) const fn from_board(variant: Variant, board: Board) -> Position {
        Position { variant, board }
    }
}

/// Out of line, so that a caller which serves every game holds no copy of each one's generator.
#[inline(never)]
fn captures<R: Rules>(board: &Board, routes: Routes, list: &mut MoveList) {
    capture::list::<R>(board, routes, list);
}

#[inline(never)]
fn generate<R: Rules>(board: &Board, list: &mut MoveList) {
    captures::<R>(board, Routes::Merged, list);
    if list.is_empty() {
        board.add_quiet_moves::<R>(list);
    }
}
