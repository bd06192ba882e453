//! The reader of button data, by itself: it is private to the bot, whose network and database crates
//! fuzzing need not compile. The modules here have the paths that the reader imports.

use damka::rules;

mod chat;
#[expect(dead_code, reason = "only the spelling of ids is used")]
#[path = "../../src/game/id.rs"]
mod game;
mod model {
    /// Only its id is in a button.
    pub(crate) enum TalkLine {}
}

pub use chat::respell_button;
