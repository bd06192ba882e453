//! How long erased data outlives its erasure.

use super::{Language, say};

impl Language {
    /// There are no `days` if the bot makes no backups itself.
    pub(crate) fn stays_in_backups(self, days: Option<u16>) -> String {
        match days {
            Some(days) => say!(self, "forget-backups", days = days),
            None => say!(self, "forget-backups-unknown"),
        }
    }
}
