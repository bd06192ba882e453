//! A checked copy of a SQLite store, made while the bot runs.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Connection};
use tempfile::NamedTempFile;

use super::location::{Location, file_url, folder_of, read_only_url};
use crate::blocking::off_thread;
use crate::store::OpenError;

/// Why a store was not copied. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CopyError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("DATABASE_URL must name a SQLite store. Copy a PostgreSQL one with pg_dump")]
    NotSqlite,
    #[error("there is no store at {0}. Set DATABASE_URL as it is set for the bot")]
    NoStore(PathBuf),
    #[error("{0} exists already. Name a new file")]
    Exists(PathBuf),
    #[error("cannot copy the store to {path}: {cause}")]
    Backup { path: PathBuf, cause: String },
    #[error("the target must look like postgres://user:password@host/damka")]
    NotPostgres,
    #[error("the target already holds {0}. Name a new database")]
    Occupied(String),
    #[error("nothing was transferred: {0}")]
    Transfer(String),
}

/// The file of an existing SQLite store.
pub(in crate::store) fn source(url: &str) -> Result<PathBuf, CopyError> {
    match Location::of(url)? {
        Location::Server(_) => Err(CopyError::NotSqlite),
        Location::File(path) if path.is_file() => Ok(path),
        Location::File(path) => Err(CopyError::NoStore(path)),
    }
}

/// Writes the store as it was at one moment to a new file, which appears whole or not at all.
pub(crate) async fn back_up(url: &str, to: &Path) -> Result<(), CopyError> {
    let from = source(url)?;
    // An empty file, as from mktemp, has nothing to lose.
    if fs::metadata(to).is_ok_and(|file| !file.is_file() || file.len() > 0) {
        return Err(CopyError::Exists(to.to_owned()));
    }
    write(&from, to).await.map_err(|cause| CopyError::Backup {
        path: to.to_owned(),
        cause: cause.to_string(),
    })
}

async fn write(from: &Path, to: &Path) -> Result<(), Box<dyn Error>> {
    let partial = NamedTempFile::with_suffix_in(".part", folder_of(to))?;
    // The copy is as private as the store. A file system with no permissions may refuse.
    let _ = partial
        .as_file()
        .set_permissions(fs::metadata(from)?.permissions());
    checked_copy(&file_url(from)?, partial.path()).await?;
    Ok(put_in_place(partial, to).await?)
}

/// Writes a database into an empty file, and then reads all of that file to see that it is sound.
pub(super) async fn checked_copy(url: &str, to: &Path) -> Result<(), Box<dyn Error>> {
    let target = std::path::absolute(to)?;
    let target = target.to_str().ok_or("its name is not Unicode")?;
    let mut original = AnyConnection::connect(url).await?;
    let vacuum = sqlx::query("VACUUM INTO $1").bind(target);
    let copied = vacuum.execute(&mut original).await;
    original.close().await?;
    copied?;

    let url = read_only_url(to)?;
    let mut copy = AnyConnection::connect(&url).await?;
    let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
    let verdict = check.fetch_one(&mut copy).await;
    copy.close().await?;
    match verdict? {
        verdict if verdict == "ok" => Ok(()),
        flaw => Err(flaw.replace('\n', " ").into()),
    }
}

/// Gives a finished file its name, so that both outlast a power cut.
pub(super) async fn put_in_place(file: NamedTempFile, path: &Path) -> io::Result<()> {
    let path = path.to_owned();
    off_thread(move || {
        file.as_file().sync_all()?;
        file.persist(&path)?;
        // Not every system lets a folder be opened or synced.
        let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
        Ok(())
    })
    .await
}
