//! All that the engine knows of a variant beyond its rules: its data files, and what was measured or
//! chosen for it.

use super::handicap::{self, Handicaps};
use crate::rules::Variant;

#[derive(Debug)]
#[cfg_attr(not(feature = "bot"), expect(dead_code))]
pub(crate) struct Profile {
    pub(super) weights: WeightFiles,
    pub(super) handicaps: Handicaps,
    /// The Elo between one level and the next.
    pub(super) level_step: f64,
    /// The most nodes that level 8 searches as an opponent. In a game with few draws, the whole
    /// search would put it far more than one step above level 7.
    pub(super) top_level_nodes: u64,
    /// The noise that level 8 needs to vary its first moves, in hundredths of a man.
    pub(super) opening_noise: i32,
    /// The most pieces, of both sides together, in an endgame table.
    pub(super) table_pieces: u32,
    /// Whether the bot builds its tables from the start, and does not wait for their first use.
    pub(crate) has_tables_at_start: bool,
    pub(super) openings: &'static str,
    /// Openings that the engine finds playable, but that a ballot must not draw.
    pub(super) barred_openings: &'static [&'static str],
    pub(crate) puzzles: &'static str,
}

#[derive(Debug)]
pub(super) struct WeightFiles {
    pub full: &'static [u8],
    pub levels: &'static [u8],
}

/// The usual profile, from the files that have this name under `assets`.
macro_rules! usual {
    ($name:literal, $handicaps:expr, $level_step:literal) => {
        usual!($name, $handicaps, $level_step, weights of $name)
    };
    ($name:literal, $handicaps:expr, $level_step:literal, weights of $owner:literal) => {
        Profile {
            weights: WeightFiles {
                full: include_bytes!(concat!("../../assets/weights/", $owner, ".bin")),
                levels: include_bytes!(concat!("../../assets/weights/levels/", $owner, ".bin")),
            },
            handicaps: $handicaps,
            level_step: $level_step,
            top_level_nodes: u64::MAX,
            opening_noise: handicap::OPENING_NOISE,
            table_pieces: 4,
            has_tables_at_start: false,
            openings: include_str!(concat!("../../assets/openings/", $name, ".txt")),
            barred_openings: &[],
            puzzles: include_str!(concat!("../../assets/puzzles/", $name, ".txt")),
        }
    };
}

impl Profile {
    pub(crate) fn of(variant: Variant) -> &'static Self {
        match variant {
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
}

static RUSSIAN: Profile = Profile {
    table_pieces: 5,
    has_tables_at_start: true,
    ..usual!("russian", handicap::SMALL_BOARD, 230.0)
};
static ENGLISH: Profile = Profile {
    // It rates 11-15 far above the other sound first moves.
    opening_noise: 16,
    table_pieces: 5,
    has_tables_at_start: true,
    barred_openings: &BARRED_BY_THE_ACF,
    ..usual!("english", handicap::SMALL_BOARD, 270.0)
};
static INTERNATIONAL: Profile = Profile {
    has_tables_at_start: true,
    ..usual!("international", handicap::LARGE_BOARD, 300.0)
};
static BRAZILIAN: Profile = Profile {
    top_level_nodes: 200_000,
    ..usual!("brazilian", handicap::FURTHER_SMALL_BOARD, 230.0, weights of "russian")
};
static POOL: Profile = Profile {
    top_level_nodes: 30_000,
    ..usual!("pool", handicap::FURTHER_SMALL_BOARD, 230.0, weights of "russian")
};
static ITALIAN: Profile = Profile {
    top_level_nodes: 30_000,
    opening_noise: ENGLISH.opening_noise,
    ..usual!("italian", handicap::FURTHER_SMALL_BOARD, 270.0)
};
static SPANISH: Profile = Profile {
    top_level_nodes: 200_000,
    ..usual!("spanish", handicap::FURTHER_SMALL_BOARD, 240.0)
};
static CZECH: Profile = Profile {
    top_level_nodes: 200_000,
    ..usual!("czech", handicap::FURTHER_SMALL_BOARD, 240.0)
};
static GIVEAWAY: Profile = Profile {
    top_level_nodes: 15_000,
    ..usual!("giveaway", handicap::SMALL_GIVEAWAY, 250.0)
};
static ANTIDRAUGHTS: Profile = Profile {
    top_level_nodes: 30_000,
    ..usual!("antidraughts", handicap::LARGE_GIVEAWAY, 270.0)
};
static FRISIAN: Profile = Profile {
    top_level_nodes: 30_000,
    // A hurried search rates 34-30 far above the other first moves.
    opening_noise: 24,
    ..usual!("frisian", handicap::ORTHOGONAL, 280.0)
};

/// What the American Checker Federation bars from its three-move ballot. Without
/// these, the English list is the federation's deck of 156.
const BARRED_BY_THE_ACF: [&str; 15] = [
    "9-13 21-17 10-14",
    "9-13 23-18 10-14",
    "9-13 24-19 10-15",
    "9-13 24-20 12-16",
    "9-14 22-17 10-15",
    "9-14 22-18 12-16",
    "9-14 23-19 10-15",
    "10-14 24-19 11-15",
    "10-15 21-17 9-14",
    "10-15 24-20 11-16",
    "11-16 21-17 10-14",
    "11-16 22-18 10-15",
    "11-16 24-19 10-15",
    "12-16 23-18 9-14",
    "12-16 23-19 16x23",
];
