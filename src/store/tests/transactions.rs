use futures_util::future::join_all;
use sqlx::{AnyConnection, Connection};

use super::*;

#[tokio::test]
async fn of_many_transactions_at_once_only_the_committed_are_kept() {
    let database = Database::new();
    let store = &database.open().await;
    join_all((0..9).map(async |number| {
        let mut tx = match number % 4 {
            3 => store.begin_unsynced().await.unwrap(),
            _ => store.begin().await.unwrap(),
        };
        assert!(
            tx.updates()
                .record(TELEGRAM, &number.to_string())
                .await
                .unwrap()
        );
        if number % 3 != 1 {
            tx.commit().await.unwrap();
        }
    }))
    .await;

    let mut tx = store.begin().await.unwrap();
    for number in 0..9 {
        let is_new = tx
            .updates()
            .record(TELEGRAM, &number.to_string())
            .await
            .unwrap();
        assert_eq!(is_new, number % 3 == 1, "{number}");
    }
    assert!(tx.updates().record(Platform::Discord, "0").await.unwrap());
}

#[tokio::test]
async fn a_signal_comes_only_with_the_commit() {
    let database = Database::new();
    let store = database.open().await;
    let signal = store.subscribe(Signal::NewJob);
    let mut tx = store.begin().await.unwrap();
    tx.queue_job(new_id(), Queue::Hints).await;
    assert!(!signal.has_changed().unwrap());
    assert_eq!(store.read().await.unwrap().count("jobs").await, 0);
    tx.commit().await.unwrap();
    assert!(signal.has_changed().unwrap());
    assert_eq!(store.read().await.unwrap().count("jobs").await, 1);
}

#[tokio::test]
async fn sqlite_syncs_every_commit_but_the_bookkeeping() {
    async fn level(mut tx: Tx) -> i64 {
        let query = sqlx::query_scalar("SELECT synchronous FROM pragma_synchronous");
        query.fetch_one(tx.db()).await.unwrap()
    }
    let (normal, full) = (1, 2);
    let database = Database::sqlite();
    let store = database.open().await;
    for _ in 0..2 {
        assert_eq!(level(store.begin().await.unwrap()).await, full);
        assert_eq!(level(store.begin_unsynced().await.unwrap()).await, normal);
    }

    // An event that waits behind bookkeeping must not be taken into its group.
    let unsynced = store.begin_unsynced().await.unwrap();
    let behind = async { level(store.begin().await.unwrap()).await };
    let (behind, committed) = tokio::join!(biased; behind, unsynced.commit());
    committed.unwrap();
    assert_eq!(behind, full);
}

#[tokio::test]
async fn a_locked_sqlite_file_is_unavailable_until_it_is_let_go() {
    let database = Database::sqlite();
    let store = database.open().await;
    let mut other = AnyConnection::connect(&database.url).await.unwrap();
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();
    for refused in join_all([store.begin(), store.begin(), store.begin()]).await {
        assert!(matches!(refused, Err(StoreError::Unavailable(_))));
    }
    lock.rollback().await.unwrap();
    store.heartbeat(|_| None).await.unwrap();
}

#[tokio::test]
async fn a_full_sqlite_file_keeps_exactly_what_was_reported_as_committed() {
    let database = Database::sqlite();
    let store = &database.open().await;
    let limit = async |pragma: &'static str| {
        let mut tx = store.begin().await.unwrap();
        sqlx::raw_sql(pragma).execute(tx.db()).await.unwrap();
    };
    let write = async |event: String| {
        let mut tx = store.begin().await?;
        tx.updates().record(TELEGRAM, &event).await?;
        tx.commit().await
    };
    // SQLite takes this to mean the pages that it has now.
    limit("PRAGMA max_page_count = 1").await;
    let huge = "x".repeat(100_000);
    let outcomes = join_all(["a", &huge, "b"].map(|event| write(event.to_owned()))).await;
    assert!(matches!(outcomes[1], Err(StoreError::Unavailable(_))));
    let reported = outcomes.iter().flatten().count() as i64;
    assert_eq!(store.read().await.unwrap().count("seen").await, reported);

    limit("PRAGMA max_page_count = 1000000").await;
    write(huge).await.unwrap();
}

#[tokio::test]
async fn a_slow_transaction_shows_in_the_metrics() {
    let (database, metrics) = (Database::new(), std::sync::Arc::default());
    let store = database.open().await;
    store.report_to(&metrics);
    assert!(metrics.encode().contains("damka_slow_transactions_total 0"));
    let tx = store.begin().await.unwrap();
    tokio::time::sleep(Duration::from_millis(501)).await;
    drop(tx);
    assert!(metrics.encode().contains("damka_slow_transactions_total 1"));
    assert!(
        metrics
            .encode()
            .contains("damka_transaction_seconds_count 1")
    );
}

#[tokio::test]
#[cfg(debug_assertions)]
async fn slow_work_inside_a_write_transaction_fails_any_test_that_reaches_it() {
    let database = Database::new();
    let store = database.open().await;
    for is_writing in [false, true] {
        let store = store.clone();
        let task = tokio::spawn(async move {
            let _tx = match is_writing {
                true => store.begin().await,
                false => store.read().await,
            };
            crate::blocking::off_thread(|| ()).await
        });
        assert_eq!(task.await.is_err(), is_writing);
    }
}
