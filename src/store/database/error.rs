//! What can go wrong with the database, sorted by what the caller should do about it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use sqlx::migrate::MigrateError;

use crate::game::AnalysisId;

type Cause = Box<dyn std::error::Error + Send + Sync>;

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Another transaction got there first. Trying again at once will do.
    #[error("a write lost a race with another")]
    Conflict,
    /// A write transaction needs an analysis whose tree is not in memory. Read the analysis outside
    /// the transaction, and try again.
    #[error("the analysis {0} has not been parsed")]
    NotParsed(AnalysisId),
    /// Locked, full or out of reach. The same work will succeed later.
    #[error("the database is unavailable: {0}")]
    Unavailable(Cause),
    /// A damaged row or a wrong statement. Trying again will not help.
    #[error("the database refused a statement or holds a damaged row: {0}")]
    Broken(Cause),
}

impl StoreError {
    pub(crate) fn broken(cause: impl Into<Cause>) -> Self {
        Self::Broken(cause.into())
    }

    pub(in crate::store) fn unavailable(cause: impl Into<Cause>) -> Self {
        Self::Unavailable(cause.into())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error as E;
        let database = match &error {
            E::Database(database) => database,
            E::RowNotFound | E::ColumnDecode { .. } | E::ColumnNotFound(_) | E::Encode(_) => {
                return Self::broken(error);
            }
            _ => return Self::unavailable(error),
        };
        let code = database.code().unwrap_or_default();
        let is_deadlock = matches!(&*code, "40P01" | "40001");
        let is_wrong = match database.try_downcast_ref::<sqlx::postgres::PgDatabaseError>() {
            // Bad data, a broken constraint, bad SQL, a value too large.
            Some(_) => ["22", "23", "426", "427", "428", "54"]
                .iter()
                .any(|c| code.starts_with(c)),
            // SQLITE_ERROR, TOOBIG, CONSTRAINT and MISMATCH; the low byte is the primary code.
            None => code
                .parse()
                .is_ok_and(|code: u32| matches!(code & 0xff, 1 | 18..=20)),
        };
        if is_deadlock || database.is_unique_violation() {
            Self::Conflict
        } else if is_wrong {
            Self::broken(error)
        } else {
            Self::unavailable(error)
        }
    }
}

/// Why the bot cannot start on a database. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("DATABASE_URL must look like sqlite://damka.db or postgres://user:password@host/damka")]
    BadUrl,
    #[error(
        "cannot write the database {path}: {cause}. Set DATABASE_URL to a file that this user may write"
    )]
    Unwritable { path: PathBuf, cause: String },
    #[error("another damka is using {0}. Stop it, or use PostgreSQL to run several")]
    InUse(PathBuf),
    #[error("cannot use PostgreSQL: {0}. Check DATABASE_URL, and that the server is running")]
    Unreachable(String),
    #[error(
        "cannot verify the PostgreSQL server: {0}. Unless its URL has an sslmode, a server at a public name or address must show a valid certificate for it. For a private authority, add sslrootcert=/path/to/ca.pem to the URL; to skip the check, add sslmode=require, or sslmode=disable if the server has no TLS"
    )]
    Unverified(String),
    #[error(
        "the database was written by a newer release of damka, and was left untouched. Upgrade damka"
    )]
    Newer,
    #[error(
        "the database needs an upgrade, and was left untouched because its backup failed: {0}. To upgrade with no backup, set BACKUP_DAYS=0"
    )]
    NoBackup(String),
    #[error(
        "cannot bring the database up to date: {0}. Check that DATABASE_URL names damka's own database, and that it may be written"
    )]
    Migration(String),
}

impl OpenError {
    pub(in crate::store) fn unwritable<E: Display>(path: &Path) -> impl FnOnce(E) -> Self {
        move |cause| Self::Unwritable {
            path: path.to_owned(),
            cause: cause.to_string(),
        }
    }

    /// Tells a failed TLS handshake from other failures to connect.
    pub(in crate::store) fn connecting(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::Tls(cause) => Self::Unverified(cause.to_string()),
            sqlx::Error::Io(cause) if cause.get_ref().is_some_and(|e| e.is::<rustls::Error>()) => {
                Self::Unverified(cause.to_string())
            }
            other => Self::unreachable(other),
        }
    }

    pub(in crate::store) fn unreachable(cause: impl Display) -> Self {
        Self::Unreachable(cause.to_string())
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            other => Self::Migration(other.to_string()),
        }
    }
}
