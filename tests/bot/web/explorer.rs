//! The explorer, by the app's calls.

use std::collections::BTreeMap;

use damka::notation::{write_fen, write_move};
use damka::rules::{Line, Variant};
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::calls::App;
use super::club::Club;
use crate::bot::eventually;
use crate::telegram::people;

const RESULTS: [&str; 3] = ["white", "draw", "black"];

impl App {
    /// What the explorer says after some moves, once the first position has so many games.
    pub async fn explored(&self, games: usize, moves: &[String]) -> Value {
        let new = json!({"variant": "russian", "text": ""});
        let code = self.call("new_analysis", new).await;
        let question =
            |moves: &[String]| json!({"code": code, "moves": moves, "source": "own", "page": 0});
        let has_all = async || {
            let reply = self.call("explore", question(&[])).await;
            let is_whole = reply["sources"][0][1] == format!("Mine · {games}");
            (is_whole && reply["is_incomplete"] == false).then_some(())
        };
        eventually("index", has_all).await;
        self.call("explore", question(moves)).await
    }
}

/// Each side keeps to its first three moves, so that games often meet, by different orders.
fn narrow_game(rng: &mut fastrand::Rng) -> Line {
    let mut line = Line::new(Variant::Russian.start());
    for _ in 0..rng.usize(1..16) {
        let legal = line.position().legal_moves();
        line.push(legal[rng.usize(..legal.len().min(3))]).unwrap();
    }
    line
}

fn texts(line: &Line) -> Vec<String> {
    let plies = line.positions().iter().zip(line.moves());
    plies.map(|(at, &mv)| write_move(at, mv)).collect()
}

#[tokio::test]
async fn games_stored_earlier_are_counted_as_a_plain_search_counts_them() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let (app, mut rng) = (club.app(&anna), fastrand::Rng::with_seed(1));
    app.explored(0, &[]).await;
    let mut store = AnyConnection::connect(&club.bot.database.url)
        .await
        .unwrap();
    let (mut games, fen) = (Vec::new(), write_fen(&Variant::Russian.start()));
    // The second batch takes in the first, and the last two stay apart from those.
    for batch in [20, 300, 50, 1] {
        let mut rows = Vec::new();
        for _ in 0..batch {
            let (line, result) = (narrow_game(&mut rng), rng.usize(..3));
            rows.push(format!(
                r#"({}, 'russian', '{fen}', '{}', (SELECT id FROM players), 1, 1,
                    '{{"ending":{{"resigned":"black"}}}}', '{}', 1)"#,
                games.len() + 1,
                texts(&line).join(" "),
                RESULTS[result]
            ));
            games.push((line, result));
        }
        let insert = sqlx::raw_sql(AssertSqlSafe(format!(
            "INSERT INTO games (id, variant, start, moves, white, level, revision, state, result, is_listed)
             VALUES {}",
            rows.join(",")
        )));
        insert.execute(&mut store).await.unwrap();
        app.explored(games.len(), &[]).await;
    }

    for (sample, (line, _)) in games.iter().step_by(31).enumerate() {
        let plies = sample.min(line.len());
        let (position, mut reaching) = (line.positions()[plies], 0);
        let mut expected = BTreeMap::<String, [u64; 3]>::new();
        for (game, result) in &games {
            let ply = game.positions().iter().position(|&one| one == position);
            reaching += usize::from(ply.is_some());
            if let Some(&mv) = ply.and_then(|ply| game.moves().get(ply)) {
                expected.entry(write_move(&position, mv)).or_default()[*result] += 1;
            }
        }
        let reply = app.explored(games.len(), &texts(line)[..plies]).await;
        let moves = reply["moves"].as_array().unwrap().iter();
        let found = moves.map(|one| (one["ply"]["text"].as_str().unwrap(), &one["results"]));
        assert_eq!(json!(found.collect::<BTreeMap<_, _>>()), json!(expected));
        assert_eq!(reply["sources"][0][1], format!("Mine · {reaching}"));
        assert_eq!(reply["games"].as_array().unwrap().len(), reaching.min(8));
    }
    club.finish().await;
}

#[tokio::test]
async fn a_clubs_games_and_a_persons_files_are_closed_to_a_stranger() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    club.duel([&anna, &boris], "").await;
    let paste = "[White \"Orlov\"] 1. c3-d4 {Sound.} f6-g5 2-0";
    club.telegram.ask(anna.chat(), &anna, paste).await;
    let [app, stranger] = [&anna, &clara].map(|who| club.app(who));
    let sources = app.explored(1, &[]).await["sources"].take();

    let new = json!({"variant": "russian", "text": ""});
    let ask = async |who: &App, source: &Value| {
        let code = who.call("new_analysis", new.clone()).await;
        let question = json!({"code": code, "moves": [], "source": source, "page": 0});
        who.call("explore", question).await["games"][0].clone()
    };
    let mut found = Vec::new();
    for source in [&sources[1][0], &sources[2][0]] {
        let first = async || Some(ask(&app, source).await).filter(Value::is_object);
        found.push(eventually("game", first).await);
        assert_eq!(ask(&stranger, source).await, Value::Null);
    }
    assert!(found[0]["title"].as_str().unwrap().contains("Boris"));
    let sent = json!({"code": found[1]["code"], "number": found[1]["number"], "ply": 1});
    stranger.refusal("analyse_sent_game", sent.clone()).await;
    app.call("analyse_sent_game", sent).await;
    let listed = app.call("analyses", json!({"page": 0})).await;
    assert_eq!(listed["analyses"][0]["title"], "c3-d4 f6-g5");
    club.finish().await;
}
