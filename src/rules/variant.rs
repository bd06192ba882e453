//! What sets the three games apart: an enum at the surface, and constants for the hot loops.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, Position, Side, Squares};

/// One of the three games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    /// 8×8, with flying kings and a free choice of capture.
    #[default]
    Russian,
    /// 8×8, with short kings and men that capture only forward. Also called checkers.
    English,
    /// 10×10, with flying kings, where the capture that takes the most is compulsory.
    International,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: [Variant; 3] = [Variant::Russian, Variant::English, Variant::International];

    /// The lowercase English name, as [`FromStr`] reads it.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Russian => "russian",
            Variant::English => "english",
            Variant::International => "international",
        }
    }

    /// The number of rows, and of files.
    pub const fn size(self) -> u8 {
        match self {
            Variant::Russian | Variant::English => 8,
            Variant::International => 10,
        }
    }

    /// The men that each side starts with.
    pub const fn men(self) -> usize {
        match self {
            Variant::Russian | Variant::English => 12,
            Variant::International => 20,
        }
    }

    /// The side that opens the game.
    pub const fn first_mover(self) -> Side {
        match self {
            Variant::English => Side::Black,
            Variant::Russian | Variant::International => Side::White,
        }
    }

    /// All the dark squares.
    pub const fn squares(self) -> Squares {
        Squares::from_bits(self.rows(0, self.size()))
    }

    /// The row on which the men of `side` are crowned.
    pub const fn crowning_row(self, side: Side) -> Squares {
        Squares::from_bits(match side {
            Side::White => self.rows(0, 1),
            Side::Black => self.rows(self.size() - 1, self.size()),
        })
    }

    /// The position that a game opens with.
    pub fn start(self) -> Position {
        let middle = self.size() / 2;
        let board = Board {
            white: self.rows(middle + 1, self.size()),
            black: self.rows(0, middle - 1),
            kings: 0,
            turn: self.first_mover(),
        };
        Position::from_board(self, board)
    }

    const fn rows(self, first: u8, end: u8) -> u64 {
        let squares = match self {
            Variant::Russian | Variant::English => 0x1e78f3c79e3cf,
            Variant::International => 0x7df3ef9f7cfbe7df,
        };
        squares & !rows_before(first) & rows_before(end)
    }
}

const fn rows_before(row: u8) -> u64 {
    match 1u64.checked_shl(13 * row as u32 / 2) {
        Some(first_bit) => first_bit - 1,
        None => u64::MAX,
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is none of the three games'.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}: choose russian, english or international")]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Variant, UnknownVariant> {
        Variant::ALL
            .into_iter()
            .find(|variant| variant.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownVariant(name.to_owned()))
    }
}

/// A variant as a type, so that code written once is compiled for each game.
pub(crate) trait Rules: Copy + Send + Sync + 'static {
    const VARIANT: Variant;
    const SQUARES: u64 = Self::VARIANT.squares().bits();
    /// By [`Side::index`].
    const CROWNING_ROW: [u64; 2] = [
        Self::VARIANT.crowning_row(Side::White).bits(),
        Self::VARIANT.crowning_row(Side::Black).bits(),
    ];
    const MEN_CAPTURE_BACK: bool;
    const KINGS_FLY: bool;
    const MUST_TAKE_MOST: bool;
    const CROWNS_MID_CAPTURE: bool;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Russian;

impl Rules for Russian {
    const VARIANT: Variant = Variant::Russian;
    const MEN_CAPTURE_BACK: bool = true;
    const KINGS_FLY: bool = true;
    const MUST_TAKE_MOST: bool = false;
    const CROWNS_MID_CAPTURE: bool = true;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct English;

impl Rules for English {
    const VARIANT: Variant = Variant::English;
    const MEN_CAPTURE_BACK: bool = false;
    const KINGS_FLY: bool = false;
    const MUST_TAKE_MOST: bool = false;
    const CROWNS_MID_CAPTURE: bool = false;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct International;

impl Rules for International {
    const VARIANT: Variant = Variant::International;
    const MEN_CAPTURE_BACK: bool = true;
    const KINGS_FLY: bool = true;
    const MUST_TAKE_MOST: bool = true;
    const CROWNS_MID_CAPTURE: bool = false;
}

/// International draughts without the duty to take the most, to explain a refusal.
#[derive(Clone, Copy, Debug)]
pub(super) struct FreeChoice;

impl Rules for FreeChoice {
    const VARIANT: Variant = International::VARIANT;
    const MEN_CAPTURE_BACK: bool = International::MEN_CAPTURE_BACK;
    const KINGS_FLY: bool = International::KINGS_FLY;
    const MUST_TAKE_MOST: bool = false;
    const CROWNS_MID_CAPTURE: bool = International::CROWNS_MID_CAPTURE;
}

/// `with_rules!(variant, R => expression)` evaluates the expression with `R` as the variant's [`Rules`].
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        match $variant {
            $crate::rules::Variant::Russian => {
                type $rules = $crate::rules::Russian;
                $body
            }
            $crate::rules::Variant::English => {
                type $rules = $crate::rules::English;
                $body
            }
            $crate::rules::Variant::International => {
                type $rules = $crate::rules::International;
                $body
            }
        }
    };
}
pub(crate) use with_rules;
