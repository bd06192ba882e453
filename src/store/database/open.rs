//! Opening a database: connections, the lock, migrations.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateDatabase, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Postgres};
use url::Url;

use super::connection::within;
use super::handle::Backend;
use super::notifier::Notifier;
use super::writer::Writer;
use super::{peers, tls, upgrades};
use crate::store::{OpenError, Store, Uptime};

pub(in crate::store) static MIGRATIONS: Migrator = sqlx::migrate!();

const POSTGRES_CONNECTIONS: u32 = 10;
/// Short enough to tell a player to try again within Discord's three seconds.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// The server must end the transaction of a client that it no longer hears: its row locks would
/// hold up the same work on a new connection.
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET statement_timeout = '8s';
    SET idle_in_transaction_session_timeout = '10s'";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

const SQLITE_READERS: u32 = 2;
const READER_SETUP: &str = "PRAGMA busy_timeout = 1000; PRAGMA query_only = ON";
const WRITER_SETUP: &str = "PRAGMA busy_timeout = 1000; PRAGMA secure_delete = FAST;
    PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864; PRAGMA fullfsync = ON;
    PRAGMA wal_autocheckpoint = 8000";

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

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub(crate) async fn open(url: &str, uptime: Uptime) -> Result<Self, OpenError> {
        let store = Self::connect(url, uptime).await?;
        match upgrades::run(&store).await {
            Ok(()) => Ok(store),
            Err(error) => {
                store.close().await;
                Err(OpenError::Migration(error.to_string()))
            }
        }
    }

    async fn connect(url: &str, uptime: Uptime) -> Result<Self, OpenError> {
        let process = fastrand::i32(1..);
        let store = |backend, pool| Self {
            backend,
            pool,
            process,
            signals: Arc::default(),
            drafts: Arc::default(),
            metrics: Arc::default(),
            trees: Arc::new(crate::store::study::tree_cache::new()),
            uptime,
        };
        match Location::of(url)? {
            Location::File(path) => {
                let (connection, lock) = open_sqlite(&path).await?;
                let file = File::options().append(true).open(&path);
                let file = file.map_err(OpenError::unwritable(&path))?;
                let backend = Backend::Sqlite {
                    writer: Writer::start(connection, connect_to_write(&path).await?, file),
                    lock: Arc::new(lock),
                };
                let readers = pool(SQLITE_READERS, READER_SETUP.into())
                    .test_before_acquire(false)
                    .connect_lazy(&file_url(&path)?);
                let store = store(backend, readers.map_err(|_| OpenError::BadUrl)?);
                let resume = async {
                    // The lock shows that whoever held a lease is gone.
                    let dead = store.other_lease_holders().await?;
                    store.release_leases(&dead).await?;
                    store.heartbeat(|_| None).await
                };
                resume.await.map_err(OpenError::unwritable(&path))?;
                Ok(store)
            }
            Location::Server(url) => {
                let first = open_postgres(&url).await?;
                first.close().await.map_err(OpenError::unreachable)?;
                let setup = format!("{POSTGRES_SETUP}; {}", peers::sign_of_life(process));
                let pool = pool(POSTGRES_CONNECTIONS, setup.into())
                    .acquire_timeout(ACQUIRE_TIMEOUT)
                    .connect_lazy(&url);
                let notifier = Arc::<Notifier>::default();
                let backend = Backend::Postgres(Arc::clone(&notifier));
                let store = store(backend, pool.map_err(|_| OpenError::BadUrl)?);
                store
                    .heartbeat(|_| None)
                    .await
                    .map_err(OpenError::unreachable)?;
                let listener = peers::join(&url, process).await;
                let listener = listener.map_err(OpenError::unreachable)?;
                let own = store.clone();
                tokio::spawn(async move {
                    let running = peers::run(&own, &notifier, &url, listener);
                    notifier.closing.run_until_cancelled(running).await
                });
                Ok(store)
            }
        }
    }

    /// Waits for work in progress, and leaves a SQLite store as a single file.
    pub(crate) async fn close(&self) {
        self.pool.close().await;
        match &self.backend {
            Backend::Sqlite { writer, lock } => {
                writer.close().await;
                // Closing the file frees nothing while a copy of it lives on, as in a new child process.
                let _ = lock.unlock();
            }
            Backend::Postgres(notifier) => notifier.closing.cancel(),
        }
    }
}

/// The path as a strict URL: what an operator types may hold spaces, or a drive letter.
pub(in crate::store) fn file_url(path: &Path) -> Result<String, OpenError> {
    let absolute = std::path::absolute(path).map_err(|_| OpenError::BadUrl)?;
    let url = Url::from_file_path(absolute).map_err(|()| OpenError::BadUrl)?;
    Ok(format!("sqlite://{}", url.path()))
}

/// A connection to the migrated file, and the lock that keeps a second bot away from it.
pub(in crate::store) async fn open_sqlite(path: &Path) -> Result<(AnyConnection, File), OpenError> {
    // A file of its own: closing any handle to the database would drop SQLite's locks on it.
    let mut lock_path = path.as_os_str().to_owned();
    lock_path.push("-lock");
    let lock = File::create(lock_path).map_err(OpenError::unwritable(path))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Err(OpenError::InUse(path.to_owned())),
        Err(TryLockError::Error(error)) => Err(error),
        Ok(()) => File::options().append(true).create(true).open(path),
    }
    .map_err(OpenError::unwritable(path))?;

    let mut connection = connect_to_write(path).await?;
    let prepared = async {
        MIGRATIONS.run_direct(None, &mut connection, false).await?;
        // Only now, so that a file which is refused stays as it was.
        let wal = sqlx::raw_sql("PRAGMA journal_mode = WAL");
        let wal = wal.execute(&mut connection).await;
        wal.map_err(OpenError::unwritable(path))
    };
    match prepared.await {
        Ok(_) => Ok((connection, lock)),
        Err(error) => {
            let _ = connection.close().await;
            Err(error)
        }
    }
}

async fn connect_to_write(path: &Path) -> Result<AnyConnection, OpenError> {
    let connection = AnyConnection::connect(&file_url(path)?).await;
    let mut connection = connection.map_err(OpenError::unwritable(path))?;
    let setup = sqlx::raw_sql(WRITER_SETUP).execute(&mut connection).await;
    setup.map_err(OpenError::unwritable(path))?;
    Ok(connection)
}

/// A connection to the migrated database.
pub(in crate::store) async fn open_postgres(url: &str) -> Result<AnyConnection, OpenError> {
    let connect = async {
        match AnyConnection::connect(url).await {
            Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some("3D000") => {
                // Another process may create it first, so only the second connection decides.
                let created = Postgres::create_database(url).await;
                let second = AnyConnection::connect(url).await;
                second.map_err(|error| created.err().unwrap_or(error))
            }
            first => first,
        }
    };
    let mut connection = within(CONNECT_TIMEOUT, connect)
        .await
        .map_err(OpenError::connecting)?;
    MIGRATIONS.run_direct(None, &mut connection, false).await?;
    Ok(connection)
}

fn pool(connections: u32, setup: Arc<str>) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .after_connect(move |connection, _| {
            let setup = AssertSqlSafe(Arc::clone(&setup));
            Box::pin(async move { sqlx::Executor::execute(connection, setup).await.map(drop) })
        })
}
