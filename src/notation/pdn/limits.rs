//! The most that the reader takes.

/// The largest file that [`read`](super::read) takes.
pub const MAX_BYTES: usize = 5 << 20;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;
/// The longest line of moves. Under the draw rules, no real game is this long.
pub const MAX_PLIES: usize = 20_000;
/// The most games in one file, which bounds the memory that a file of empty games can take.
pub const MAX_GAMES: usize = 100_000;
