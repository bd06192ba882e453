//! Where a database is, and the lock on a SQLite file.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

use super::tls;
use crate::store::OpenError;

/// What a `DATABASE_URL` names.
pub(in crate::store) enum Location {
    File(PathBuf),
    /// The URL for every connection to it, which may demand TLS where the operator's did not.
    Server(String),
}

impl Location {
    pub(in crate::store) fn of(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let in_memory = url.contains(":memory:") || url.contains("mode=memory");
        let location = match url.split_once(':') {
            Some(("sqlite", _)) if !in_memory => (url.parse::<SqliteConnectOptions>().ok())
                .map(|options| options.get_filename().to_owned())
                .filter(|path| path.file_name().is_some())
                .map(Self::File),
            Some(("postgres" | "postgresql", _)) => {
                let default_address = std::env::var("PGHOSTADDR").ok();
                tls::with_default_mode(url, default_address.as_deref()).map(Self::Server)
            }
            _ => None,
        };
        location.ok_or(OpenError::BadUrl)
    }
}

/// The path as a strict URL: what an operator types may hold spaces, or a drive letter.
pub(in crate::store) fn file_url(path: &Path) -> Result<String, OpenError> {
    let absolute = std::path::absolute(path).map_err(|_| OpenError::BadUrl)?;
    let url = Url::from_file_path(absolute).map_err(|()| OpenError::BadUrl)?;
    Ok(format!("sqlite://{}", url.path()))
}

/// The same for reading alone. Any reader but an immutable one would leave a journal where there
/// was none.
pub(in crate::store) fn read_only_url(path: &Path) -> Result<String, OpenError> {
    let is_at_rest = !beside(path, "-wal").exists();
    Ok(format!(
        "{}?mode=ro&immutable={is_at_rest}",
        file_url(path)?
    ))
}

/// The path with more at the end of its name, as SQLite names its journals.
pub(in crate::store) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(in crate::store) fn folder_of(file: &Path) -> &Path {
    let folder = file.parent().filter(|folder| *folder != "");
    folder.unwrap_or(Path::new("."))
}

/// Keeps every other process away from a store, for as long as the file that it gives is open.
pub(in crate::store) fn lock(path: &Path) -> Result<File, OpenError> {
    // A file of its own: closing any handle to the database would drop SQLite's locks on it.
    let lock = File::create(beside(path, "-lock")).map_err(OpenError::unwritable(path))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.to_owned())),
        Err(TryLockError::Error(error)) => Err(OpenError::unwritable(path)(error)),
    }
}
