//! The reader of button data, by itself: it is private to the bot, whose network and database crates
//! fuzzing need not compile. The modules here have the paths that the reader imports.

use damka::rules;

mod chat;
#[allow(dead_code, reason = "only the spelling of ids is used")]
mod game;
#[allow(dead_code, reason = "only what a button spells is used")]
mod model;
mod tournament {
    pub(crate) type SeasonId = crate::game::Id<()>;
    /// strum reads the real one, so a number can stand for it.
    pub(crate) type Team = u8;
}

pub use chat::respell_button;
