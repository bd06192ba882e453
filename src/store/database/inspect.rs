//! A look at a database that changes nothing in it.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use sqlx::{AnyConnection, Connection};

use super::location::{Location, folder_of, read_only_url};
use super::open::MIGRATIONS;
use crate::store::OpenError;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const NO_SUCH_DATABASE: &str = "3D000";

/// What the next start would find.
pub(crate) enum Condition {
    Absent,
    /// With the first flaw found.
    Damaged(String),
    /// It holds tables, but not the bot's.
    Foreign,
    Outdated,
    Current,
}

/// # Errors
///
/// With what would keep the bot from starting.
pub(crate) async fn inspect(url: &str) -> Result<Condition, OpenError> {
    match Location::of(url)? {
        Location::File(path) => inspect_file(&path).await,
        Location::Server(url) => tokio::time::timeout(CONNECT_TIMEOUT, inspect_server(&url))
            .await
            .map_err(|_| OpenError::unreachable("the server does not answer"))?,
    }
}

pub(super) async fn inspect_file(path: &Path) -> Result<Condition, OpenError> {
    // SQLite keeps its journal beside the file, so the folder must take new files too.
    tempfile::tempfile_in(folder_of(path)).map_err(OpenError::unwritable(path))?;
    if !path.exists() {
        return Ok(Condition::Absent);
    }
    let writable = File::options().append(true).open(path).map(drop);
    writable.map_err(OpenError::unwritable(path))?;

    let url = read_only_url(path)?;
    let look = async {
        let mut connection = AnyConnection::connect(&url).await?;
        let check = sqlx::query_scalar("PRAGMA quick_check(1)");
        let verdict: String = check.fetch_one(&mut connection).await?;
        let tables = "SELECT name FROM sqlite_master WHERE type = 'table'";
        Ok((verdict, Schema::read(connection, tables).await?))
    };
    match look.await {
        Ok((verdict, schema)) if verdict == "ok" => schema.condition(),
        Ok((verdict, _)) => Ok(Condition::Damaged(verdict.replace('\n', " "))),
        Err::<_, sqlx::Error>(error) => Ok(Condition::Damaged(error.to_string())),
    }
}

async fn inspect_server(url: &str) -> Result<Condition, OpenError> {
    let mut connection = match AnyConnection::connect(url).await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(NO_SUCH_DATABASE) => {
            return Ok(Condition::Absent);
        }
        connected => connected.map_err(OpenError::connecting)?,
    };
    let may_write = sqlx::query_scalar(
        "SELECT current_setting('transaction_read_only') = 'off'
             AND COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)",
    );
    let may_write: bool =
        (may_write.fetch_one(&mut connection).await).map_err(OpenError::unreachable)?;
    if !may_write {
        return Err(OpenError::Migration(
            "this role may not create tables in it".to_owned(),
        ));
    }
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
    let schema = Schema::read(connection, tables).await;
    schema.map_err(OpenError::unreachable)?.condition()
}

struct Schema {
    has_tables: bool,
    migrations: Vec<Applied>,
}

#[derive(sqlx::FromRow)]
struct Applied {
    version: i64,
    checksum: Vec<u8>,
}

impl Schema {
    async fn read(mut connection: AnyConnection, tables: &'static str) -> sqlx::Result<Self> {
        let tables: Vec<String> = sqlx::query_scalar(tables)
            .fetch_all(&mut connection)
            .await?;
        let mut migrations = Vec::new();
        if tables.iter().any(|table| table == "_sqlx_migrations") {
            let applied = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations");
            migrations = applied.fetch_all(&mut connection).await?;
        }
        connection.close().await?;
        Ok(Self {
            has_tables: !tables.is_empty(),
            migrations,
        })
    }

    fn condition(&self) -> Result<Condition, OpenError> {
        for Applied { version, checksum } in &self.migrations {
            let known = MIGRATIONS.iter().find(|known| known.version == *version);
            if known.ok_or(OpenError::Newer)?.checksum != *checksum {
                return Err(sqlx::migrate::MigrateError::VersionMismatch(*version).into());
            }
        }
        Ok(match self.migrations.len() {
            0 if self.has_tables => Condition::Foreign,
            applied if applied < MIGRATIONS.iter().count() => Condition::Outdated,
            _ => Condition::Current,
        })
    }
}
