//! Analyses, uploads, reviews and exports.

pub(crate) mod analyses;
pub(crate) mod downloads;
pub(crate) mod endings;
pub(super) mod evaluator;
pub(crate) mod explorer;
pub(crate) mod exports;
pub(crate) mod insights;
pub(crate) mod libraries;
pub(crate) mod nodes;
pub(crate) mod opinions;
pub(crate) mod report;
pub(crate) mod reviews;
pub(crate) mod studies;
pub(crate) mod uploads;
