//! The draw rules that count moves. A game's description says which of them it has.
//!
//! A count starts after the move that brought its condition about, and a "move" is one by each side.

use serde::{Deserialize, Serialize};

use super::{Board, Endings, Move, Rules};

/// The rule that drew a game. `moves` is its limit, for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawRule {
    /// The same position, with the same side to move, for a third time.
    Repetition,
    /// No capture and no man's move.
    NoProgress {
        /// From 15, as in Russian draughts, to 40, as in English.
        moves: u8,
    },
    /// International and Frisian: a lone king has held out against a few pieces that include a king.
    LoneKing {
        /// 16 against three pieces and 5 against fewer. In Frisian, 7 against two kings and 2 against one.
        moves: u8,
    },
    /// Russian, Brazilian, pool and Spanish: a lone king has held out against three kings or more.
    ThreeKings {
        /// 15. In Spanish draughts 12, from when one of the three stands on the long diagonal.
        moves: u8,
    },
    /// Russian, Brazilian and pool: both sides have kings, and nothing was captured or, with over three pieces, crowned.
    SameBalance {
        /// 5 with two or three pieces on the board, 30 with four or five, 60 with six or seven.
        moves: u8,
    },
    /// Russian, Brazilian and pool: a lone king has held the long diagonal against three pieces that include a king.
    LongDiagonal {
        /// Always 5.
        moves: u8,
    },
}

/// From a1 to h8.
const LONG_DIAGONAL: u64 = 0x2082_0820_8208;

/// How many plies each rule has counted. A position with no past has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DrawCounts {
    without_progress: u8,
    same_balance: u8,
    /// Crowning a man or taking a piece does not restart this while the same rule still applies.
    lone_king: u8,
    long_diagonal: u8,
}

impl DrawCounts {
    #[inline(always)]
    pub(crate) fn after<R: Rules>(self, before: &Board, mv: Move, after: &Board) -> DrawCounts {
        let count = |plies: u8, goes_on: bool| if goes_on { plies.saturating_add(1) } else { 0 };
        let same_balance = !mv.is_capture() && !mv.crowns();
        let by_king = before.kings >> mv.from().bit() & 1 != 0;
        let same_ending = same_balance || lone_king_rule::<R>(before) == lone_king_rule::<R>(after);
        let holds = holds_long_diagonal::<R>(before) && holds_long_diagonal::<R>(after)
            || same_balance && self.is_forced_ending::<R>(before);
        // Article 7.2.8 gives a lone king its five moves whether or not the man against it is crowned.
        let same_count =
            same_balance || !mv.is_capture() && same_balance_limit::<R>(before) == Some(5);
        DrawCounts {
            without_progress: count(self.without_progress, by_king && same_balance),
            same_balance: count(self.same_balance, same_count),
            lone_king: count(self.lone_king, same_ending),
            long_diagonal: count(self.long_diagonal, holds),
        }
    }

    /// The rule whose count has run out. The caller checks first that the game is not won.
    #[inline(always)]
    pub(crate) fn rule<R: Rules>(&self, board: &Board) -> Option<DrawRule> {
        if board.kings == 0 {
            return None;
        }
        let (rule, plies_left) = self.nearest::<R>(board);
        (plies_left == 0).then_some(rule)
    }

    /// The plies until a count runs out, if none restarts. It is 255 while no rule is counting.
    #[inline(always)]
    pub(crate) fn plies_left<R: Rules>(&self, board: &Board) -> u32 {
        self.nearest::<R>(board).1.into()
    }

    /// The plies since a capture or a man's move: no position before that can come again.
    #[inline(always)]
    pub(crate) fn reversible_plies(&self) -> usize {
        self.without_progress.into()
    }

    /// Of rules that run out together, the one that says most about the position is named.
    #[inline(always)]
    fn nearest<R: Rules>(&self, board: &Board) -> (DrawRule, u8) {
        let mut nearest = match const { R::VARIANT.description().no_progress } {
            Some(moves) => (
                DrawRule::NoProgress { moves },
                (2 * moves).saturating_sub(self.without_progress),
            ),
            None => (DrawRule::Repetition, u8::MAX),
        };
        let mut consider = |rule, moves: u8, counted| {
            let left = (2 * moves).saturating_sub(counted);
            if left <= nearest.1 {
                nearest = (rule, left);
            }
        };
        if let Some(moves) = same_balance_limit::<R>(board) {
            consider(DrawRule::SameBalance { moves }, moves, self.same_balance);
        }
        if let Some(rule @ (DrawRule::LoneKing { moves } | DrawRule::ThreeKings { moves })) =
            lone_king_rule::<R>(board)
        {
            consider(rule, moves, self.lone_king);
        }
        if holds_long_diagonal::<R>(board) {
            consider(DrawRule::LongDiagonal { moves: 5 }, 5, self.long_diagonal);
        }
        if self.is_forced_ending::<R>(board) {
            consider(DrawRule::ThreeKings { moves: 12 }, 12, self.long_diagonal);
        }
        nearest
    }

    /// The Portuguese "forçada": three kings against one, once one of the three has stood on the long
    /// diagonal.
    #[inline(always)]
    fn is_forced_ending<R: Rules>(&self, board: &Board) -> bool {
        endings::<R>() == Endings::Fpd
            && lone_king(board).is_some_and(|(_, attackers)| {
                attackers.count_ones() == 3
                    && attackers & !board.kings == 0
                    && (self.long_diagonal > 0 || attackers & LONG_DIAGONAL != 0)
            })
    }
}

#[inline(always)]
fn endings<R: Rules>() -> Endings {
    const { R::VARIANT.description().endings }
}

#[inline(always)]
fn both_have_kings(board: &Board) -> bool {
    board.white & board.kings != 0 && board.black & board.kings != 0
}

/// A lone king, and the pieces against it, if they include a king.
#[inline(always)]
fn lone_king(board: &Board) -> Option<(u64, u64)> {
    if !both_have_kings(board) {
        None
    } else if board.white.is_power_of_two() {
        Some((board.white, board.black))
    } else {
        board
            .black
            .is_power_of_two()
            .then_some((board.black, board.white))
    }
}

#[inline(always)]
fn lone_king_rule<R: Rules>(board: &Board) -> Option<DrawRule> {
    let (_, attackers) = lone_king(board)?;
    match (
        endings::<R>(),
        attackers.count_ones(),
        (attackers & board.kings).count_ones(),
    ) {
        (Endings::Fmjd, 1 | 2, _) => Some(DrawRule::LoneKing { moves: 5 }),
        (Endings::Fmjd, 3, _) => Some(DrawRule::LoneKing { moves: 16 }),
        (Endings::Fmjd64, _, 3..) => Some(DrawRule::ThreeKings { moves: 15 }),
        (Endings::KingsOnly, 1, 1) => Some(DrawRule::LoneKing { moves: 2 }),
        (Endings::KingsOnly, 2, 2) => Some(DrawRule::LoneKing { moves: 7 }),
        _ => None,
    }
}

#[inline(always)]
fn same_balance_limit<R: Rules>(board: &Board) -> Option<u8> {
    if endings::<R>() != Endings::Fmjd64 || !both_have_kings(board) {
        return None;
    }
    match (board.white | board.black).count_ones() {
        2 | 3 => Some(5),
        4 | 5 => Some(30),
        6 | 7 => Some(60),
        _ => None,
    }
}

#[inline(always)]
fn holds_long_diagonal<R: Rules>(board: &Board) -> bool {
    endings::<R>() == Endings::Fmjd64
        && lone_king(board).is_some_and(|(king, attackers)| {
            king & LONG_DIAGONAL != 0 && attackers.count_ones() == 3
        })
}
