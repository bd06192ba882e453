//! Work that takes too long for a handler.

use crate::game::{Id, PlayerId};

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub id: Id<Job>,
    pub player: PlayerId,
    /// JSON.
    pub task: String,
    /// How often it has been started, this time included.
    pub attempts: i64,
}
