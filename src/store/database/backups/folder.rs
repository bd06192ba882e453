//! The folder of a store's backups: making one, finding room for it, and deleting the old.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::names::{self, Backup, Occasion};
use crate::store::OpenError;
use crate::store::database::backup::{checked_copy, put_in_place};
use crate::store::database::location::{Location, beside, file_url};

const DAY: Duration = Duration::from_hours(24);
/// A backup leaves this much of the disk free, or as much as the store takes if that is more.
const LEAST_FREE_BYTES: u64 = 100_000_000;

/// What the operator has chosen.
#[derive(Clone, Debug)]
pub(crate) struct BackupSettings {
    /// With none, a folder beside the store.
    pub dir: Option<PathBuf>,
    /// How long a backup is kept. With 0, none is made and none is deleted.
    pub days: u16,
}

/// Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error(
        "a backup needs {} MB free in {dir}, which has {} MB. Free some space, or set BACKUP_DIR to another disk",
        needed.div_ceil(1_000_000),
        free / 1_000_000
    )]
    NoRoom {
        dir: PathBuf,
        needed: u64,
        free: u64,
    },
    #[error(
        "cannot write a backup in {dir}: {cause}. Set BACKUP_DIR to a folder that this user may write"
    )]
    Unwritable { dir: PathBuf, cause: io::Error },
    #[error("no sound copy of the store could be made: {0}. Run damka doctor")]
    Unsound(String),
}

/// Only the process that holds the store's lock may change the folder.
#[derive(Clone, Debug)]
pub(crate) struct Backups {
    store: PathBuf,
    /// Begins each file's name, so that several stores can share a folder.
    name: String,
    pub dir: PathBuf,
    pub days: u16,
}

impl Backups {
    /// There are none of a PostgreSQL store.
    pub(crate) fn of(url: &str, settings: &BackupSettings) -> Result<Option<Self>, OpenError> {
        Ok(match Location::of(url)? {
            Location::File(path) => Some(Self::of_file(&path, settings)),
            Location::Server(_) => None,
        })
    }

    pub(in crate::store) fn of_file(store: &Path, settings: &BackupSettings) -> Self {
        Self {
            store: store.to_owned(),
            name: (store.file_stem().unwrap_or_default().to_string_lossy()).into_owned(),
            dir: (settings.dir.clone()).unwrap_or_else(|| beside(store, "-backups")),
            days: settings.days,
        }
    }

    pub(in crate::store) fn store(&self) -> &Path {
        &self.store
    }

    pub(crate) fn are_on(&self) -> bool {
        self.days > 0
    }

    /// Newest first.
    pub(crate) fn list(&self) -> Result<Vec<Backup>, BackupError> {
        let backup = |name: String| {
            let (occasion, made_at) = names::read(&self.name, &name)?;
            Some(Backup {
                path: self.dir.join(name),
                occasion,
                made_at,
            })
        };
        let mut backups: Vec<_> = self.file_names()?.into_iter().filter_map(backup).collect();
        backups.sort_by_key(|backup| Reverse(backup.made_at));
        Ok(backups)
    }

    /// The last that was checked and found sound.
    pub(crate) fn latest(&self, now: Timestamp) -> Result<Option<Backup>, BackupError> {
        let all = self.list()?.into_iter();
        let checked = all.filter(|backup| backup.occasion != Occasion::Replaced);
        Ok(checked.min_by_key(|backup| backup.age(now)))
    }

    /// Whether a day's backup is due by the end of `within`.
    pub(crate) fn is_due(&self, now: Timestamp, within: Duration) -> Result<bool, BackupError> {
        Ok((self.latest(now)?).is_none_or(|latest| latest.age(now) + within >= DAY))
    }

    /// Makes a checked backup, which appears whole or not at all.
    pub(crate) async fn make(
        &self,
        occasion: Occasion,
        now: Timestamp,
    ) -> Result<PathBuf, BackupError> {
        self.create_dir()?;
        let spare = self.to_make_room(now)?;
        spare.iter().try_for_each(|backup| self.delete(backup))?;
        let mut tries = self.list()?;
        // A migration that fails at every start must not leave a backup for each.
        tries.retain(|old| old.occasion == occasion && occasion != Occasion::Daily);

        let (path, partial) = (self.path(occasion, now), self.partial()?);
        let store =
            file_url(&self.store).map_err(|error| BackupError::Unsound(error.to_string()))?;
        (checked_copy(&store, partial.path()).await)
            .map_err(|error| BackupError::Unsound(error.to_string()))?;
        (put_in_place(partial, &path).await).map_err(self.unwritable())?;
        tries.retain(|old| old.path != path);
        tries.iter().try_for_each(|backup| self.delete(backup))?;
        Ok(path)
    }

    /// Deletes the backups whose time is up by the end of `within`, and any that were cut short. The
    /// latest stays until there is a newer one: the store may be failing its checks.
    pub(crate) fn delete_old(&self, now: Timestamp, within: Duration) -> Result<(), BackupError> {
        let latest = self.latest(now)?.map(|latest| latest.path);
        for backup in self.list()? {
            let is_old = backup.age(now) + within >= DAY * self.days.into();
            if is_old && Some(&backup.path) != latest.as_ref() {
                self.delete(&backup)?;
            }
        }
        for name in self.file_names()? {
            if name.starts_with(&self.partial_prefix()) {
                fs::remove_file(self.dir.join(name)).map_err(self.unwritable())?;
            }
        }
        Ok(())
    }

    /// Whether the next backup could be written. It changes nothing.
    pub(crate) fn check(&self, now: Timestamp) -> Result<(), BackupError> {
        tempfile::tempfile_in(self.nearest_dir()).map_err(self.unwritable())?;
        self.to_make_room(now).map(drop)
    }

    fn to_make_room(&self, now: Timestamp) -> Result<Vec<Backup>, BackupError> {
        let free = fs4::available_space(self.nearest_dir()).map_err(self.unwritable())?;
        let store = bytes(&self.store) + bytes(&beside(&self.store, "-wal"));
        self.to_free(store + store.max(LEAST_FREE_BYTES), free, now)
    }

    /// The oldest daily backups that have to go for so many bytes to be free. If even all but the
    /// latest would not do, none goes.
    fn to_free(&self, needed: u64, free: u64, now: Timestamp) -> Result<Vec<Backup>, BackupError> {
        let (mut spare, latest) = (self.list()?, self.latest(now)?.map(|latest| latest.path));
        spare.retain(|old| old.occasion == Occasion::Daily && Some(&old.path) != latest.as_ref());
        let (mut going, mut room) = (Vec::new(), free);
        while room < needed {
            let Some(oldest) = spare.pop() else {
                let dir = self.dir.clone();
                return Err(BackupError::NoRoom { dir, needed, free });
            };
            room += bytes(&oldest.path);
            going.push(oldest);
        }
        Ok(going)
    }

    fn delete(&self, backup: &Backup) -> Result<(), BackupError> {
        for suffix in ["-wal", "-shm", "-journal", ""] {
            remove_if_there(&beside(&backup.path, suffix)).map_err(self.unwritable())?;
        }
        Ok(())
    }

    pub(super) fn path(&self, occasion: Occasion, now: Timestamp) -> PathBuf {
        self.dir.join(names::write(&self.name, occasion, now))
    }

    pub(super) fn create_dir(&self) -> Result<(), BackupError> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        (builder.recursive(true).create(&self.dir)).map_err(self.unwritable())
    }

    /// A new file that only its owner can read.
    pub(super) fn partial(&self) -> Result<tempfile::NamedTempFile, BackupError> {
        tempfile::NamedTempFile::with_prefix_in(self.partial_prefix(), &self.dir)
            .map_err(self.unwritable())
    }

    fn partial_prefix(&self) -> String {
        format!(".{}.partial-", self.name)
    }

    fn file_names(&self) -> Result<Vec<String>, BackupError> {
        let entries = match fs::read_dir(&self.dir) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(self.unwritable())?,
        };
        let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        names.collect::<io::Result<_>>().map_err(self.unwritable())
    }

    /// The folder, or the one in which it would be made.
    fn nearest_dir(&self) -> &Path {
        let mut folders = self.dir.ancestors();
        folders.find(|dir| dir.exists()).unwrap_or(Path::new("."))
    }

    pub(super) fn unwritable(&self) -> impl FnOnce(io::Error) -> BackupError {
        |cause| BackupError::Unwritable {
            dir: self.dir.clone(),
            cause,
        }
    }
}

fn bytes(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |file| file.len())
}

pub(super) fn remove_if_there(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

    /// Backups of 100 bytes, each so many days old.
    fn folder(dir: &Path, files: &[(Occasion, u32)]) -> Backups {
        let settings = BackupSettings {
            dir: Some(dir.to_owned()),
            days: 7,
        };
        let backups = Backups::of_file(&dir.join("damka.db"), &settings);
        for &(occasion, days) in files {
            fs::write(backups.path(occasion, NOW - DAY * days), [0; 100]).unwrap();
        }
        backups
    }

    fn days(backups: &[Backup]) -> Vec<u64> {
        let days = |backup: &Backup| backup.age(NOW).as_secs() / DAY.as_secs();
        backups.iter().map(days).collect()
    }

    #[test]
    fn every_kind_of_backup_goes_when_its_time_is_up_and_no_other_file_does() {
        use Occasion::*;
        let dir = tempfile::tempdir().unwrap();
        let files = [
            (Daily, 0),
            (Upgrade(9), 6),
            (Daily, 7),
            (Upgrade(2), 8),
            (Replaced, 9),
        ];
        let backups = folder(dir.path(), &files);
        let others = [
            "damka-2020-01-01.db",
            "club-daily-20200101T000000Z.db",
            "notes",
        ];
        for name in others.into_iter().chain([".damka.partial-x"]) {
            fs::write(dir.path().join(name), "").unwrap();
        }
        backups.delete_old(NOW, Duration::ZERO).unwrap();
        assert_eq!(days(&backups.list().unwrap()), [0, 6]);
        assert_eq!(backups.file_names().unwrap().len(), 2 + others.len());
    }

    #[test]
    fn the_last_sound_backup_outlives_its_time() {
        let dir = tempfile::tempdir().unwrap();
        let files = [
            (Occasion::Replaced, 1),
            (Occasion::Daily, 20),
            (Occasion::Daily, 21),
        ];
        let backups = folder(dir.path(), &files);
        backups.delete_old(NOW, Duration::ZERO).unwrap();
        assert_eq!(days(&backups.list().unwrap()), [1, 20]);
        assert!(backups.is_due(NOW, Duration::ZERO).unwrap());
    }

    #[test]
    fn only_older_daily_backups_make_room_and_only_if_that_is_enough() {
        use Occasion::*;
        let dir = tempfile::tempdir().unwrap();
        let backups = folder(
            dir.path(),
            &[(Daily, 1), (Daily, 2), (Daily, 3), (Upgrade(2), 4)],
        );
        let going = |free| {
            backups
                .to_free(1000, free, NOW)
                .ok()
                .map(|going| days(&going))
        };
        assert_eq!(going(1000), Some(vec![]));
        assert_eq!(going(999), Some(vec![3]));
        assert_eq!(going(800), Some(vec![3, 2]));
        assert_eq!(going(799), None);
    }
}
