//! Telegram: its fake, and the tests of what only Telegram has.

pub mod fake;
mod stage;

pub use self::stage::TelegramStage;
