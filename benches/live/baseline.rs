//! What no move can do without: one row of the database updated, and the change synced to the disk.

use std::time::{Duration, Instant};

use anyhow::Result;
use sqlx::{AnyConnection, Connection};

use crate::database::Database;

const COMMITS: usize = 200;
/// About as long as a game's moves and state.
const ROW_BYTES: usize = 600;

pub struct Updates {
    /// The median time of one update that is committed alone, in milliseconds.
    pub alone: f64,
    /// With `at_once` updates to a commit, one statement after another.
    pub per_second: f64,
}

/// Updates rows at random on one connection, with the bot's own database library.
pub async fn updates(database: &Database, rows: i64, at_once: usize) -> Result<Updates> {
    let mut connection = AnyConnection::connect(&database.url).await?;
    if !database.is_postgres() {
        let setup = sqlx::raw_sql("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
        setup.execute(&mut connection).await?;
    }
    let table = sqlx::raw_sql("CREATE TABLE bare (id BIGINT PRIMARY KEY, text TEXT NOT NULL)");
    table.execute(&mut connection).await?;
    let fill = sqlx::query(
        "WITH RECURSIVE numbers (n) AS (
             SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)
         INSERT INTO bare SELECT n, $2 FROM numbers",
    );
    let fill = fill.bind(rows).bind("0".repeat(ROW_BYTES));
    fill.execute(&mut connection).await?;

    let mut rng = fastrand::Rng::with_seed(1);
    let mut update = || {
        sqlx::query("UPDATE bare SET text = $2 WHERE id = $1")
            .bind(rng.i64(1..=rows))
            .bind(format!("{:0ROW_BYTES$}", rng.u64(..)))
    };
    let mut times = Vec::<Duration>::new();
    for _ in 0..COMMITS {
        let started = Instant::now();
        update().execute(&mut connection).await?;
        times.push(started.elapsed());
    }
    times.sort();
    let started = Instant::now();
    for _ in 0..COMMITS {
        let mut transaction = connection.begin().await?;
        for _ in 0..at_once {
            update().execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
    }
    let per_second = (COMMITS * at_once) as f64 / started.elapsed().as_secs_f64();
    connection.close().await?;
    Ok(Updates {
        alone: times[COMMITS / 2].as_secs_f64() * 1000.0,
        per_second,
    })
}
