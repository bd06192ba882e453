//! How far each level looks, and how loosely it judges.

/// The least noise in the first moves of a game.
pub(super) const OPENING_NOISE: i32 = 8;

/// What limits a level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    /// How many plies it looks ahead, before captures.
    pub depth: u8,
    /// How many plies it always follows, captures included.
    pub sure_plies: u8,
    /// The chance, in hundredths, that it follows each further ply.
    pub follow_chance: u8,
    /// The most by which it misjudges a move, in hundredths of a man.
    pub noise: i32,
    /// The same in the first moves of a game, where every level needs some to vary its play.
    pub opening_noise: i32,
}

/// The first four fields of each level's [`Handicap`], in order. `damka levels` measures the steps between them.
pub(super) type Handicaps = [(u8, u8, u8, i32); 8];

const FULL: (u8, u8, u8, i32) = (u8::MAX, u8::MAX, 0, 0);
pub(super) const LARGE_BOARD: Handicaps = [
    (1, 1, 0, 50),
    (2, 1, 50, 50),
    (3, 1, 76, 40),
    (4, 1, 90, 24),
    (5, 2, 91, 10),
    (7, 2, 97, 3),
    (10, 4, 99, 1),
    FULL,
];
pub(super) const SMALL_BOARD: Handicaps = [
    (1, 1, 0, 70),
    (2, 1, 48, 55),
    (3, 1, 73, 42),
    (4, 1, 87, 28),
    (5, 2, 83, 20),
    (7, 2, 95, 8),
    (9, 4, 98, 2),
    FULL,
];
/// More even steps than [`SMALL_BOARD`], which cannot change, since ratings rest on it.
pub(super) const FURTHER_SMALL_BOARD: Handicaps = [
    (1, 1, 0, 35),
    (2, 1, 55, 50),
    (3, 1, 75, 40),
    (4, 1, 87, 28),
    (5, 2, 85, 19),
    (7, 2, 94, 9),
    (9, 4, 98, 2),
    FULL,
];
/// Captures along rows and files leave few draws, so the same steps would count for more.
pub(super) const ORTHOGONAL: Handicaps = [
    (1, 1, 0, 60),
    (2, 1, 50, 50),
    (3, 1, 73, 42),
    (4, 1, 87, 30),
    (5, 2, 88, 18),
    (6, 2, 95, 9),
    (8, 4, 97, 4),
    FULL,
];
/// A giveaway game is decided by long runs of captures, which the levels must follow further.
pub(super) const SMALL_GIVEAWAY: Handicaps = [
    (1, 1, 0, 30),
    (2, 1, 78, 38),
    (3, 2, 85, 28),
    (4, 4, 90, 18),
    (6, 5, 95, 11),
    (8, 7, 98, 5),
    (10, 10, 99, 3),
    FULL,
];
/// The same on 10×10.
pub(super) const LARGE_GIVEAWAY: Handicaps = [
    (1, 1, 20, 12),
    (2, 1, 78, 34),
    (3, 2, 85, 26),
    (4, 4, 90, 18),
    (6, 5, 95, 11),
    (8, 6, 96, 7),
    (10, 9, 98, 4),
    FULL,
];

impl Handicap {
    /// How many plies it follows on one move. The longer a combination, the likelier it is missed.
    pub(super) fn max_ply(self, random: &mut fastrand::Rng) -> u8 {
        (self.sure_plies..u8::MAX)
            .find(|_| random.u8(..100) >= self.follow_chance)
            .unwrap_or(u8::MAX)
    }
}
