use super::*;

#[tokio::test]
async fn a_change_is_announced_only_with_its_commit() {
    let database = Database::new();
    let store = database.open().await;
    let mut heard = store.announcements();
    let mut tx = store.begin().await.unwrap();
    tx.start_game(new_id(), Variant::Russian).await;
    drop(tx);

    let mut tx = store.begin().await.unwrap();
    let game = tx.start_game(new_id(), Variant::Russian).await.id;
    assert!(heard.is_empty());
    tx.commit().await.unwrap();
    let first = GameVersion { game, version: 1 };
    assert_eq!(heard.try_recv(), Ok(Announcement::Changed(first)));
    assert!(heard.is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set TEST_POSTGRES_URL"]
async fn on_postgres_other_processes_hear_of_every_change_and_of_a_lost_connection() {
    let database = Database::postgres().expect("TEST_POSTGRES_URL is set");
    let (one, other) = tokio::join!(database.open(), database.open());
    let mut heard = other.announcements();
    let mut next = async || {
        let received = tokio::time::timeout(Duration::from_secs(30), heard.recv());
        received.await.unwrap().unwrap()
    };
    let mut tx = one.begin().await.unwrap();
    let mut game = tx.start_game(new_id(), Variant::Russian).await;
    while game.version < 600 {
        tx.games().save(&mut game).await.unwrap();
    }
    tx.commit().await.unwrap();
    let mut versions = Vec::new();
    while versions.len() < 600 {
        match next().await {
            Announcement::Changed(changed) if changed.game == game.id => {
                versions.push(changed.version)
            }
            other => panic!("{other:?}"),
        }
    }
    versions.sort_unstable();
    assert_eq!(versions, Vec::from_iter(1..=600));

    let cut = sqlx::raw_sql(
        "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
         WHERE datname = current_database() AND query LIKE 'LISTEN%'",
    );
    cut.execute(&one.pool).await.unwrap();
    assert_eq!(next().await, Announcement::Gap);
}
