//! The characters that the bot's levels play as.

use super::{Language, say};

pub(crate) struct Character {
    pub name: String,
    /// An emoji.
    pub face: String,
    /// What it says of itself.
    pub line: String,
}

impl Language {
    pub(crate) fn character(self, level: u8) -> Character {
        let [name, face, line] = match level {
            1 => [
                say!(self, "level-1-name"),
                say!(self, "level-1-face"),
                say!(self, "level-1-line"),
            ],
            2 => [
                say!(self, "level-2-name"),
                say!(self, "level-2-face"),
                say!(self, "level-2-line"),
            ],
            3 => [
                say!(self, "level-3-name"),
                say!(self, "level-3-face"),
                say!(self, "level-3-line"),
            ],
            4 => [
                say!(self, "level-4-name"),
                say!(self, "level-4-face"),
                say!(self, "level-4-line"),
            ],
            5 => [
                say!(self, "level-5-name"),
                say!(self, "level-5-face"),
                say!(self, "level-5-line"),
            ],
            6 => [
                say!(self, "level-6-name"),
                say!(self, "level-6-face"),
                say!(self, "level-6-line"),
            ],
            7 => [
                say!(self, "level-7-name"),
                say!(self, "level-7-face"),
                say!(self, "level-7-line"),
            ],
            _ => [
                say!(self, "level-8-name"),
                say!(self, "level-8-face"),
                say!(self, "level-8-line"),
            ],
        };
        Character { name, face, line }
    }

    /// The bot as a player: "Fox (level 5)".
    pub(crate) fn bot(self, level: u8) -> String {
        let name = self.character(level).name;
        say!(self, "bot-name", name = name, level = level)
    }

    /// A level's face, and its line in quotes.
    pub(crate) fn greeting_of(self, level: u8) -> String {
        let Character { face, line, .. } = self.character(level);
        say!(self, "level-greeting", face = face, line = line)
    }

    /// A level on a button: "🦊 5 · Fox".
    pub(crate) fn level(self, level: u8) -> String {
        let Character { name, face, .. } = self.character(level);
        format!("{face} {level} · {name}")
    }

    /// A level in a list: "🦊 5 · Fox, club player".
    pub(crate) fn ranked_level(self, level: u8) -> String {
        let rank = say!(self, "level-rank", level = level);
        format!("{}, {rank}", self.level(level))
    }
}
