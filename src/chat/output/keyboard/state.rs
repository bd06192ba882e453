//! What a tap on a keyboard comes to.

use serde::{Deserialize, Serialize};

use crate::chat::input::callback_data::Key;
use crate::game::ordered_moves;
use crate::notation::{MoveError, read_move};
use crate::preferences::Keyboard;
use crate::rules::{Move, Position, Square, Variant};

/// How far a player has got in choosing a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::chat) struct MoveKeyboard {
    /// The number of the chosen piece's square.
    picked: Option<u8>,
    /// A page of that piece's moves. On the grid, it means that they are listed instead.
    pub(super) page: Option<usize>,
}

/// What a key came to.
pub(in crate::chat) enum Entry {
    Move(Move),
    Keyboard(MoveKeyboard),
    /// The player asks for another kind of keyboard.
    Switch(Keyboard),
}

impl MoveKeyboard {
    pub(super) fn picked(self, variant: Variant) -> Option<Square> {
        Square::from_number(variant, self.picked?)
    }

    pub(in crate::chat) fn press(self, position: &Position, key: &Key) -> Result<Entry, MoveError> {
        let variant = position.variant();
        let moves = ordered_moves(position);
        let square = |number: u8| Square::from_number(variant, number).ok_or(MoveError::Illegal);
        match *key {
            Key::Move(index) => moves
                .get(index)
                .copied()
                .map(Entry::Move)
                .ok_or(MoveError::Illegal),
            Key::Pick(number) => Self::pick(position, &moves, square(number)?),
            Key::Page(page) => Ok(Entry::Keyboard(Self {
                page: Some(page),
                ..self
            })),
            Key::Arrows => Ok(Entry::Switch(Keyboard::Arrows)),
            Key::List => Ok(Entry::Switch(Keyboard::Moves)),
            Key::Back => Ok(Entry::Keyboard(Self::default())),
            Key::Light(_) => Err(MoveError::NotDiagonal),
            Key::Cell(number) => self.press_cell(position, &moves, square(number)?),
        }
    }

    fn press_cell(
        self,
        position: &Position,
        moves: &[Move],
        cell: Square,
    ) -> Result<Entry, MoveError> {
        let variant = position.variant();
        let picked = self.picked(variant);
        let fits = |mv: &&Move| {
            mv.to() == cell && picked.map_or(mv.from() != cell, |from| from == mv.from())
        };
        match (
            moves.iter().filter(fits).collect::<Vec<_>>().as_slice(),
            picked,
        ) {
            // With one way to reach a square, tapping it is a whole move.
            ([only], _) => Ok(Entry::Move(**only)),
            ([_, _, ..], Some(_)) => Ok(Entry::Keyboard(Self {
                page: Some(0),
                ..self
            })),
            (_, Some(from)) if from == cell => Ok(Entry::Keyboard(Self::default())),
            (_, Some(from)) if position.piece_at(cell).is_none() => read_move(
                position,
                &format!("{}-{}", from.name(variant), cell.name(variant)),
            )
            .map(Entry::Move),
            _ => Self::pick(position, moves, cell),
        }
    }

    fn pick(position: &Position, moves: &[Move], square: Square) -> Result<Entry, MoveError> {
        match position.piece_at(square) {
            _ if moves.iter().any(|mv| mv.from() == square) => Ok(Entry::Keyboard(Self {
                picked: Some(square.number(position.variant())),
                page: None,
            })),
            None => Err(MoveError::NoPiece(square)),
            Some(piece) if piece.side != position.turn() => Err(MoveError::NotYours(square)),
            Some(_) if moves.iter().any(|mv| mv.is_capture()) => {
                Err(MoveError::MustCapture(moves.to_vec()))
            }
            Some(_) => Err(MoveError::Blocked),
        }
    }
}
