//! Ids, and stand-ins for the types that no button holds.

#[path = "../../src/game/id.rs"]
mod id;

pub(crate) use id::*;

pub(crate) type Moment = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win(crate::rules::Side),
    Draw,
}
