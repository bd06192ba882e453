//! The games: squares, positions, legal moves and draw rules. No I/O.
//!
//! A [`Position`] is always one that could stand on a board, and a [`Move`] comes only from a
//! position's own list. A [`Line`] remembers the moves played, which the draw rules need.
//!
//! ```
//! use damka::rules::{Line, Side, Variant};
//!
//! let mut line = Line::new(Variant::International.start());
//! let moves = line.position().legal_moves();
//! assert_eq!(moves.len(), 9);
//!
//! line.push(moves[0])?;
//! assert_eq!(line.position().turn(), Side::Black);
//! assert_eq!(line.verdict(), None);
//! # Ok::<(), damka::rules::IllegalMove>(())
//! ```

mod board;
mod capture;
mod description;
mod diagonal;
mod draw;
mod idea;
mod line;
mod movegen;
mod moves;
mod perft;
mod piece;
mod position;
pub(crate) mod processor;
mod route;
mod ruleset;
mod square;
mod streak;
mod variant;

pub(crate) use board::Board;
pub(crate) use description::{Description, Endings, Priority, SquareNames};
pub(crate) use draw::DrawCounts;
pub use draw::DrawRule;
pub use idea::Idea;
pub use line::{IllegalMove, Line, Verdict, WinBy};
pub use moves::Move;
pub(crate) use moves::MoveList;
pub use perft::Counting;
pub use piece::{Piece, Rank, Side};
pub use position::{Position, PositionError};
pub(crate) use ruleset::{
    Antidraughts, Brazilian, Czech, English, Frisian, Giveaway, International, Italian, Pool,
    Rules, Russian, Spanish, with_rules,
};
pub use square::{Square, SquareIter, Squares};
pub(crate) use streak::Streaks;
pub use variant::{UnknownVariant, Variant};
