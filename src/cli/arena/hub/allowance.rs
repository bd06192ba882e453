//! Hub's `level` command: what a search may spend.

use std::time::Duration;

use super::Message;
use crate::engine::Budget;

/// The moves that a clock with no move count is spread over.
const HORIZON: u32 = 25;
/// Kept back for the answer to reach the client.
const MARGIN: Duration = Duration::from_millis(30);
/// For a client that sets no limit at all.
const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Allowance {
    depth: Option<u32>,
    nodes: Option<u64>,
    /// The time to aim at, where the engine shares out a clock.
    pace: Option<Duration>,
    ceiling: Option<Duration>,
    infinite: bool,
}

impl Allowance {
    /// Adds a `level` command's limits to those already given for the same search.
    pub(super) fn and(self, level: &Message) -> anyhow::Result<Self> {
        let (mut pace, mut ceiling) = (self.pace, self.ceiling);
        if let Some(time) = level.seconds("move-time")? {
            (pace, ceiling) = (None, Some(time));
        } else if let Some(time) = level.seconds("time")? {
            let increment = level.seconds("inc")?.unwrap_or_default();
            let moves = level.number("moves")?.filter(|&moves: &u32| moves > 0);
            let share = time / moves.unwrap_or(HORIZON) + increment / 2;
            let left = time + increment;
            let most = (share * 4).min(left * 4 / 5 - MARGIN.min(left / 4));
            (pace, ceiling) = (Some(share.min(most)), Some(most));
        }
        Ok(Self {
            depth: level.number("depth")?.or(self.depth),
            nodes: level.number("nodes")?.or(self.nodes),
            pace,
            ceiling,
            infinite: self.infinite || level.get("infinite").is_some(),
        })
    }

    /// How long to go on once the move that was pondered is played.
    pub(super) fn after_ponder_hit(self) -> Duration {
        self.pace.unwrap_or(self.budget().time)
    }

    pub(super) fn budget(self) -> Budget {
        let unlimited = Budget::default();
        let usual = if self == Self::default() {
            USUAL_TIME
        } else {
            unlimited.time
        };
        Budget {
            depth: self
                .depth
                .and_then(|depth| depth.try_into().ok())
                .unwrap_or(unlimited.depth),
            nodes: self.nodes.unwrap_or(unlimited.nodes),
            time: self.ceiling.unwrap_or(usual),
            pace: self.pace,
            ..unlimited
        }
    }
}
