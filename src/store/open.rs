//! Opening a database: connections, the lock, migrations.

use std::fs::{File, TryLockError};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateDatabase, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Postgres};

use super::{Dialect, OpenError, Store, Uptime};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// Short enough to tell a player to try again within Discord's three seconds.
const PATIENCE: Duration = Duration::from_secs(2);
const POSTGRES_CONNECTIONS: u32 = 10;

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub(crate) async fn open(url: &str, uptime: Uptime) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let (dialect, (writer, reader), lock) = match url.split_once(':') {
            Some(("sqlite", _)) => {
                let (pools, lock) = open_sqlite(url).await?;
                (Dialect::Sqlite, pools, Some(Arc::new(lock)))
            }
            Some(("postgres" | "postgresql", _)) => {
                let pool = open_postgres(url).await?;
                (Dialect::Postgres, (pool.clone(), pool), None)
            }
            _ => return Err(OpenError::BadUrl),
        };
        let signals = Arc::default();
        let store = Self {
            dialect,
            writer,
            reader,
            url: url.into(),
            signals,
            uptime,
            _lock: lock,
        };
        store
            .resume()
            .await
            .map_err(|error| OpenError::Migration(error.to_string()))?;
        Ok(store)
    }

    async fn resume(&self) -> super::Result<()> {
        if self.dialect == Dialect::Sqlite {
            // The lock shows that whoever held these leases is gone.
            let mut tx = self.begin().await?;
            tx.drop_all_leases().await?;
            tx.commit().await?;
        }
        self.beat().await
    }

    /// Waits for work in progress, and leaves a SQLite store as a single file.
    pub(crate) async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

async fn open_sqlite(url: &str) -> Result<((AnyPool, AnyPool), File), OpenError> {
    let options: SqliteConnectOptions = url.parse().map_err(|_| OpenError::BadUrl)?;
    if url.contains(":memory:") || url.contains("mode=memory") {
        return Err(OpenError::BadUrl);
    }
    let path = options.get_filename().display().to_string();
    let unwritable = |cause: &dyn std::error::Error| OpenError::Unwritable {
        path: path.clone(),
        cause: cause.to_string(),
    };

    // A file of its own: closing any handle to the database would drop SQLite's locks on it.
    let lock = File::create(format!("{path}-lock")).map_err(|error| unwritable(&error))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Err(OpenError::InUse(path)),
        Err(TryLockError::Error(error)) => return Err(unwritable(&error)),
        Ok(()) => File::options().append(true).create(true).open(&path),
    }
    .map_err(|error| unwritable(&error))?;

    let connect = |connections| {
        pool(
            connections,
            "PRAGMA busy_timeout = 1000; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST",
        )
        .test_before_acquire(false)
        .connect(url)
    };
    let writer = connect(1).await.map_err(|error| unwritable(&error))?;
    MIGRATIONS.run(&writer).await?;
    let wal = sqlx::raw_sql("PRAGMA journal_mode = WAL")
        .execute(&writer)
        .await;
    wal.map_err(|error| unwritable(&error))?;
    let reader = connect(2).await.map_err(|error| unwritable(&error))?;
    Ok(((writer, reader), lock))
}

async fn open_postgres(url: &str) -> Result<AnyPool, OpenError> {
    let unreachable = |error: sqlx::Error| OpenError::Unreachable(error.to_string());
    let mut connection = match AnyConnection::connect(url).await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some("3D000") => {
            // Another process may create it first, so only the second connection decides.
            let created = Postgres::create_database(url).await;
            let second = AnyConnection::connect(url).await;
            second.map_err(|error| created.err().unwrap_or(error))
        }
        first => first,
    }
    .map_err(unreachable)?;
    MIGRATIONS.run_direct(None, &mut connection, false).await?;
    connection.close().await.map_err(unreachable)?;

    let setup = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '30s'";
    pool(POSTGRES_CONNECTIONS, setup)
        .connect(url)
        .await
        .map_err(unreachable)
}

fn pool(connections: u32, setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, setup).await.map(drop) })
        })
}
