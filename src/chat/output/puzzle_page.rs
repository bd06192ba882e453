//! Which page of the puzzles' menu a message shows.

use serde::{Deserialize, Serialize};

use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::chat) enum PuzzlePage {
    Menu(Variant),
    /// With the difficulty that has been chosen.
    Themes(Variant, Option<i64>),
    /// The same, for somebody who has asked for a theme of which the game has no puzzles.
    OtherThemes(Variant, Option<i64>),
    /// The streak and the reminder. It is also what the reminder says.
    Daily,
}
