//! Moves, positions and games as text.
//!
//! Reading is generous: it takes what people type and what other programs save. Writing is strict.
//!
//! ```
//! use damka::notation::{read_fen, read_move, write_fen, write_move};
//! use damka::rules::Variant;
//!
//! let position = read_fen(Variant::Russian, "W:Wc3:Bd4,h8")?;
//! let capture = read_move(&position, "C3 E5")?;
//! assert_eq!(write_move(&position, capture), "c3:e5");
//! assert_eq!(write_fen(&position.play(capture)), "B:We5:Bh8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoding;
mod fen;
mod move_text;
pub mod pdn;
mod refusal;
mod spelling;
mod typed_move;

pub use fen::{FenError, fen_variant, fen_variants, read_fen, read_start, write_fen, write_start};
pub use move_text::write_move;
pub use refusal::MoveError;
pub use typed_move::{TypedMove, read_move};
