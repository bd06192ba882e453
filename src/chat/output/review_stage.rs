//! How far the reader of a review has got with a turning point.

use serde::{Deserialize, Serialize};

use super::keyboard::MoveKeyboard;

/// A move goes by its place in [`crate::game::ordered_moves`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::chat) enum ReviewStage {
    #[default]
    Refutation,
    Asking {
        keyboard: MoveKeyboard,
        /// The last try.
        wrong: Option<usize>,
    },
    Answer {
        /// None if the reader asked to be shown.
        found: Option<usize>,
    },
}
