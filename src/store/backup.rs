//! A copy of a SQLite store, made while the bot runs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Connection};

use super::OpenError;
use super::open::{Location, file_url};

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
pub(super) fn source(url: &str) -> Result<PathBuf, CopyError> {
    match Location::of(url)? {
        Location::Server => Err(CopyError::NotSqlite),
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
    let mut partial = to.as_os_str().to_owned();
    partial.push(format!(".{:08x}.part", fastrand::u32(..)));
    let written = write(&from, Path::new(&partial), to).await;
    written.map_err(|cause| {
        let _ = fs::remove_file(&partial);
        CopyError::Backup {
            path: to.to_owned(),
            cause: cause.to_string(),
        }
    })
}

async fn write(from: &Path, partial: &Path, to: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let file = File::create_new(partial)?;
    // The copy is as private as the store. A file system with no permissions may refuse.
    let _ = file.set_permissions(fs::metadata(from)?.permissions());

    let target = std::path::absolute(partial)?;
    let target = target.to_str().ok_or("its name is not Unicode")?;
    let mut connection = AnyConnection::connect(&file_url(from)?).await?;
    let vacuum = sqlx::query("VACUUM INTO $1").bind(target);
    let copied = vacuum.execute(&mut connection).await;
    connection.close().await?;
    copied?;
    file.sync_all()?;
    drop(file);
    Ok(fs::rename(partial, to)?)
}
