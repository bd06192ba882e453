//! What clubs and their team matches are called.

use super::{Language, say};

impl Language {
    pub(crate) fn club(self, name: Option<&str>) -> String {
        name.map_or_else(|| say!(self, "club-unnamed"), str::to_owned)
    }
}
