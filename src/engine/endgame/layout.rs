//! Where a position stands in its table.
//!
//! A table is a grid: the side to move, by White's placement, by Black's. A placement is the rank of
//! a side's men among all such sets of squares, by the rank of its kings. Pieces may collide, which
//! wastes a sixth of the entries, but a move then changes only the mover's coordinate.
//!
//! Where a king's plain moves are limited, a side that has both men and kings has a placement for each
//! streak too: none, or any count by any of its kings.

use super::material::{MAX_SIDE_PIECES, Material, SideMaterial};
use crate::rules::{Board, Rules, Side, Square, Squares, Streaks, Variant};

/// The squares open to one kind of piece, and the colexicographic ranks of their subsets.
struct Ranking {
    squares: u64,
    /// What the n-th lowest piece adds to the rank, by its bit.
    terms: [[u32; 64]; MAX_SIDE_PIECES],
}

const fn binomial(n: u32, k: u32) -> u32 {
    if k == 0 {
        1
    } else if n < k {
        0
    } else {
        binomial(n - 1, k - 1) * n / k
    }
}

impl Ranking {
    const fn new(squares: u64) -> Self {
        let mut terms = [[0; 64]; MAX_SIDE_PIECES];
        let mut cell = 0;
        while cell < 64 * MAX_SIDE_PIECES {
            let (nth, bit) = (cell / 64, cell % 64);
            let below = (squares & ((1 << bit) - 1)).count_ones();
            terms[nth][bit] = binomial(below, nth as u32 + 1);
            cell += 1;
        }
        Self { squares, terms }
    }

    #[inline]
    fn rank(&self, mut set: u64) -> usize {
        let mut rank = 0;
        for terms in &self.terms {
            if set == 0 {
                break;
            }
            rank += terms[set.trailing_zeros() as usize];
            set &= set - 1;
        }
        rank as usize
    }

    fn count(&self, pieces: u32) -> usize {
        binomial(self.squares.count_ones(), pieces) as usize
    }
}

/// Every set of `pieces` of `squares`, in the order of their ranks.
fn subsets(squares: u64, pieces: u32) -> Vec<u64> {
    if pieces == 0 {
        return vec![0];
    }
    (0..64)
        .map(|bit| 1 << bit)
        .filter(|highest| squares & highest != 0)
        .flat_map(|highest| {
            let rest = subsets(squares & (highest - 1), pieces - 1);
            rest.into_iter().map(move |rest| rest | highest)
        })
        .collect()
}

struct Rankings {
    /// By [`Side::index`]. A man never stands on the row that crowns it.
    men: [Ranking; 2],
    kings: Ranking,
}

impl Rankings {
    const fn new(squares: u64, size: u32) -> Self {
        let row = (1 << (size / 2)) - 1;
        let last_row = row << (64 - squares.leading_zeros() - size / 2);
        Self {
            men: [
                Ranking::new(squares & !row),
                Ranking::new(squares & !last_row),
            ],
            kings: Ranking::new(squares),
        }
    }
}

static SMALL_BOARD: Rankings = Rankings::new(crate::rules::Russian::SQUARES, 8);
static LARGE_BOARD: Rankings = Rankings::new(crate::rules::International::SQUARES, 10);

/// One side's men and kings.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) men: u64,
    pub(super) kings: u64,
    /// As [`Streaks::of`] gives it.
    pub(super) streak: Option<(Square, u8)>,
}

impl Placement {
    #[inline]
    fn of(board: &Board, side: Side) -> Self {
        Self {
            men: board.pieces(side) & !board.kings,
            kings: board.pieces(side) & board.kings,
            streak: board.streaks.of(side),
        }
    }

    /// The same pieces, seen from the other end of the board.
    #[inline]
    pub(super) fn turned<R: Rules>(self) -> Self {
        let turn = |set: u64| set.reverse_bits() >> R::SQUARES.leading_zeros();
        let opposite = |king: Square| Square::from_bit(R::SQUARES.ilog2() as u8 - king.bit());
        let streak = self.streak.filter(|_| R::LIMITS_KING_MOVES);
        Self {
            men: turn(self.men),
            kings: turn(self.kings),
            streak: streak.map(|(king, moves)| (opposite(king), moves)),
        }
    }
}

/// No streak, and then each that one of `kings` can have, in the order of a table.
#[inline]
pub(super) fn streaks(kings: u64) -> impl Iterator<Item = Option<(Square, u8)>> {
    let counts = |king| (1..=Streaks::LIMIT).map(move |moves| Some((king, moves)));
    std::iter::once(None).chain(Squares::from_bits(kings).into_iter().flat_map(counts))
}

/// One side's coordinate.
struct Axis {
    pieces: SideMaterial,
    king_sets: usize,
    /// 1 where there is no streak to tell apart.
    streaks: usize,
    len: usize,
    stride: usize,
}

pub(super) struct Layout {
    rankings: &'static Rankings,
    axes: [Axis; 2],
}

impl Layout {
    pub(super) fn new(variant: Variant, material: Material) -> Self {
        let rankings = match variant.size() {
            8 => &SMALL_BOARD,
            _ => &LARGE_BOARD,
        };
        let axis = |pieces: SideMaterial, side: Side, stride| {
            let king_sets = rankings.kings.count(pieces.kings());
            let is_limited = variant.description().limits_king_moves && pieces.men() > 0;
            let streaks =
                1 + usize::from(is_limited) * usize::from(Streaks::LIMIT) * pieces.kings() as usize;
            let len = rankings.men[side.index()].count(pieces.men()) * king_sets * streaks;
            Axis {
                pieces,
                king_sets,
                streaks,
                len,
                stride,
            }
        };
        let black = axis(material.black, Side::Black, 1);
        let white = axis(material.white, Side::White, black.len);
        Self {
            rankings,
            axes: [white, black],
        }
    }

    pub(super) fn entries(&self) -> usize {
        2 * self.half()
    }

    /// The entries with one side to move. White's come first.
    #[inline]
    pub(super) fn half(&self) -> usize {
        self.axes[0].len * self.axes[1].len
    }

    /// What `side` adds to the index by standing so.
    #[inline]
    pub(super) fn offset<R: Rules>(&self, side: Side, placement: Placement) -> usize {
        let axis = &self.axes[side.index()];
        let men = self.rankings.men[side.index()].rank(placement.men);
        let mut rank = men * axis.king_sets + self.rankings.kings.rank(placement.kings);
        if R::LIMITS_KING_MOVES {
            let streak = placement.streak.map_or(0, |(king, moves)| {
                let lower_kings = (placement.kings & ((1 << king.bit()) - 1)).count_ones();
                lower_kings as u8 * Streaks::LIMIT + moves
            });
            rank = rank * axis.streaks + usize::from(streak);
        }
        rank * axis.stride
    }

    #[inline]
    pub(super) fn index<R: Rules>(&self, board: &Board) -> usize {
        let offset = |side| self.offset::<R>(side, Placement::of(board, side));
        board.turn.index() * self.half() + offset(Side::White) + offset(Side::Black)
    }

    /// All of a side's placements, in the order of their offsets.
    pub(super) fn placements(&self, side: Side) -> Vec<Placement> {
        let axis = &self.axes[side.index()];
        let king_sets = subsets(self.rankings.kings.squares, axis.pieces.kings());
        let mut placements = Vec::with_capacity(axis.len);
        for men in subsets(self.rankings.men[side.index()].squares, axis.pieces.men()) {
            for &kings in &king_sets {
                let streaks = streaks(kings).take(axis.streaks);
                placements.extend(streaks.map(|streak| Placement { men, kings, streak }));
            }
        }
        placements
    }

    /// The positions with one side to move, in the order of their indices.
    pub(super) fn boards(&self, turn: Side) -> impl Iterator<Item = Option<Board>> {
        let [whites, blacks] = Side::BOTH.map(|side| self.placements(side));
        let row = blacks.len();
        (0..self.half()).map(move |cell| board(whites[cell / row], blacks[cell % row], turn))
    }
}

/// `None` where pieces collide.
#[inline]
pub(super) fn board(white: Placement, black: Placement, turn: Side) -> Option<Board> {
    let board = joined(white, black, turn);
    (white.men & white.kings | black.men & black.kings | board.white & board.black == 0)
        .then_some(board)
}

#[inline]
fn joined(white: Placement, black: Placement, turn: Side) -> Board {
    let mut board = Board::new(
        white.men | white.kings,
        black.men | black.kings,
        white.kings | black.kings,
        turn,
    );
    for (side, streak) in [(Side::White, white.streak), (Side::Black, black.streak)] {
        if let Some((king, moves)) = streak {
            board.streaks = board.streaks.with(side, king, moves);
        }
    }
    board
}

/// The same position seen from the other side of the board, with the colours swapped.
#[inline]
pub(super) fn turned<R: Rules>(board: &Board) -> Board {
    let turned = |side| Placement::of(board, side).turned::<R>();
    joined(turned(Side::Black), turned(Side::White), !board.turn)
}
