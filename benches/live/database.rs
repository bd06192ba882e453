//! An empty database for one run.

use anyhow::Result;
use sqlx::migrate::MigrateDatabase;
use tempfile::TempDir;

pub struct Database {
    pub dir: TempDir,
    pub url: String,
}

impl Database {
    /// On a PostgreSQL server, or else in a SQLite file.
    pub async fn create(server: Option<&str>) -> Result<Self> {
        // Not the system's temporary folder, which may be in memory and sync for free.
        let dir = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let url = match server {
            Some(server) => format!("{server}/damka_live_{:x}", fastrand::u64(..)),
            None => format!("sqlite://{}", dir.path().join("damka.db").display()),
        };
        sqlx::Any::create_database(&url).await?;
        Ok(Self { dir, url })
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub async fn remove(self) -> Result<()> {
        if self.is_postgres() {
            sqlx::Postgres::force_drop_database(&self.url).await?;
        }
        Ok(())
    }
}
