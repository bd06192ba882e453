//! The computer player: search, evaluation, endgame tables, levels, analysis and game review.
//!
//! ```
//! use std::sync::Arc;
//!
//! use damka::engine::{Endgames, Engine, Level, Limits};
//! use damka::rules::{Line, Variant};
//!
//! let mut engine = Engine::new(Arc::new(Endgames::empty()));
//! let mut game = Line::new(Variant::Russian.start());
//! let choice = engine.choose(&game, &Limits::new(Level::MIN)).unwrap();
//! assert!(game.push(choice.mv).is_ok());
//! ```

mod analysis;
pub(crate) mod atomic_file;
mod endgame;
mod evaluation;
mod handicap;
mod level;
#[cfg(feature = "bot")]
pub(crate) mod openings;
mod per_variant;
mod player;
mod profile;
#[cfg(feature = "bot")]
pub(crate) mod puzzle;
mod review;
mod score;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "bot")]
pub(crate) mod train;
mod why;

pub use analysis::{Analysis, AnalysisLimits};
pub use endgame::{Endgames, Outcome};
#[cfg(feature = "bot")]
pub(crate) use evaluation::{Network, weights::Weights};
pub use level::{Level, LevelError};
pub use player::{Choice, Engine, Limits};
pub(crate) use profile::Profile;
#[cfg(feature = "bot")]
pub(crate) use puzzle::{Theme, is_endgame};
#[cfg(feature = "bot")]
pub(crate) use review::{HOPELESS, MISTAKE};
pub use review::{Review, TurningPoint};
pub use score::Score;
pub(crate) use search::{Budget, Report};
pub use why::{Count, Explanation, Facts, Judgement, Motif, Point};
