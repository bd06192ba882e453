//! The welcome, settings and forgetting.

pub(super) mod forget;
pub(super) mod guests;
pub(super) mod invited;
pub(super) mod learn;
pub(super) mod report;
pub(super) mod settings;
pub(super) mod welcome;
