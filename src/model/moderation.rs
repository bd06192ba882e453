//! Reports and bans, as the operator reads them.

use crate::game::{Id, Moment, PlayerId};
use crate::model::people::Player;

pub(crate) struct Report {
    /// It also says when the report was made.
    pub id: Id<Report>,
    /// None once they have erased their data.
    pub reporter: Option<PlayerId>,
    pub player: PlayerId,
    /// Their name at that time.
    pub name: String,
    /// None if it is the name that is reported.
    pub said: Option<String>,
}

pub(crate) struct Ban {
    pub player: Player,
    pub reason: String,
    /// By the wall clock.
    pub banned_at: Moment,
}
