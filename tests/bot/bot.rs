//! The bot, run inside the test's process on a database of its own and a paused game clock.

use std::net::SocketAddr;
use std::time::Duration;

use damka::cli::{Service, Uptime};
use sqlx::migrate::MigrateDatabase;
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

/// Names a PostgreSQL server, as `postgres://user@host:port`, on which to run the tests.
pub const POSTGRES: &str = "TEST_POSTGRES_URL";

/// An empty database: SQLite, or PostgreSQL where [`POSTGRES`] is set.
pub struct Database {
    pub url: String,
    pub dir: TempDir,
}

impl Database {
    pub fn new() -> Self {
        match std::env::var(POSTGRES) {
            Ok(server) => Self {
                url: format!("{server}/damka_test_{:x}", fastrand::u64(..)),
                dir: TempDir::new().unwrap(),
            },
            Err(_) => Self::sqlite(),
        }
    }

    pub fn sqlite() -> Self {
        let dir = TempDir::new().unwrap();
        Self {
            url: format!("sqlite://{}", dir.path().join("damka.db").display()),
            dir,
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.url.starts_with("postgres") {
            let url = self.url.clone();
            let remove = move || {
                let runtime = tokio::runtime::Builder::new_current_thread()
                    .enable_all()
                    .build()
                    .unwrap();
                drop(runtime.block_on(sqlx::Postgres::force_drop_database(&url)));
            };
            drop(std::thread::spawn(remove).join());
        }
    }
}

pub struct Bot {
    pub address: SocketAddr,
    pub time: Uptime,
    pub flags: Vec<String>,
    running: Option<(oneshot::Sender<()>, JoinHandle<anyhow::Result<()>>)>,
    pub database: Database,
}

impl Bot {
    /// Rate limits are off unless `flags` has `--rate-limits`.
    pub async fn start(flags: Vec<String>) -> Self {
        Self::start_on(Database::new(), Uptime::paused(), flags).await
    }

    pub async fn start_on(database: Database, time: Uptime, mut flags: Vec<String>) -> Self {
        for (flag, default) in [
            ("--rate-limits", "off"),
            ("--endgame-pieces", "0"),
            ("--database-url", &database.url),
        ] {
            if !flags.iter().any(|given| given.starts_with(flag)) {
                flags.push(format!("{flag}={default}"));
            }
        }
        let mut bot = Self {
            address: ([127, 0, 0, 1], 0).into(),
            time,
            flags,
            running: None,
            database,
        };
        bot.resume().await;
        bot
    }

    /// Stops the bot as SIGTERM would.
    pub async fn stop(&mut self) {
        let (stop, running) = self.running.take().expect("the bot is running");
        drop(stop);
        running.await.unwrap().unwrap();
    }

    /// Starts it again, on the same database and address.
    pub async fn resume(&mut self) {
        let address = format!("--http-addr={}", self.address);
        let flags: Vec<_> = self
            .flags
            .iter()
            .chain([&address])
            .map(String::as_str)
            .collect();
        let service = Service::start(&flags, self.time.clone()).await.unwrap();
        self.address = service.address();
        let (stop, stopped) = oneshot::channel();
        self.running = Some((
            stop,
            tokio::spawn(service.run_until(async { drop(stopped.await) })),
        ));
    }
}

/// Looks until something is found. The limit only ends a test that has already failed.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let wait = async {
        loop {
            match look().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(30), wait)
        .await
        .unwrap_or_else(|_| panic!("no {what}"))
}

/// The names of the bot's own tables.
pub async fn tables(store: &mut sqlx::AnyConnection, is_sqlite: bool) -> Vec<String> {
    let sql = match is_sqlite {
        true => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        false => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
    };
    let mut names: Vec<String> = sqlx::query_scalar(sql).fetch_all(store).await.unwrap();
    names.retain(|name| !name.starts_with('_') && !name.starts_with("sqlite_"));
    names
}
