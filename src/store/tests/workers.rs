use super::*;

/// How many posts, bot turns and hints are free to be taken.
async fn free_work(store: &Store) -> [usize; 3] {
    let mut tx = store.begin().await.unwrap();
    let turns = tx.games().bot_turns(&(1..=8), 9).await.unwrap();
    let job = tx.jobs().lease(Queue::Hints, 0).await.unwrap();
    let posts = tx.due().await;
    // A dropped transaction keeps its row locks for a moment, and the next would skip those rows.
    tx.commit().await.unwrap();
    [posts.len(), turns.len(), job.iter().len()]
}

async fn furnished(database: &Database) -> Store {
    let store = database.open().await;
    let mut tx = store.begin().await.unwrap();
    tx.furnish().await;
    tx.commit().await.unwrap();
    store
}

async fn take_all_work(store: &Store) -> Tx {
    let mut tx = store.begin().await.unwrap();
    tx.claim().await;
    let game = tx.games().bot_turns(&(1..=8), 9).await.unwrap()[0].game;
    assert!(tx.games().lease_bot_turn(game, in_an_hour()).await.unwrap());
    assert!(!tx.games().lease_bot_turn(game, in_an_hour()).await.unwrap());
    let job = tx.jobs().lease(Queue::Hints, in_an_hour()).await.unwrap();
    assert!(job.is_some());
    tx
}

#[tokio::test]
async fn the_next_process_takes_up_leased_work_without_waiting_for_the_lease() {
    let database = Database::new();
    let first = furnished(&database).await;
    assert_eq!(free_work(&first).await, [1; 3]);
    take_all_work(&first).await.commit().await.unwrap();
    assert_eq!(free_work(&first).await, [0; 3]);
    first.close().await;

    let next = database.open().await;
    until("released", async || free_work(&next).await == [1; 3]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set TEST_POSTGRES_URL"]
async fn on_postgres_only_the_dead_lose_their_leases() {
    let database = Database::postgres().expect("TEST_POSTGRES_URL is set");
    let (living, other) = (furnished(&database).await, database.open().await);
    let taking = take_all_work(&living).await;
    let [posts, _, jobs] = free_work(&other).await;
    assert_eq!((posts, jobs), (0, 0), "locked rows are skipped");
    taking.commit().await.unwrap();

    let dying = database.open().await;
    let mut tx = dying.begin().await.unwrap();
    tx.queue_job(new_id(), Queue::Files).await;
    tx.jobs().lease(Queue::Files, in_an_hour()).await.unwrap();
    tx.commit().await.unwrap();
    dying.close().await;
    until("released", async || {
        let mut tx = other.begin().await.unwrap();
        tx.jobs().lease(Queue::Files, 0).await.unwrap().is_some()
    })
    .await;
    assert_eq!(free_work(&other).await, [0; 3]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set TEST_POSTGRES_URL"]
async fn on_postgres_a_commit_wakes_other_processes_even_after_lost_connections() {
    let database = Database::postgres().expect("TEST_POSTGRES_URL is set");
    let (one, other) = tokio::join!(database.open(), database.open());
    for _ in 0..2 {
        let signal = other.subscribe(Signal::NewJob);
        until("woken", async || {
            if let Ok(mut tx) = one.begin().await {
                tx.signal(Signal::NewJob);
                drop(tx.commit().await);
            }
            signal.has_changed().unwrap()
        })
        .await;
        let cut = sqlx::raw_sql(
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()
             AND usename = current_user",
        );
        cut.execute(&one.pool).await.unwrap();
    }
}

#[tokio::test]
async fn a_job_that_was_taken_over_cannot_be_renewed() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    tx.queue_job(new_id(), Queue::Reviews).await;
    assert!(tx.jobs().lease(Queue::Hints, 0).await.unwrap().is_none());
    let lapsed = tx.jobs().lease(Queue::Reviews, 0).await.unwrap().unwrap();
    let fresh = tx.jobs().lease(Queue::Reviews, 0).await.unwrap().unwrap();
    assert!(!tx.jobs().renew(&lapsed, in_an_hour()).await.unwrap());
    assert!(tx.jobs().renew(&fresh, in_an_hour()).await.unwrap());
}

#[tokio::test]
async fn a_game_waits_for_the_bot_or_for_a_deadline() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let mut game = tx.start_game(new_id(), Variant::Russian).await;
    let deadline = game.deadline().unwrap();
    let now = tx.now();
    assert_eq!(tx.games().overdue(now, 9).await.unwrap(), []);
    assert_eq!(tx.games().overdue(deadline, 9).await.unwrap(), [game.id]);
    assert_eq!(tx.maintenance().backlog().await.unwrap().bot_turns, 0);

    tx.play(&mut game).await;
    assert_eq!(tx.games().overdue(deadline, 9).await.unwrap(), []);
    assert_eq!(
        tx.games().bot_turns(&(1..=5), 9).await.unwrap()[0].game,
        game.id
    );
    assert!(tx.games().bot_turns(&(6..=8), 9).await.unwrap().is_empty());
}
