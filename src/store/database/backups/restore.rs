//! Putting a backup in place of a SQLite store, which is kept among the backups.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use sqlx::{AnyConnection, Connection};
use tempfile::NamedTempFile;

use super::folder::{BackupError, Backups, remove_if_there};
use super::names::{Backup, Occasion};
use super::sanctions;
use crate::game::PlayerId;
use crate::store::database::backup::{checked_copy, put_in_place};
use crate::store::database::inspect::{Condition, inspect_file};
use crate::store::database::location::{beside, folder_of, lock, read_only_url};
use crate::store::{OpenError, Result, StoreError};

/// The files in which SQLite may hold a store's latest changes.
const JOURNALS: [&str; 2] = ["-wal", "-journal"];

/// Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RestoreError {
    #[error("the bot is running on {0}. Stop it first")]
    Running(PathBuf),
    #[error("there is no file {0}. To list the backups, run damka restore alone")]
    NoFile(PathBuf),
    #[error("{file} was not restored, and the store is as it was: {cause}")]
    Unusable { file: PathBuf, cause: String },
    #[error("nothing was restored, because the present store could not be kept: {0}")]
    NotKept(#[from] BackupError),
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// The store that a restore has replaced.
pub(crate) struct Replaced {
    pub kept_as: PathBuf,
    /// Why its bans and bars are not in the restored store, if they are not.
    pub lost_bans: Option<StoreError>,
}

impl Backups {
    pub(crate) async fn restore(
        &self,
        file: &Path,
    ) -> std::result::Result<Option<Replaced>, RestoreError> {
        if !file.is_file() {
            return Err(RestoreError::NoFile(file.to_owned()));
        }
        let store = self.store();
        let _lock = lock(store).map_err(|error| match error {
            OpenError::InUse(path) => RestoreError::Running(path),
            other => other.into(),
        })?;
        self.hand_over(&beside(store, "-lock"));

        let copy = NamedTempFile::with_suffix_in(".part", folder_of(store));
        let copy = copy.map_err(OpenError::unwritable(store))?;
        let usable = usable_copy(file, copy.path()).await;
        usable.map_err(|cause| RestoreError::Unusable {
            file: file.to_owned(),
            cause: cause.to_string(),
        })?;
        self.hand_over(copy.path());
        let replaced = match store.exists() {
            true => Some(Replaced {
                kept_as: self.set_aside().await?,
                lost_bans: sanctions::carry(store, copy.path()).await.err(),
            }),
            false => None,
        };
        // SQLite would apply the old store's journal to the new one.
        for suffix in JOURNALS.into_iter().chain(["-shm"]) {
            remove_if_there(&beside(store, suffix)).map_err(OpenError::unwritable(store))?;
        }
        (put_in_place(copy, store).await).map_err(OpenError::unwritable(store))?;
        Ok(replaced)
    }

    /// Copies the store byte for byte, with its journal, since it may be too damaged to be read.
    async fn set_aside(&self) -> std::result::Result<PathBuf, BackupError> {
        if !self.dir.exists() {
            self.create_dir()?;
            self.hand_over(&self.dir);
        }
        let mut time = Timestamp::now();
        while self.path(Occasion::Replaced, time).exists() {
            time += SignedDuration::from_secs(1);
        }
        let path = self.path(Occasion::Replaced, time);
        for suffix in [""].into_iter().chain(JOURNALS) {
            let original = beside(self.store(), suffix);
            if original.exists() {
                let mut copy = self.partial()?;
                let copied =
                    File::open(original).and_then(|mut from| io::copy(&mut from, &mut copy));
                copied.map_err(self.unwritable())?;
                self.hand_over(copy.path());
                (put_in_place(copy, &beside(&path, suffix)).await).map_err(self.unwritable())?;
            }
        }
        Ok(path)
    }

    /// Gives a new file to whoever owns the store, so that the bot can still open what root has
    /// restored. Anybody else is refused that, and has no need of it.
    fn hand_over(&self, file: &Path) {
        let store = fs::metadata(self.store()).or_else(|_| fs::metadata(folder_of(self.store())));
        #[cfg(unix)]
        if let Ok(store) = store {
            use std::os::unix::fs::{MetadataExt, chown};
            let _ = chown(file, Some(store.uid()), Some(store.gid()));
        }
        #[cfg(not(unix))]
        drop((store, file));
    }
}

async fn usable_copy(
    file: &Path,
    copy: &Path,
) -> std::result::Result<(), Box<dyn std::error::Error>> {
    checked_copy(&read_only_url(file)?, copy).await?;
    match inspect_file(copy).await? {
        Condition::Current | Condition::Outdated if has_tables(copy).await? => Ok(()),
        Condition::Damaged(flaw) => Err(flaw.into()),
        _ => Err("it is not a store of damka's".into()),
    }
}

/// An empty file is a sound database too, and the bot would start on it with nothing.
async fn has_tables(file: &Path) -> std::result::Result<bool, Box<dyn std::error::Error>> {
    let url = read_only_url(file)?;
    let mut connection = AnyConnection::connect(&url).await?;
    let table = sqlx::query("SELECT name FROM sqlite_schema WHERE name = 'games'");
    let found = table.fetch_optional(&mut connection).await;
    connection.close().await?;
    Ok(found?.is_some())
}

impl Backup {
    /// The people whose data is erased in it. Guests are left out: one who has moved to an account
    /// looks the same, and must keep their games.
    pub(crate) async fn erased_people(&self) -> Result<Vec<PlayerId>> {
        let url = read_only_url(&self.path).map_err(StoreError::broken)?;
        let mut connection = AnyConnection::connect(&url).await?;
        let sql = "SELECT id FROM players WHERE account IS NULL AND platform <> 'guest'";
        let erased = sqlx::query_scalar(sql).fetch_all(&mut connection).await;
        connection.close().await?;
        Ok(erased?)
    }
}
