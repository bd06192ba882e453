//! The settings of a training run.

use std::str::FromStr;

use crate::rules::{UnknownVariant, Variant};

/// How a run goes about it. A run can be resumed, or carried further, only on the same plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Plan {
    pub variant: Variant,
    /// `None` to carry on from the variant's own weights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Start>,
    /// New samples in each round.
    pub samples: usize,
    /// Nodes for a move.
    pub nodes: u64,
    pub seed: u64,
}

/// The first weights of a variant that has none of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) enum Start {
    Random,
    /// Those of a variant with the same size of board.
    Relative(Variant),
}

impl FromStr for Start {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        match text {
            "random" => Ok(Self::Random),
            _ => text.parse().map(Self::Relative),
        }
    }
}
