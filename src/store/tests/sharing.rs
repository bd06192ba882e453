//! Who gets the writer and the job workers next, and that a request reads no whole table.

use std::sync::Mutex;

use futures_util::future::join_all;
use sqlx::Row;

use super::*;

#[tokio::test]
async fn the_writer_serves_a_move_before_a_crowd_and_commits_it_without_them() {
    let database = Database::sqlite();
    let store = &database.open().await;
    let holding = store.begin().await.unwrap();
    // Each notes how much had been committed when its turn came.
    let order = &Mutex::new(Vec::new());
    let write = async |(priority, name): (Priority, &'static str)| {
        let mut tx = store.begin_at(priority).await.unwrap();
        let committed = store.read().await.unwrap().count("seen").await;
        order.lock().unwrap().push((name, committed));
        tx.updates().record(TELEGRAM, name).await.unwrap();
        tx.commit().await.unwrap();
    };
    let waiting = [
        (Priority::Board, "move"),
        (Priority::Background, "file"),
        (Priority::Answer, "welcome"),
        (Priority::TimedBoard, "timed move"),
    ];
    let (_, committed) = tokio::join!(biased; join_all(waiting.map(write)), holding.commit());
    committed.unwrap();
    assert_eq!(
        *order.lock().unwrap(),
        [("timed move", 0), ("move", 1), ("welcome", 2), ("file", 3)]
    );
}

#[tokio::test]
async fn people_take_turns_at_a_queue_of_jobs() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let [anna, boris, clara] = [(); 3].map(|()| new_id());
    for who in [anna, anna, anna, boris, clara] {
        tx.queue_job(who, Queue::Reviews).await;
    }
    let next = async |tx: &mut Tx| tx.jobs().lease(Queue::Reviews, in_an_hour()).await.unwrap();
    let (hers, his) = (next(&mut tx).await.unwrap(), next(&mut tx).await.unwrap());
    assert_eq!([hers.player, his.player], [anna, boris]);
    tx.jobs().remove(&hers).await.unwrap();
    for expected in [Some(clara), Some(anna), None] {
        assert_eq!(next(&mut tx).await.map(|job| job.player), expected);
    }
}

#[tokio::test]
async fn forgetting_a_person_reads_no_whole_table() {
    let database = Database::sqlite();
    let mut tx = database.open().await.begin().await.unwrap();
    for statement in people::players::ERASE
        .iter()
        .chain([&play::challenges::INVITING])
    {
        let explain = sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}"));
        let explain = sqlx::query(explain).bind(1).bind(2).bind(3);
        for step in explain.fetch_all(tx.db()).await.unwrap() {
            let step: String = step.get("detail");
            assert!(!step.starts_with("SCAN"), "{step} in {statement}");
        }
    }
}
