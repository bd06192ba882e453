//! Dates in words.

use jiff::civil::Date;

use super::{Language, say};

impl Language {
    /// "Friday 1 January".
    pub(crate) fn day(self, date: Date) -> String {
        say!(
            self,
            "day-in-full",
            weekday = date.weekday().to_monday_one_offset(),
            day = date.day(),
            month = date.month()
        )
    }

    /// "Fri 1 Jan".
    pub(crate) fn short_day(self, date: Date) -> String {
        say!(
            self,
            "day-in-short",
            weekday = date.weekday().to_monday_one_offset(),
            day = date.day(),
            month = date.month()
        )
    }
}
