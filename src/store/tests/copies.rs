use sqlx::Row;

use super::*;
use crate::store::database::backup::CopyError;

/// Every row of the tables, with each value written out in full.
async fn contents(store: &Store, tables: &[String]) -> Vec<Vec<String>> {
    let mut contents = Vec::new();
    for table in tables {
        let select = sqlx::query(sqlx::AssertSqlSafe(format!("SELECT * FROM {table}")));
        let write = |row: sqlx::any::AnyRow| {
            let value = |index| {
                let whole = row.try_get::<Option<i64>, _>(index).ok().flatten();
                let real = row.try_get::<Option<f64>, _>(index).ok().flatten();
                let text = row.try_get::<Option<String>, _>(index).ok().flatten();
                (whole, real, text)
            };
            format!("{:?}", (0..row.len()).map(value).collect::<Vec<_>>())
        };
        let mut rows = select.map(write).fetch_all(&store.pool).await.unwrap();
        assert!(!rows.is_empty(), "`furnish` puts nothing in {table}");
        rows.sort();
        contents.push(rows);
    }
    contents
}

/// A running SQLite store with rows in every table, and the names of those tables.
async fn in_use(database: &Database) -> (Store, Vec<String>) {
    let store = database.open().await;
    let mut tx = store.begin().await.unwrap();
    tx.furnish().await;
    for update in 2..600 {
        tx.updates()
            .record(TELEGRAM, &update.to_string())
            .await
            .unwrap();
    }
    let mut tables = database::transfer::tables(tx.db().connection.unwrap())
        .await
        .unwrap();
    // Opening a store changes these.
    tables.retain(|table| table != "uptime" && table != "timelines");
    tx.commit().await.unwrap();
    (store, tables)
}

#[tokio::test]
async fn a_backup_holds_all_that_was_committed_and_nothing_half_done() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let (store, tables) = in_use(&database).await;
    let committed = contents(&store, &tables).await;
    let mut half_done = store.begin().await.unwrap();
    half_done.somebody("Boris").await;

    let file = copy.dir.path().join("damka.db");
    back_up(&database.url, &file).await.unwrap();
    half_done.commit().await.unwrap();
    let again = back_up(&database.url, &file).await;
    assert!(matches!(again, Err(CopyError::Exists(_))));
    assert_eq!(contents(&copy.open().await, &tables).await, committed);
}

#[tokio::test]
async fn a_mistyped_store_is_not_backed_up_as_an_empty_one() {
    let database = Database::sqlite();
    let refused = back_up(&database.url, &database.dir.path().join("copy.db")).await;
    assert!(matches!(refused, Err(CopyError::NoStore(_))));
    assert_eq!(std::fs::read_dir(&database.dir).unwrap().count(), 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set TEST_POSTGRES_URL"]
async fn on_postgres_a_transfer_brings_every_row_of_every_table() {
    let target = Database::postgres().expect("TEST_POSTGRES_URL is set");
    let source = Database::sqlite();
    let (store, tables) = in_use(&source).await;
    let before = contents(&store, &tables).await;
    let outage = sqlx::query("UPDATE uptime SET lost = 86400000");
    let mut tx = store.begin().await.unwrap();
    outage.execute(tx.db()).await.unwrap();
    tx.commit().await.unwrap();

    let backups = BackupSettings { dir: None, days: 0 };
    let too_soon = transfer(&source.url, &target.url, &backups).await;
    assert!(matches!(
        too_soon,
        Err(CopyError::Open(OpenError::InUse(_)))
    ));
    store.close().await;
    drop(store);
    target.open().await.close().await;
    let copied = transfer(&source.url, &target.url, &backups).await.unwrap();
    assert!(copied.contains(&("seen".to_owned(), 599)));
    let twice = transfer(&source.url, &target.url, &backups).await;
    assert!(matches!(twice, Err(CopyError::Occupied(_))));

    let moved = Store::open(&target.url, Uptime::running()).await.unwrap();
    assert_eq!(contents(&moved, &tables).await, before);
    assert!(moved.now().0 <= unix_millis() - 86_400_000);
}
