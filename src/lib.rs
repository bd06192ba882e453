//! Russian, English and International draughts, and eight of their relatives: the rules, notation,
//! pictures and engine behind the Damka chat bot.
//!
//! ```
//! use std::sync::Arc;
//!
//! use damka::engine::{Endgames, Engine, Level, Limits};
//! use damka::notation::{read_move, write_move};
//! use damka::render::Frame;
//! use damka::rules::{Line, Variant};
//!
//! let mut game = Line::new(Variant::Russian.start());
//! for typed in ["c3-d4", "f6 e5"] {
//!     game.push(read_move(&game.position(), typed)?)?;
//! }
//!
//! let mut engine = Engine::new(Arc::new(Endgames::empty()));
//! let choice = engine.choose(&game, &Limits::new(Level::MIN)).ok_or("no move")?;
//! assert_eq!(write_move(&game.position(), choice.mv), "d4:f6");
//!
//! let picture = Frame::new(game.position()).png();
//! assert!(picture.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod engine;
pub mod notation;
pub mod render;
pub mod rules;

/// Unstable: public only for the binary and its tests, and may change in any release.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "bot")]
mod blocking;
#[cfg(feature = "bot")]
mod chat;
#[cfg(feature = "bot")]
mod game;
#[cfg(feature = "bot")]
mod health;
#[cfg(feature = "bot")]
mod i18n;
#[cfg(feature = "bot")]
mod metrics;
#[cfg(feature = "bot")]
mod model;
#[cfg(feature = "bot")]
mod outbox;
#[cfg(feature = "bot")]
mod platform;
#[cfg(feature = "bot")]
mod preferences;
#[cfg(feature = "bot")]
mod priority;
#[cfg(feature = "bot")]
mod service;
#[cfg(feature = "bot")]
mod store;
#[cfg(feature = "bot")]
mod tournament;
#[cfg(feature = "bot")]
mod web;
#[cfg(feature = "bot")]
mod workers;
