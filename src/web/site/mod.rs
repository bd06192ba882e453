//! The page's files and words.

pub(super) mod page;
pub(super) mod words;
