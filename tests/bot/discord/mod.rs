//! The fake Discord, and the tests of what only Discord does.

mod across;
mod clubs;
mod commands;
mod direct_messages;
mod endpoint;
pub mod fake;
mod faults;
mod gateway;
mod menus;
mod process;
mod server;

pub use self::fake::Discord;
