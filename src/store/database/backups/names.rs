//! A backup's file name, which says why and when it was made: `damka-daily-20261231T210000Z.db`.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

const TIME: &str = "%Y%m%dT%H%M%SZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Daily,
    /// Before the store was migrated from this version.
    Upgrade(i64),
    /// The store as a restore found it. It is not checked, because it may well be damaged.
    Replaced,
}

impl fmt::Display for Occasion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily => f.write_str("daily"),
            Self::Upgrade(version) => write!(f, "upgrade{version}"),
            Self::Replaced => f.write_str("replaced"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Backup {
    pub path: PathBuf,
    pub occasion: Occasion,
    pub made_at: Timestamp,
}

impl Backup {
    /// One from the future, after the clock was set back, is as old as it is far off. Otherwise it
    /// would never go, and no other would be due.
    pub(crate) fn age(&self, now: Timestamp) -> Duration {
        now.duration_since(self.made_at).unsigned_abs()
    }
}

pub(super) fn write(store: &str, occasion: Occasion, time: Timestamp) -> String {
    format!("{store}-{occasion}-{}.db", time.strftime(TIME))
}

/// Gives nothing for a name that [`write`] would not give, so that no other file is ever deleted.
pub(super) fn read(store: &str, name: &str) -> Option<(Occasion, Timestamp)> {
    let middle = name.strip_prefix(store)?.strip_prefix('-')?;
    let (occasion, time) = middle.strip_suffix(".db")?.split_once('-')?;
    let occasion = match occasion {
        "daily" => Occasion::Daily,
        "replaced" => Occasion::Replaced,
        other => Occasion::Upgrade(other.strip_prefix("upgrade")?.parse().ok()?),
    };
    let time = Offset::UTC.to_timestamp(DateTime::strptime(TIME, time).ok()?);
    Some((occasion, time.ok()?)).filter(|&(occasion, time)| write(store, occasion, time) == name)
}
