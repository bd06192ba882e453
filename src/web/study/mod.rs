//! Analyses.

pub(super) mod analysis_request;
pub(super) mod analysis_session;
pub(super) mod analysis_view;
pub(super) mod deepening;
pub(super) mod download;
pub(super) mod move_tree;

use super::api::Api;

pub(super) fn calls(_api: &mut impl Api) {}
