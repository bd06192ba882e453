//! The settings of a training run.

use crate::rules::Variant;

/// How a run goes about it. A run can be resumed, or carried further, only on the same plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Plan {
    pub variant: Variant,
    /// New samples in each round.
    pub samples: usize,
    /// Nodes for a move.
    pub nodes: u64,
    pub seed: u64,
}
