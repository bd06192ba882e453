//! Rows as an earlier release wrote them, brought up to date.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::*;
use crate::game::{GameId, Id};
use crate::store::database::open::MIGRATIONS;

const LAST_RELEASED: i64 = 2;

async fn as_released(database: &Database) -> AnyConnection {
    sqlx::any::install_default_drivers();
    sqlx::Any::create_database(&database.url).await.unwrap();
    let mut connection = AnyConnection::connect(&database.url).await.unwrap();
    let migrated = MIGRATIONS.run_direct(Some(LAST_RELEASED), &mut connection, false);
    migrated.await.unwrap();
    connection
}

#[tokio::test]
async fn running_games_keep_their_clocks_on_the_timeline_of_the_side_to_move() {
    let mut database = Database::new();
    database.time = Uptime::scripted();
    // The bot had been down for an hour in all, and stopped a day ago, 20 s into each turn.
    let (beat, lost) = (database.time.system_time() - 86_400_000, 3_600_000);
    let (since, deadline) = (beat - lost - 20_000, beat - lost + 40_000);
    let state = format!(
        r#"{{"clock":{{"control":{{"live":{{"minutes":1,"increment":0}}}},"running_since":{since},
            "left":[{{"secs":60,"nanos":0}},{{"secs":60,"nanos":0}}]}},"turn_since":{since},"reminded":true}}"#
    );
    let mut rows = format!(
        "INSERT INTO uptime VALUES (1, {beat}, {lost});
         INSERT INTO players VALUES (1, 'telegram', 'a', 'Anna', '{{}}', NULL),
                                    (2, 'discord', 'b', 'Boris', '{{}}', NULL);"
    );
    let games = [
        (1, Variant::Russian, ""),
        (2, Variant::Russian, "c3-d4"),
        (3, Variant::Russian, "c3-d4 h6-g5"),
        (4, Variant::English, ""),
        (5, Variant::English, "11-15"),
        (6, Variant::English, "11-15 21-17"),
    ];
    for (id, variant, moves) in games {
        let (name, start) = (variant.name(), crate::notation::write_fen(&variant.start()));
        rows += &format!(
            "INSERT INTO games (id, variant, start, moves, white, black, revision, state, deadline)
             VALUES ({id}, '{name}', '{start}', '{moves}', 1, 2, 0, '{state}', {deadline});"
        );
    }
    let mut released = as_released(&database).await;
    let written = sqlx::raw_sql(AssertSqlSafe(rows)).execute(&mut released);
    written.await.unwrap();
    released.close().await.unwrap();

    let store = database.open().await;
    // Only Telegram comes back, and is heard for 41 s. Anna, who plays there, has White.
    for _ in 0..=41 {
        database.time.advance(Duration::from_secs(1));
        let now = database.time.system_time();
        let heard = |platform| (platform == TELEGRAM).then_some(now);
        store.heartbeat(heard).await.unwrap();
    }
    let mut tx = store.read().await.unwrap();
    let mut overdue = tx.games().overdue(store.now(), 9).await.unwrap();
    overdue.sort_by_key(|id| id.get());
    assert_eq!(overdue, [1, 3, 5].map(GameId::new));
    for id in [2, 4, 6] {
        let game = tx.games().get(Id::new(id)).await.unwrap().unwrap();
        let left = game.time_left(Side::Black, store.now());
        assert_eq!(left, Some(Duration::from_secs(40)));
    }
}

#[tokio::test]
async fn a_puzzle_that_was_met_stays_met_in_the_variants_that_write_it_so() {
    let database = Database::new();
    let mut earlier = as_released(&database).await;
    MIGRATIONS
        .run_direct(Some(18), &mut earlier, false)
        .await
        .unwrap();
    let rows = "INSERT INTO puzzles_met VALUES (1, 'W:Wb2:Bb6', 1), (1, 'B:W22:BK11', 0)";
    sqlx::raw_sql(rows).execute(&mut earlier).await.unwrap();
    MIGRATIONS
        .run_direct(Some(19), &mut earlier, false)
        .await
        .unwrap();

    let all = "SELECT variant, start, rated FROM puzzles_met ORDER BY variant";
    let met: Vec<(String, String, i64)> =
        sqlx::query_as(all).fetch_all(&mut earlier).await.unwrap();
    let met: Vec<_> = met
        .iter()
        .map(|(variant, start, rated)| format!("{variant} {start} {rated}"))
        .collect();
    assert_eq!(
        met,
        [
            "english B:W22:BK11 0",
            "international B:W22:BK11 0",
            "russian W:Wb2:Bb6 1"
        ]
    );
    earlier.close().await.unwrap();
}
