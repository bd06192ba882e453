//! Puzzles.

pub(super) mod puzzle_session;

use super::api::Api;

pub(super) fn calls(_api: &mut impl Api) {}
