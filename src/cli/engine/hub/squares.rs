//! Positions and moves as Hub writes them.
//!
//! The protocol defines only the 10×10 board, where both conventions here agree.

use anyhow::{Context, bail};

use crate::rules::{Move, Piece, Position, Rank, Side, Square, Variant};

/// How 8×8 games are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(in crate::cli::engine) enum Numbering {
    /// As pydraughts sends them. Where squares have letters, moves count them from a1. Where Black
    /// moves first, a position is turned round with the colours swapped.
    Pydraughts,
    /// The variant's own numbers, in positions and moves alike. Where squares have letters, 1 is b8.
    Standard,
}

fn letter(piece: Option<Piece>) -> char {
    match piece.map(|piece| (piece.side, piece.rank)) {
        None => 'e',
        Some((Side::White, Rank::Man)) => 'w',
        Some((Side::White, Rank::King)) => 'W',
        Some((Side::Black, Rank::Man)) => 'b',
        Some((Side::Black, Rank::King)) => 'B',
    }
}

fn by_number(variant: Variant) -> Vec<Square> {
    let mut squares: Vec<Square> = variant.squares().into_iter().collect();
    squares.sort_by_key(|square| square.number(variant));
    squares
}

/// In the standard numbering.
pub(in crate::cli::engine) fn write_position(position: &Position) -> String {
    let turn = if position.turn() == Side::White {
        'W'
    } else {
        'B'
    };
    let squares = by_number(position.variant()).into_iter();
    let letters = squares.map(|square| letter(position.piece_at(square)));
    std::iter::once(turn).chain(letters).collect()
}

impl Numbering {
    pub fn read_position(self, variant: Variant, text: &str) -> anyhow::Result<Position> {
        let mut squares = by_number(variant);
        let length = text.chars().count();
        if length != squares.len() + 1 {
            bail!("a position has 51 letters on 10x10 and 33 on 8x8, not {length}");
        }
        let mut white = Side::White;
        if self == Self::Pydraughts && variant.first_mover() == Side::Black {
            squares.reverse();
            white = Side::Black;
        }
        let mut letters = text.chars();
        let turn = match letters.next() {
            Some('W') => white,
            Some('B') => !white,
            _ => bail!("a position starts with W or B, the side to move"),
        };
        let mut pieces = Vec::new();
        for (square, letter) in squares.into_iter().zip(letters) {
            let (side, rank) = match letter {
                'e' => continue,
                'w' => (white, Rank::Man),
                'W' => (white, Rank::King),
                'b' => (!white, Rank::Man),
                'B' => (!white, Rank::King),
                _ => bail!("a square is one of w, b, W, B and e, not {letter}"),
            };
            pieces.push((square, Piece { side, rank }));
        }
        Ok(Position::new(variant, turn, pieces)?)
    }

    /// The start, the end, and then the captured squares: `32-28`, `28x19x23`.
    pub fn write_move(self, variant: Variant, mv: Move) -> String {
        let numbers: Vec<_> = self
            .numbers(variant, mv)
            .iter()
            .map(u8::to_string)
            .collect();
        numbers.join(if mv.is_capture() { "x" } else { "-" })
    }

    pub fn read_move(self, position: &Position, text: &str) -> anyhow::Result<Move> {
        let numbers = text.split(['-', 'x']).map(|number| number.parse().ok());
        let mut numbers = (numbers.collect::<Option<Vec<u8>>>())
            .filter(|numbers| numbers.len() >= 2)
            .with_context(|| format!("{text} is not a move"))?;
        numbers[2..].sort_unstable();
        let mut moves = position.legal_moves().into_iter();
        moves
            .find(|&mv| self.numbers(position.variant(), mv) == numbers)
            .with_context(|| format!("{text} is not a legal move"))
    }

    fn numbers(self, variant: Variant, mv: Move) -> Vec<u8> {
        let number = |square: Square| match self {
            Self::Pydraughts if variant.has_letters() => {
                (7 - square.row()) * 4 + square.file() / 2 + 1
            }
            _ => square.number(variant),
        };
        let squares = [mv.from(), mv.to()].into_iter().chain(mv.captured());
        let mut numbers: Vec<u8> = squares.map(number).collect();
        numbers[2..].sort_unstable();
        numbers
    }
}
