//! The parsers alone, so that fuzzing does not compile the bot's network and database crates.

#[path = "../../src/notation/mod.rs"]
pub mod notation;
#[expect(dead_code, reason = "the engine, which uses the rest, is left out")]
#[path = "../../src/rules/mod.rs"]
pub mod rules;
