//! Copying a SQLite store, whole, into PostgreSQL.
//!
//! The tables and their columns are read from the file, so a new migration needs no change here.

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::backup::{CopyError, source};
use super::backups::folder::{BackupSettings, Backups};
use super::location::Location;
use super::open::{open_postgres, open_sqlite};

const ROWS_A_STATEMENT: usize = 500;
/// A bot that has only been started on the target has written these, and nothing worth keeping.
const REPLACEABLE: [&str; 4] = ["uptime", "timelines", "signing_key", "upgrades"];

/// Copies every table in one transaction, and gives each one's name and number of rows.
pub(crate) async fn transfer(
    from: &str,
    to: &str,
    backups: &BackupSettings,
) -> Result<Vec<(String, u64)>, CopyError> {
    let path = source(from)?;
    let Ok(Location::Server(to)) = Location::of(to) else {
        return Err(CopyError::NotPostgres);
    };
    // The lock keeps the bot stopped: a move made meanwhile would be left behind.
    let (mut file, _lock) = open_sqlite(&Backups::of_file(&path, backups)).await?;
    let copied = async { copy_all(&mut file, &mut open_postgres(&to).await?).await }.await;
    let _ = file.close().await;
    copied
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Transfer(error.to_string())
    }
}

async fn copy_all(
    file: &mut AnyConnection,
    server: &mut AnyConnection,
) -> Result<Vec<(String, u64)>, CopyError> {
    let mut tx = server.begin().await?;
    let mut copied = Vec::new();
    for table in tables(file).await? {
        let name = quoted(&table);
        let clear = format!("LOCK TABLE {name}; DELETE FROM {name}");
        let cleared = sqlx::raw_sql(AssertSqlSafe(clear))
            .execute(&mut *tx)
            .await?;
        if cleared.rows_affected() > 0 && !REPLACEABLE.contains(&table.as_str()) {
            return Err(CopyError::Occupied(table));
        }
        let rows = copy_table(file, &mut tx, &table).await?;
        copied.push((table, rows));
    }
    tx.commit().await?;
    // Until PostgreSQL has statistics, it plans as if the tables were empty.
    let _ = sqlx::raw_sql("ANALYZE").execute(server).await;
    Ok(copied)
}

pub(in crate::store) async fn tables(file: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(
        "SELECT name FROM sqlite_schema WHERE type = 'table'
         AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_*' ORDER BY name",
    )
    .fetch_all(file)
    .await
}

#[derive(sqlx::FromRow)]
struct Column {
    name: String,
    kind: String,
}

async fn copy_table(
    file: &mut AnyConnection,
    server: &mut AnyConnection,
    table: &str,
) -> sqlx::Result<u64> {
    let columns: Vec<Column> =
        sqlx::query_as("SELECT name, type AS kind FROM pragma_table_info($1)")
            .bind(table)
            .fetch_all(&mut *file)
            .await?;
    let names: Vec<_> = columns.iter().map(|column| quoted(&column.name)).collect();
    let (table, names) = (quoted(table), names.join(", "));

    let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
    let mut batches = select.fetch(file).try_chunks(ROWS_A_STATEMENT);
    let mut copied = 0;
    while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
        let values = placeholders(rows.len(), columns.len());
        let sql = format!("INSERT INTO {table} ({names}) VALUES {values}");
        let mut insert = sqlx::query(AssertSqlSafe(sql)).persistent(false);
        for row in &rows {
            insert = bind_row(insert, row, &columns)?;
        }
        copied += insert.execute(&mut *server).await?.rows_affected();
    }
    Ok(copied)
}

type Insert<'a> = sqlx::query::Query<'a, sqlx::Any, sqlx::any::AnyArguments>;

/// By the declared types, because PostgreSQL wants to know the type even of a NULL.
fn bind_row<'a>(
    mut insert: Insert<'a>,
    row: &AnyRow,
    columns: &[Column],
) -> sqlx::Result<Insert<'a>> {
    for (index, column) in columns.iter().enumerate() {
        insert = match column.kind.as_str() {
            "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
            "DOUBLE PRECISION" => insert.bind(row.try_get::<Option<f64>, _>(index)?),
            _ => insert.bind(row.try_get::<Option<String>, _>(index)?),
        };
    }
    Ok(insert)
}

fn placeholders(rows: usize, columns: usize) -> String {
    let all: Vec<_> = (1..=rows * columns).map(|n| format!("${n}")).collect();
    let rows = all
        .chunks(columns)
        .map(|row| format!("({})", row.join(",")));
    rows.collect::<Vec<_>>().join(",")
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
