//! Offers of a draw, a take-back or a rematch.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// What one side may propose and the other accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Proposal {
    Draw,
    #[strum(serialize = "undo")]
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub by: Side,
    pub of: Proposal,
}
