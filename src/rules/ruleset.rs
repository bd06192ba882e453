//! Each variant as a type with constants, so that the hot loops are compiled for one game at a time.

use super::{Priority, Side, Variant};

/// A variant as a type. The constants are those of its [`Description`](super::Description).
pub(crate) trait Rules: Copy + Send + Sync + 'static {
    /// The game with the same legal moves, whose copy of the generator this one shares.
    type Moves: Rules;

    const VARIANT: Variant;
    const SQUARES: u64 = Self::VARIANT.squares().bits();
    /// By [`Side::index`].
    const CROWNING_ROW: [u64; 2] = [
        Self::VARIANT.crowning_row(Side::White).bits(),
        Self::VARIANT.crowning_row(Side::Black).bits(),
    ];
    const MEN_CAPTURE_BACK: bool = Self::VARIANT.description().men_capture_back;
    const MEN_TAKE_KINGS: bool = Self::VARIANT.description().men_take_kings;
    const KINGS_FLY: bool = Self::VARIANT.description().kings_fly;
    const ORTHOGONAL: bool = Self::VARIANT.description().captures_orthogonally;
    const CROWNS_MID_CAPTURE: bool = Self::VARIANT.description().crowns_mid_capture;
    const PRIORITY: Priority = Self::VARIANT.description().priority;
    const LIMITS_KING_MOVES: bool = Self::VARIANT.description().limits_king_moves;
    const GIVEAWAY: bool = Self::VARIANT.description().is_giveaway;
}

macro_rules! rules {
    ($($name:ident moves as $moves:ident,)*) => {$(
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name;

        impl Rules for $name {
            type Moves = $moves;
            const VARIANT: Variant = Variant::$name;
        }
    )*};
}

rules! {
    Russian moves as Russian,
    English moves as English,
    International moves as International,
    Brazilian moves as Brazilian,
    Pool moves as Pool,
    Italian moves as Italian,
    Spanish moves as Spanish,
    Czech moves as Czech,
    Giveaway moves as Russian,
    Antidraughts moves as International,
    Frisian moves as Frisian,
}

/// `with_rules!(variant, R => expression)` evaluates the expression with `R` as the variant's [`Rules`].
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        $crate::rules::with_rules!(
            $variant, $rules => $body;
            Russian English International Brazilian Pool Italian Spanish Czech Giveaway Antidraughts
            Frisian
        )
    };
    ($variant:expr, $rules:ident => $body:expr; $($name:ident)*) => {
        match $variant {
            $($crate::rules::Variant::$name => {
                type $rules = $crate::rules::$name;
                $body
            })*
        }
    };
}
pub(crate) use with_rules;
