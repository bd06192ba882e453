//! Leaderboards and homework.

use super::api::Api;

pub(super) fn calls(_api: &mut impl Api) {}
