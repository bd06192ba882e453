//! A store written by a release must go on working in every later one, with the buttons already sent.
//!
//! The files in `tests/fixtures` are never rewritten. The browser chat keeps its messages in the
//! store, so one file holds the games and the buttons alike.

use std::fs;

use super::{Club, stages};
use crate::bot::Database;

/// Each variant, and the moves with which Anna and Boris open it.
const OPENINGS: [(&str, [&str; 2]); 3] = [
    ("russian", ["c3-d4", "h6-g5"]),
    ("english", ["11-15", "21-17"]),
    ("international", ["32-28", "16-21"]),
];

#[tokio::test]
async fn a_store_of_release_0_1_0_is_played_on() {
    let database = Database::sqlite();
    let store = include_bytes!("../../fixtures/0.1.0.db");
    fs::write(database.dir.path().join("damka.db"), store).unwrap();
    let club = Club::reopen(stages::browser().await, database).await;
    let ([anna, boris], anna_alone, boris_alone) = (club.group(), club.anna(), club.boris());
    club.rest(0).await;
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
    boris_alone.sees("Дамка (ур. 1)\n1. 32-28 ");
    boris_alone
        .taps_on(&boris_alone.finds("Настройки"), "Контроль")
        .await;
    boris_alone.sees("Вид шашек: Международные");
    anna_alone.types("/play").await;
    anna_alone.sees("Damka (level 3)");
    assert_eq!(
        anna_alone.latest().moves().len(),
        7,
        "she keeps her keyboard too"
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
    for label in ["Game", "International", "Language", "Русский"] {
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
