//! Pictures: a [`Frame`] of plain data as a PNG or as text, and a game as an animated GIF.
//!
//! Shapes are rasterised once for each theme and variant, then stamped on a canvas of palette
//! indices. Equal input always gives equal bytes.

mod badge;
mod board;
mod canvas;
#[cfg(feature = "bot")]
mod chart;
mod frame;
mod lanes;
mod layout;
mod lettering;
mod palette;
mod piece;
mod replay;
mod route;
mod sprites;
mod stencil;
#[cfg(test)]
mod tests;
mod text;
mod theme;

#[cfg(feature = "bot")]
pub(crate) use chart::{evaluation_chart, rating_chart, table};
pub use frame::Frame;
pub use replay::replay;
pub use route::{Arrow, Trail};
pub use theme::{Theme, UnknownTheme};
