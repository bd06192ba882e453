//! What makes a game against the bot an endgame drill.

use serde::{Deserialize, Serialize};

use super::HomeworkId;
use crate::rules::DrawRule;

/// The result that a pupil has to reach.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Goal {
    #[default]
    Win,
    Draw,
}

/// A position of a coach's, by its number in their homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HomeworkPosition {
    pub homework: HomeworkId,
    pub number: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drill {
    /// The name of its kind. It is empty for a position of `homework`.
    pub kind: String,
    pub goal: Goal,
    /// A drill with a hint does not count as passed.
    pub had_hint: bool,
    /// What the pupil should have played in place of the move that ended the drill.
    pub right_move: Option<String>,
    /// The rule that would have drawn the game, if the pupil's win became too slow.
    #[serde(default)]
    pub draw_rule: Option<DrawRule>,
    /// Whether the pupil's last move has yet to be judged. The bot does not reply until it is.
    #[serde(default)]
    pub awaits_judge: bool,
    /// The FENs of further positions of its kind, drawn in advance so that a rematch needs no search.
    #[serde(default)]
    pub spare_positions: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework: Option<HomeworkPosition>,
}

impl Drill {
    /// The pupil's moves after which a draw counts as held, if no draw rule has come sooner.
    pub(crate) const MOVES_TO_HOLD: usize = 10;
}
