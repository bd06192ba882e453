//! Opening a database: connections, the lock, migrations.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateDatabase, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Postgres};

use super::backups::folder::{BackupSettings, Backups};
use super::backups::names::Occasion;
use super::connection::within;
use super::handle::Backend;
use super::location::{Location, file_url, lock};
use super::notifier::Notifier;
use super::writer::Writer;
use super::{peers, upgrades};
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

impl Store {
    #[cfg(test)]
    pub(crate) async fn open(url: &str, uptime: Uptime) -> Result<Self, OpenError> {
        Self::open_with(url, uptime, &BackupSettings { dir: None, days: 0 }).await
    }

    /// Opens the database, creating and migrating it as needed.
    pub(crate) async fn open_with(
        url: &str,
        uptime: Uptime,
        backups: &BackupSettings,
    ) -> Result<Self, OpenError> {
        let store = Self::connect(url, uptime, backups).await?;
        match upgrades::run(&store).await {
            Ok(()) => Ok(store),
            Err(error) => {
                store.close().await;
                Err(OpenError::Migration(error.to_string()))
            }
        }
    }

    async fn connect(
        url: &str,
        uptime: Uptime,
        backups: &BackupSettings,
    ) -> Result<Self, OpenError> {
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
                let backups = Arc::new(Backups::of_file(&path, backups));
                let (connection, lock) = open_sqlite(&backups).await?;
                let file = File::options().append(true).open(&path);
                let file = file.map_err(OpenError::unwritable(&path))?;
                let backend = Backend::Sqlite {
                    writer: Writer::start(connection, connect_to_write(&path).await?, file),
                    lock: Arc::new(lock),
                    backups,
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
            Backend::Sqlite { writer, lock, .. } => {
                writer.close().await;
                // Closing the file frees nothing while a copy of it lives on, as in a new child process.
                let _ = lock.unlock();
            }
            Backend::Postgres(notifier) => notifier.closing.cancel(),
        }
    }
}

/// A connection to the migrated file, and the lock that keeps a second bot away from it.
pub(in crate::store) async fn open_sqlite(
    backups: &Backups,
) -> Result<(AnyConnection, File), OpenError> {
    let (path, lock) = (backups.store(), lock(backups.store())?);
    let created = File::options()
        .append(true)
        .create(true)
        .open(path)
        .map(drop);
    created.map_err(OpenError::unwritable(path))?;

    let mut connection = connect_to_write(path).await?;
    let prepared = async {
        back_up_if_outdated(&mut connection, backups).await?;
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

/// No migration runs without its backup, because a release cannot undo one.
async fn back_up_if_outdated(
    connection: &mut AnyConnection,
    backups: &Backups,
) -> Result<(), OpenError> {
    let exists = sqlx::query("SELECT name FROM sqlite_schema WHERE name = '_sqlx_migrations'");
    let refused = |error: sqlx::Error| OpenError::Migration(error.to_string());
    if !backups.are_on()
        || exists
            .fetch_optional(&mut *connection)
            .await
            .map_err(refused)?
            .is_none()
    {
        return Ok(());
    }
    let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations ORDER BY version");
    let applied: Vec<i64> = applied.fetch_all(connection).await.map_err(refused)?;
    // A newer release's store is about to be refused.
    let is_known = applied.iter().all(|&one| MIGRATIONS.version_exists(one));
    let is_outdated = is_known && applied.len() < MIGRATIONS.iter().count();
    if let Some(&version) = applied.last().filter(|_| is_outdated) {
        let made = backups
            .make(Occasion::Upgrade(version), Timestamp::now())
            .await;
        let file = made.map_err(|error| OpenError::NoBackup(error.to_string()))?;
        tracing::info!(
            "made the backup {} before upgrading the store",
            file.display()
        );
    }
    Ok(())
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
