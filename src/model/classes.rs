//! Classes and their pupils.

use serde::{Deserialize, Serialize};

use super::people::Player;
use crate::game::{Id, Moment, PlayerId, TimeControl, Zone};
use crate::rules::Variant;

pub(crate) type ClassId = Id<Class>;

#[derive(Clone, Debug)]
pub(crate) struct Class {
    pub id: ClassId,
    pub coach: PlayerId,
    /// Whoever has it may join.
    pub code: String,
    pub settings: ClassSettings,
}

/// Stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ClassSettings {
    pub name: String,
    /// Of its games, and of its homework unless that names another.
    pub variant: Variant,
    pub clock: TimeControl,
    /// In which its weeks begin and its deadlines fall.
    pub zone: Zone,
    /// Whether it admits newcomers.
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub player: Player,
    /// Whether the coach may see their lessons and puzzles from outside the class.
    pub shares: bool,
    /// By the wall clock.
    pub present_until: Moment,
}

impl Pupil {
    pub(crate) fn is_present(&self, now: Moment) -> bool {
        now < self.present_until
    }
}
