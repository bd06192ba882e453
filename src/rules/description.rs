//! What makes each game itself: its board, its captures, its goal, its draws and how it is written.
//!
//! Each game is described by how it differs from its nearest relative. Other code reads these fields,
//! and never asks which game it is playing.

use super::{Side, Variant};

/// All that the rules and the notation know about one game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Description {
    /// Its name in commands, files and the database.
    pub name: &'static str,
    /// Other words that name it in a PDN `Variant` tag, in lowercase.
    pub aliases: &'static [&'static str],
    /// Its PDN `GameType` numbers. The first is the one that is written.
    pub game_types: &'static [&'static str],
    pub relative: Option<Variant>,

    /// The number of rows, and of files.
    pub size: u8,
    /// Whether the dark corner is at each player's right.
    pub is_mirrored: bool,
    pub square_names: SquareNames,
    pub first_mover: Side,
    /// What stands between the squares of a capture.
    pub capture_sign: &'static str,
    /// What a scoresheet gives the winner: 1, or 2 where a draw is 1-1.
    pub points_for_a_win: u8,

    pub men_capture_back: bool,
    pub men_take_kings: bool,
    pub kings_fly: bool,
    /// Whether captures also run along rows and files.
    pub captures_orthogonally: bool,
    /// Whether a man that reaches the last row goes on capturing as a king.
    pub crowns_mid_capture: bool,
    pub priority: Priority,
    /// Whether one king may make only [`Streaks::LIMIT`](super::Streaks::LIMIT) plain moves running.
    pub limits_king_moves: bool,

    /// Whether the player who cannot move wins.
    pub is_giveaway: bool,
    /// The moves with no capture and no man's move that draw the game.
    pub no_progress: Option<u8>,
    pub endings: Endings,
}

/// What players call the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SquareNames {
    /// `a1` to `h8`. Numbers are read too, as [`FromTopLeft`](Self::FromTopLeft).
    Letters,
    /// Numbers that run along the rows from the top left, as White sees the board.
    FromTopLeft,
    /// Numbers that run along the rows from White's bottom right.
    FromBottomRight,
}

/// Which capture must be played when there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Free,
    /// Any capture by a king comes before any by a man.
    KingFirst,
    MostPieces,
    MostPiecesThenKings,
    /// The most pieces; then with a king; then the most kings; then the kings soonest.
    MostPiecesThenRank,
    /// The greatest value, where a king is worth a little under two men; then with a king.
    GreatestValue,
}

/// The rule book whose limits draw an ending with few pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endings {
    Unlimited,
    /// FMJD article 6: a lone king against up to three pieces.
    Fmjd,
    /// FMJD-64 article 7.2: a lone king, the long diagonal, and an unchanged balance.
    Fmjd64,
    /// The Portuguese federation's article 3.2: three kings that hold the long diagonal against one.
    Fpd,
    /// Lidraughts' rules for Frisian draughts: one or two kings against one.
    KingsOnly,
}

const RUSSIAN: Description = Description {
    name: "russian",
    aliases: &["русские"],
    game_types: &["25"],
    relative: None,
    size: 8,
    is_mirrored: false,
    square_names: SquareNames::Letters,
    first_mover: Side::White,
    capture_sign: ":",
    points_for_a_win: 1,
    men_capture_back: true,
    men_take_kings: true,
    kings_fly: true,
    captures_orthogonally: false,
    crowns_mid_capture: true,
    priority: Priority::Free,
    limits_king_moves: false,
    is_giveaway: false,
    no_progress: Some(15),
    endings: Endings::Fmjd64,
};

const ENGLISH: Description = Description {
    name: "english",
    aliases: &["american", "английские", "чекерс"],
    game_types: &["21"],
    square_names: SquareNames::FromTopLeft,
    first_mover: Side::Black,
    capture_sign: "x",
    men_capture_back: false,
    kings_fly: false,
    crowns_mid_capture: false,
    no_progress: Some(40),
    endings: Endings::Unlimited,
    ..RUSSIAN
};

const INTERNATIONAL: Description = Description {
    name: "international",
    aliases: &["polish", "международные", "стоклеточные"],
    game_types: &["20"],
    size: 10,
    square_names: SquareNames::FromTopLeft,
    capture_sign: "x",
    points_for_a_win: 2,
    crowns_mid_capture: false,
    priority: Priority::MostPieces,
    no_progress: Some(25),
    endings: Endings::Fmjd,
    ..RUSSIAN
};

const BRAZILIAN: Description = Description {
    name: "brazilian",
    aliases: &["бразильские"],
    game_types: &["26"],
    relative: Some(Variant::International),
    size: 8,
    square_names: SquareNames::Letters,
    points_for_a_win: 1,
    no_progress: RUSSIAN.no_progress,
    endings: RUSSIAN.endings,
    ..INTERNATIONAL
};

const POOL: Description = Description {
    name: "pool",
    aliases: &["пул"],
    game_types: &["23"],
    relative: Some(Variant::Russian),
    square_names: SquareNames::FromTopLeft,
    first_mover: Side::Black,
    capture_sign: "x",
    crowns_mid_capture: false,
    ..RUSSIAN
};

const ITALIAN: Description = Description {
    name: "italian",
    aliases: &["italiana", "итальянские"],
    game_types: &["22"],
    relative: Some(Variant::English),
    is_mirrored: true,
    first_mover: Side::White,
    men_take_kings: false,
    priority: Priority::MostPiecesThenRank,
    ..ENGLISH
};

const SPANISH: Description = Description {
    name: "spanish",
    aliases: &["portuguese", "испанские", "португальские"],
    game_types: &["24", "28"],
    relative: Some(Variant::Russian),
    is_mirrored: true,
    square_names: SquareNames::FromBottomRight,
    capture_sign: "x",
    men_capture_back: false,
    crowns_mid_capture: false,
    priority: Priority::MostPiecesThenKings,
    no_progress: Some(20),
    endings: Endings::Fpd,
    ..RUSSIAN
};

const CZECH: Description = Description {
    name: "czech",
    aliases: &["česká", "чешские"],
    game_types: &["29"],
    relative: Some(Variant::Russian),
    capture_sign: "x",
    men_capture_back: false,
    crowns_mid_capture: false,
    priority: Priority::KingFirst,
    endings: Endings::Unlimited,
    ..RUSSIAN
};

const GIVEAWAY: Description = Description {
    name: "giveaway",
    aliases: &["poddavki", "поддавки"],
    game_types: &[],
    relative: Some(Variant::Russian),
    is_giveaway: true,
    endings: Endings::Unlimited,
    ..RUSSIAN
};

const ANTIDRAUGHTS: Description = Description {
    name: "antidraughts",
    aliases: &["антишашки"],
    // Lidraughts' own number: the PDN standard has none.
    game_types: &["98"],
    relative: Some(Variant::International),
    is_giveaway: true,
    no_progress: None,
    endings: Endings::Unlimited,
    ..INTERNATIONAL
};

const FRISIAN: Description = Description {
    name: "frisian",
    aliases: &["фризские"],
    game_types: &["40"],
    relative: Some(Variant::International),
    captures_orthogonally: true,
    priority: Priority::GreatestValue,
    limits_king_moves: true,
    no_progress: None,
    endings: Endings::KingsOnly,
    ..INTERNATIONAL
};

impl Variant {
    #[inline(always)]
    pub(crate) const fn description(self) -> &'static Description {
        match self {
            Variant::Russian => &RUSSIAN,
            Variant::English => &ENGLISH,
            Variant::International => &INTERNATIONAL,
            Variant::Brazilian => &BRAZILIAN,
            Variant::Pool => &POOL,
            Variant::Italian => &ITALIAN,
            Variant::Spanish => &SPANISH,
            Variant::Czech => &CZECH,
            Variant::Giveaway => &GIVEAWAY,
            Variant::Antidraughts => &ANTIDRAUGHTS,
            Variant::Frisian => &FRISIAN,
        }
    }

    /// The lowercase English name, as [`FromStr`](std::str::FromStr) reads it.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The game that this one differs least from. Russian, English and International have none.
    pub const fn relative(self) -> Option<Variant> {
        self.description().relative
    }

    /// The game that is meant when a main game's name stands beside a more exact one: American and
    /// pool make pool, and International and giveaway make antidraughts.
    pub(crate) fn narrowed_to(self, exact: Variant) -> Option<Variant> {
        if self == exact {
            Some(exact)
        } else if self.relative().is_some() {
            None
        } else if exact.is_giveaway() {
            (Variant::ALL.into_iter()).find(|one| one.is_giveaway() && one.relative() == Some(self))
        } else {
            (exact.relative()? == self || exact.size() == self.size()).then_some(exact)
        }
    }

    /// The number of rows, and of files.
    #[inline]
    pub const fn size(self) -> u8 {
        self.description().size
    }

    /// The men that each side starts with.
    #[inline]
    pub const fn men(self) -> usize {
        let in_a_row = self.size() as usize / 2;
        in_a_row * (in_a_row - 1)
    }

    /// The side that opens the game.
    pub const fn first_mover(self) -> Side {
        self.description().first_mover
    }

    /// Whether the dark corner is at each player's right. See [`Square::column`](super::Square::column).
    pub const fn is_mirrored(self) -> bool {
        self.description().is_mirrored
    }

    /// Whether squares go by a letter and a digit, as `c3`, and not by number.
    pub const fn has_letters(self) -> bool {
        matches!(self.description().square_names, SquareNames::Letters)
    }

    /// Whether a king moves any distance along a diagonal.
    #[inline]
    pub const fn kings_fly(self) -> bool {
        self.description().kings_fly
    }

    /// Whether the player who has no piece or no move wins.
    #[inline]
    pub const fn is_giveaway(self) -> bool {
        self.description().is_giveaway
    }
}
