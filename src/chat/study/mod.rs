//! Analyses, files, reviews and exports.

pub(super) mod analysis;
pub(super) mod annotations;
pub(super) mod explorer;
pub(super) mod export;
pub(super) mod import;
pub(super) mod in_viewer;
pub(super) mod insights;
pub(super) mod library;
pub(super) mod pdn_files;
pub(super) mod review;
pub(super) mod showing;
pub(super) mod turning_point;
pub(super) mod viewer;
