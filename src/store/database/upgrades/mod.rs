//! Conversions of stored data that SQL cannot express, such as rewriting a JSON column.
//!
//! Each step runs after the SQL migrations, and is recorded in `upgrades` once it has finished. A
//! start that is killed runs it again, and on PostgreSQL two processes may run it at once. So a step
//! works in small transactions, and leaves alone the rows that it has already converted.

mod analysis_names;
mod talk;
mod tournament_rows;
mod upload_catalogues;

use futures_util::future::BoxFuture;

use crate::store::{Result, Store};

type Step = fn(&Store) -> BoxFuture<'_, Result<()>>;

/// In the order in which they run. A released step keeps its name.
const STEPS: &[(&str, Step)] = &[
    ("talk", |store| Box::pin(talk::run(store))),
    ("analysis_names", |store| {
        Box::pin(analysis_names::run(store))
    }),
    ("upload_catalogues", |store| {
        Box::pin(upload_catalogues::run(store))
    }),
    ("tournament_rows", |store| {
        Box::pin(tournament_rows::run(store))
    }),
];

pub(in crate::store) async fn run(store: &Store) -> Result<()> {
    let done: Vec<String> = sqlx::query_scalar("SELECT name FROM upgrades")
        .fetch_all(store.read().await?.db())
        .await?;
    for &(name, step) in STEPS {
        if done.iter().any(|done| done == name) {
            continue;
        }
        step(store).await?;
        let mut tx = store.begin().await?;
        sqlx::query("INSERT INTO upgrades (name) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(name)
            .execute(tx.db())
            .await?;
        tx.commit().await?;
    }
    Ok(())
}
