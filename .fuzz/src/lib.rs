//! The parsers alone, so that fuzzing does not compile the bot's network and database crates.

#[path = "../../src/notation/mod.rs"]
pub mod notation;
#[expect(dead_code, reason = "the engine, which uses the rest, is left out")]
#[path = "../../src/rules/mod.rs"]
pub mod rules;

#[path = "../../src/chat/command.rs"]
mod command;
#[expect(dead_code, reason = "only the spelling of ids is used")]
#[path = "../../src/game/id.rs"]
mod id;
#[path = "../../src/chat/tap.rs"]
mod tap;

use command::Command;

/// Button data holds only the ids of these things, and every id is spelled alike.
mod game {
    pub(crate) use crate::id::Id;
    pub(crate) type Challenge = ();
    pub(crate) type GameId = Id<()>;
    pub(crate) type PlayerId = Id<()>;
}

mod store {
    pub(crate) type Puzzle = ();
    pub(crate) type Subject = crate::id::Id<()>;
    pub(crate) type Upload = ();
}

/// Button data as the bot would write it, if it reads at all.
pub fn respell_button(data: &str) -> Option<String> {
    data.parse::<tap::Tap>().ok().map(|tap| tap.to_string())
}
