//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::rules::{Side, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    OnTheBoard(Verdict),
    Resigned(Side),
    OutOfTime(Side),
    Abandoned(Side),
    /// This side gave up a tournament's game, or let its time run out, before both sides had moved.
    Forfeited(Side),
    DrawAgreed,
    /// A drill's pupil has let the win or the draw go. This is what best play would now give.
    Slipped(Outcome),
    /// A drill's pupil has kept the draw for long enough.
    Held,
    /// Given up before both sides had moved. It counts for nobody.
    Aborted,
}

/// The result of a game that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Win(Side),
    Draw,
}

impl Ending {
    pub(crate) fn outcome(self) -> Option<Outcome> {
        match self {
            Self::OnTheBoard(Verdict::Win { winner, .. }) => Some(Outcome::Win(winner)),
            Self::OnTheBoard(Verdict::Draw(_)) | Self::DrawAgreed | Self::Held => {
                Some(Outcome::Draw)
            }
            Self::Slipped(outcome) => Some(outcome),
            Self::Resigned(loser)
            | Self::OutOfTime(loser)
            | Self::Abandoned(loser)
            | Self::Forfeited(loser) => Some(Outcome::Win(!loser)),
            Self::Aborted => None,
        }
    }
}
