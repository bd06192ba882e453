//! A start position with the moves played from it, and how the rules judge its end.

use serde::{Deserialize, Serialize};

use super::{DrawCounts, DrawRule, Move, Position, Side, Variant, with_rules};

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// One side cannot move. It has lost, or in a giveaway game won.
    Win {
        /// Who won.
        winner: Side,
        /// Who cannot move, and why.
        by: WinBy,
    },
    /// A draw rule applies.
    Draw(DrawRule),
}

/// Who cannot move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WinBy {
    /// Every piece of the loser's was captured.
    NoPieces,
    /// Every piece of the loser's is blocked.
    NoMoves,
    /// In a giveaway game, every piece of the winner's was captured.
    AllGiven,
    /// In a giveaway game, every piece of the winner's is blocked.
    Blocked,
}

/// A move that is not legal where it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal in this position")]
pub struct IllegalMove;

/// A start position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    moves: Vec<Move>,
    positions: Vec<Position>,
    /// Those of the last position.
    counts: DrawCounts,
    first_number: u16,
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Line {
        Line {
            moves: Vec::new(),
            positions: vec![start],
            counts: DrawCounts::default(),
            first_number: 1,
        }
    }

    /// The same line with another [`first_number`](Line::first_number). 0 counts as 1.
    #[must_use]
    pub fn numbered_from(self, first_number: u16) -> Line {
        Line {
            first_number: first_number.max(1),
            ..self
        }
    }

    /// The number of its first move. It is 1 unless the line is taken from the middle of a game.
    pub fn first_number(&self) -> u16 {
        self.first_number
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The game that is being played.
    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    /// The moves of both sides, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The number of plies.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether no move has been played.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Plays a legal move, even past a draw: recorded games often go on where nobody claimed one.
    pub fn push(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.position().move_list().contains(&mv) {
            return Err(IllegalMove);
        }
        self.play(mv);
        Ok(())
    }

    /// Keeps the first `plies` moves and takes back the rest.
    pub fn truncate(&mut self, plies: usize) {
        if plies < self.len() {
            let empty = Line::new(self.start()).numbered_from(self.first_number);
            let whole = std::mem::replace(self, empty);
            whole.moves[..plies].iter().for_each(|&mv| self.play(mv));
        }
    }

    /// How the rules end the game in the last position, if they do. A win comes before any draw.
    pub fn verdict(&self) -> Option<Verdict> {
        let position = self.position();
        let win = |stuck: Side, as_loser, as_winner| {
            let (winner, by) = if self.variant().is_giveaway() {
                (stuck, as_winner)
            } else {
                (!stuck, as_loser)
            };
            Some(Verdict::Win { winner, by })
        };
        if let Some(stuck) = Side::BOTH
            .into_iter()
            .find(|&side| position.pieces(side).is_empty())
        {
            return win(stuck, WinBy::NoPieces, WinBy::AllGiven);
        }
        if position.move_list().is_empty() {
            return win(position.turn(), WinBy::NoMoves, WinBy::Blocked);
        }
        let recent = self
            .positions
            .iter()
            .rev()
            .take(self.counts.reversible_plies() + 1);
        if recent.filter(|&&earlier| earlier == position).count() >= 3 {
            return Some(Verdict::Draw(DrawRule::Repetition));
        }
        with_rules!(self.variant(), R => self.counts.rule::<R>(&position.board()))
            .map(Verdict::Draw)
    }

    pub(crate) fn draw_counts(&self) -> DrawCounts {
        self.counts
    }

    /// Plays a move that the caller took from the position's own list.
    pub(crate) fn play(&mut self, mv: Move) {
        let before = self.position();
        let after = before.play(mv);
        self.counts = with_rules!(self.variant(), R => self.counts.after::<R>(&before.board(), mv, &after.board()));
        self.moves.push(mv);
        self.positions.push(after);
    }
}
