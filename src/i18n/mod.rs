//! The languages that the bot speaks, and the wording that every way into it shares. The sentences
//! are the Fluent files in `assets/locales`.

mod analysis;
mod backups;
mod challenges;
pub(crate) mod classes;
mod dates;
mod document;
pub(crate) mod event_files;
pub(crate) mod explain;
mod explorer;
mod guests;
mod headings;
pub(crate) mod homework;
pub(crate) mod insights;
mod language;
mod lessons;
mod levels;
mod moderation;
pub(crate) mod names;
mod puzzles;
mod results;
pub(crate) mod review;
pub(crate) mod rule_texts;
pub(crate) mod spreadsheet;
mod talk;
pub(crate) mod teams;
#[cfg(test)]
mod tests;
mod themes;
pub(crate) mod tournaments;
mod user_text;
pub(crate) mod variants;
pub(crate) mod vocabulary;
pub(crate) mod why;

pub(crate) use self::document::Document;
pub(crate) use self::language::{Language, say};
pub(crate) use self::themes::read_theme;
pub(crate) use self::user_text::tidy;
