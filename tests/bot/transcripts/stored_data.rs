//! A store written by a release must go on working in every later one, with the buttons already sent.
//!
//! The files in `tests/fixtures` are never rewritten. The browser chat keeps its messages in the
//! store, so one file holds the games and the buttons alike.

use std::fs;

use damka::cli::Uptime;
use sqlx::any::AnyRow;
use sqlx::migrate::MigrateDatabase;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Row};

use super::{Club, stages};
use crate::bot::{Database, tables};

/// Starts the bot on a released store, a minute after that was written. On PostgreSQL, the store's
/// rows are first copied into the schema of the same release.
async fn reopen(store: &[u8]) -> Club {
    sqlx::any::install_default_drivers();
    let database = Database::new();
    let path = database.dir.path().join("damka.db");
    fs::write(&path, store).unwrap();
    let url = format!("sqlite://{}", path.display());
    let mut file = AnyConnection::connect(&url).await.unwrap();
    let written = sqlx::query_scalar("SELECT beat_at FROM uptime");
    let written: i64 = written.fetch_one(&mut file).await.unwrap();
    if database.url.starts_with("postgres") {
        copy_to_server(&mut file, &database.url).await;
    }
    file.close().await.unwrap();
    let time = Uptime::running_from(written + 60_000);
    let club = Club::reopen(stages::browser().await, database, time).await;
    let _ = (club.group(), club.anna(), club.boris());
    club.rest(0).await;
    club
}

async fn copy_to_server(file: &mut AnyConnection, url: &str) {
    sqlx::Any::create_database(url).await.unwrap();
    let mut server = AnyConnection::connect(url).await.unwrap();
    let version = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
    let version: i64 = version.fetch_one(&mut *file).await.unwrap();
    let migrations = sqlx::migrate!();
    let migrated = migrations.run_direct(Some(version), &mut server, false);
    migrated.await.unwrap();
    let literal = |row: &AnyRow, column| {
        let text = row
            .try_get(column)
            .map(|text: String| format!("'{}'", text.replace('\'', "''")));
        let whole = row.try_get(column).map(|number: i64| number.to_string());
        let real = row.try_get(column).map(|number: f64| number.to_string());
        text.or(whole).or(real).unwrap_or("NULL".to_owned())
    };
    for table in tables(file, true).await {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
        for row in rows.fetch_all(&mut *file).await.unwrap() {
            let names: Vec<_> = row.columns().iter().map(Column::name).collect();
            let values: Vec<_> = (0..row.len()).map(|column| literal(&row, column)).collect();
            let (names, values) = (names.join(", "), values.join(", "));
            let insert = format!("INSERT INTO {table} ({names}) VALUES ({values})");
            let insert = sqlx::raw_sql(AssertSqlSafe(insert));
            insert.execute(&mut server).await.unwrap();
        }
    }
    server.close().await.unwrap();
}

/// Each variant, and the moves with which Anna and Boris open it.
const OPENINGS: [(&str, [&str; 2]); 3] = [
    ("russian", ["c3-d4", "h6-g5"]),
    ("english", ["11-15", "21-17"]),
    ("international", ["32-28", "16-21"]),
];

#[tokio::test]
async fn a_store_of_format_1_is_played_on() {
    let club = reopen(include_bytes!("../../fixtures/format-1.db")).await;
    let ([anna, boris], anna_alone, boris_alone) = (club.group(), club.anna(), club.boris());
    let undated = "SELECT COUNT(*) FROM ratings WHERE rated_at IS NULL";
    assert_eq!(club.count(undated).await, 0);

    anna.taps_on(&anna.finds("1. c3-d4 h6-g5 · ⚪ Anna to move"), "g3-h4")
        .await;
    anna.sees("Russian draughts · 30+5\n⚪ Anna · 1662?");
    anna.sees("2. g3-h4 · ⚫ Boris to move");
    anna.taps_on(&anna.latest(), "Resign").await;
    anna.taps("Yes, resign").await;
    anna.taps_on(&anna.finds("1. 11-15 21-17 · ⚫ Anna to move"), "9-13")
        .await;
    anna.sees("English draughts · 3 days a move");
    anna.sees("2. 9-13 · ⚪ Boris to move");
    boris
        .taps_on(&boris.finds("Anna offers a draw"), "Accept")
        .await;
    boris.sees("Draw by agreement");

    for (variant, [first, second]) in OPENINGS {
        let finished = anna.finds(&format!("1. {first} {second}\n🏆 Anna wins"));
        anna.taps_on(&finished, "PDN").await;
        let file = String::from_utf8(anna.latest().file.unwrap()).unwrap();
        assert!(
            file.contains(&format!("1. {first} {second} *")),
            "{variant}: {file}"
        );
    }
    anna.types("/stats").await;
    anna.sees("English: 1662? · +1 =0 −0");
    anna.sees("Boris: +3 =1 −1");
    boris.taps_on(&boris.finds("Open for"), "Accept").await;
    boris.sees("Accepted by Boris");

    anna_alone
        .taps_on(&anna_alone.finds("to play and win"), "Answer")
        .await;
    anna_alone.sees("The answer");
    boris_alone
        .taps_on(&boris_alone.finds("Ходит Boris"), "32-28")
        .await;
    boris_alone.sees("Цыплёнок (ур. 1)\n1. 32-28 ");
    boris_alone
        .taps_on(&boris_alone.finds("Настройки"), "Контроль")
        .await;
    boris_alone.sees("Вид шашек: Международные");
    anna_alone.types("/play").await;
    anna_alone.sees("Hedgehog (level 3)");
    assert_eq!(
        anna_alone.latest().moves().len(),
        7,
        "she keeps her keyboard too"
    );
    club.close();
}

#[tokio::test]
async fn a_store_of_format_2_is_played_on() {
    let club = reopen(include_bytes!("../../fixtures/format-2.db")).await;
    let ([anna, boris], hers, his) = (club.group(), club.anna(), club.boris());

    anna.taps_on(&anna.finds("1. c3-d4 h6-g5 · ⚪ Anna to move"), "g3-h4")
        .await;
    anna.sees("2. g3-h4 · ⚫ Boris to move");
    boris.taps("Resign").await;
    boris.taps("Yes, resign").await;
    hers.taps_on(&hers.finds("1. a3-b4 b6-a5"), "b2-a3").await;
    his.sees("2. b2-a3");

    his.taps_on(&his.finds("1. 32-28 · ⚫ Boris to move"), "16-21")
        .await;
    his.taps_on(&his.finds("1. 32-28 16-21"), "Resign").await;
    his.taps("Yes, resign").await;
    anna.sees("International draughts · 3 days a move\nFinal standings\n\n🥇 Anna · 2");
    anna.taps_on(
        &anna.finds("English draughts · 5+3\nFinal standings"),
        "PDN",
    )
    .await;
    assert!(anna.file().contains("1. 11-15 21-17"));
    anna.types("/club").await;
    anna.sees("Time zone: UTC+3");
    anna.types("/club games").await;
    anna.sees("6. ");

    his.taps_on(&his.finds("Homework, 1 of 3"), "g3:g7").await;
    his.sees("Solved");
    hers.taps_on(&hers.finds("3 games in this file"), "#2")
        .await;
    hers.taps("▶").await;
    hers.sees("The shot.");

    // Her stored rating stays, and her practice rating starts from it. The drill is not counted.
    hers.types("/stats").await;
    hers.sees("English: 1720? · +2 =0 −0");
    hers.sees("Russian, practice: ");
    hers.sees("Bunny (level 2): +0 =0 −1");
    hers.does_not_see("level 8");

    boris.types("/analyse list").await;
    boris.sees("Anna – Boris");
    hers.types("/forget").await;
    hers.taps("Yes, erase").await;
    for text in ["Anna", "on Friday"] {
        assert_eq!(club.tables_holding(text).await, [""; 0], "{text}");
    }
    boris.taps_on(&boris.finds("A quiet start."), "Menu").await;
    boris.taps_on(&boris.latest(), "PDN").await;
    let file = boris.file();
    assert!(
        file.contains("[White \"Anonymous\"]") && file.contains("A quiet start."),
        "{file}"
    );
    club.close();
}

#[tokio::test]
#[ignore = "writes this release's store to target/tmp, from where it is copied to tests/fixtures"]
async fn write_a_store() {
    let club = Club::open(stages::browser().await).await;
    for (variant, [first, second]) in OPENINGS {
        let [anna, boris] = club.game(variant).await;
        anna.taps(first).await;
        boris.taps(second).await;
        boris.taps("Resign").await;
        boris.taps("Yes, resign").await;
    }
    for ((variant, [first, second]), clock) in OPENINGS.into_iter().zip(["30+5", "3d", ""]) {
        let [anna, boris] = club.game(&format!("{variant} {clock}")).await;
        anna.taps(first).await;
        boris.taps(second).await;
    }
    let ([anna, _], boris) = (club.group(), club.boris());
    anna.taps("Draw").await;
    anna.types("/challenge").await;
    club.anna().types("/puzzle").await;
    boris.types("/settings").await;
    for label in ["Game", "International draughts", "Language", "Русский"] {
        boris.taps(label).await;
    }
    boris.types("/play 1").await;

    let (folder, release) = (env!("CARGO_TARGET_TMPDIR"), env!("CARGO_PKG_VERSION"));
    let path = format!("{folder}/{release}.db");
    drop(fs::remove_file(&path));
    // Pictures would make it ten times larger, and the events seen are pruned after two days.
    let trim = "UPDATE browser_messages SET file = NULL, file_id = NULL; DELETE FROM seen";
    club.execute(format!(
        "{trim}; VACUUM INTO '{}'",
        path.replace('\'', "''")
    ))
    .await;
}
