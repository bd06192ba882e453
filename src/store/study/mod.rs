//! Analyses, uploads and reviews.

pub(super) mod analyses;
pub(super) mod catalogue;
pub(super) mod explorer;
pub(super) mod imports;
pub(super) mod insights;
pub(super) mod reviews;
pub(super) mod tree_cache;
pub(super) mod upload_parts;
pub(super) mod uploads;
