//! The chat commands.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// In the order of a command menu. A name reads in any case, and without its slash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Command {
    Play,
    Challenge,
    Seek,
    Match,
    Tournament,
    Events,
    Learn,
    Puzzle,
    Drill,
    #[strum(to_string = "analyse", serialize = "analyze")]
    Analyse,
    Move,
    Board,
    Hint,
    Undo,
    Draw,
    Resign,
    Say,
    Report,
    Games,
    Review,
    Replay,
    Pdn,
    Open,
    Find,
    Comment,
    Stats,
    Insights,
    Top,
    Join,
    Rules,
    Settings,
    Club,
    Daily,
    Class,
    Homework,
    Forget,
    Help,
    Start,
}

impl Command {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// Those that a menu may offer for one tap. `/resign` acts at once, so it has to be typed.
    pub(crate) fn offered() -> impl Iterator<Item = Self> {
        Self::all().filter(|&command| command != Self::Resign)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}
