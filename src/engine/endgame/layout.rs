//! Where a position stands in its table.
//!
//! A table is a grid: the side to move, by White's placement, by Black's. A placement is the rank of
//! a side's men among all such sets of squares, by the rank of its kings. Pieces may collide, which
//! wastes a sixth of the entries, but a move then changes only the mover's coordinate.

use super::material::{MAX_SIDE_PIECES, Material, SideMaterial};
use crate::rules::{Board, Rules, Side, Variant};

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
}

/// One side's coordinate.
struct Axis {
    pieces: SideMaterial,
    king_sets: usize,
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
            let len = rankings.men[side.index()].count(pieces.men()) * king_sets;
            Axis {
                pieces,
                king_sets,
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
    pub(super) fn offset(&self, side: Side, placement: Placement) -> usize {
        let axis = &self.axes[side.index()];
        let men = self.rankings.men[side.index()].rank(placement.men);
        (men * axis.king_sets + self.rankings.kings.rank(placement.kings)) * axis.stride
    }

    #[inline]
    pub(super) fn index(&self, board: &Board) -> usize {
        let placement = |pieces: u64| Placement {
            men: pieces & !board.kings,
            kings: pieces & board.kings,
        };
        board.turn.index() * self.half()
            + self.offset(Side::White, placement(board.white))
            + self.offset(Side::Black, placement(board.black))
    }

    /// All of a side's placements, in the order of their offsets.
    pub(super) fn placements(&self, side: Side) -> Vec<Placement> {
        let pieces = self.axes[side.index()].pieces;
        let kings = subsets(self.rankings.kings.squares, pieces.kings());
        subsets(self.rankings.men[side.index()].squares, pieces.men())
            .into_iter()
            .flat_map(|men| kings.iter().map(move |&kings| Placement { men, kings }))
            .collect()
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
    let board = Board::new(
        white.men | white.kings,
        black.men | black.kings,
        white.kings | black.kings,
        turn,
    );
    (white.men & white.kings | black.men & black.kings | board.white & board.black == 0)
        .then_some(board)
}

/// The same position seen from the other side of the board, with the colours swapped.
#[inline]
pub(super) fn turned<R: Rules>(board: &Board) -> Board {
    let turn = |set: u64| set.reverse_bits() >> R::SQUARES.leading_zeros();
    Board::new(
        turn(board.black),
        turn(board.white),
        turn(board.kings),
        !board.turn,
    )
}
