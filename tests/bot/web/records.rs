//! A person's history, profile, leaderboards, training and settings, by the app's calls.

use damka::notation::pdn;
use serde_json::{Value, json};

use super::calls::App;
use super::club::{Club, code};
use super::socket::Socket;
use super::tournaments::win;
use crate::telegram::fake::{Chat, User};
use crate::telegram::people;

impl Club {
    /// A game in a group, which the first of `players` wins.
    pub async fn duel(&self, players: [&User; 2], terms: &str) -> Value {
        let board = self
            .telegram
            .group_game(Chat::group(1), players, terms)
            .await;
        let (game, apps) = (code(&board).into(), players.map(|who| self.app(who)));
        win(&game, apps.each_ref()).await;
        game
    }
}

impl App {
    /// The codes of all the games that fit, page after page.
    async fn search(&self, mut filter: Value) -> Vec<Value> {
        let mut codes = Vec::new();
        loop {
            let page = self.call("history", filter.clone()).await;
            codes.extend(
                page["games"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|game| game["code"].clone()),
            );
            filter["before"] = page["next"].clone();
            if filter["before"].is_null() {
                return codes;
            }
        }
    }
}

#[tokio::test]
async fn games_are_found_by_opponent_variant_and_result() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let fyodor = User::new(9, "Фёдор");
    let won = club.duel([&anna, &boris], "russian").await;
    let lost = club.duel([&boris, &anna], "english").await;
    let other = club.duel([&fyodor, &anna], "russian").await;
    let app = club.app(&anna);

    let [found] = &app
        .call("opponents", json!({"text": "ФЕД"}))
        .await
        .as_array()
        .unwrap()
        .clone()[..]
    else {
        panic!("one opponent fits");
    };
    assert_eq!(found["record"], json!([0, 0, 1]));
    let rival = &app.call("opponents", json!({"text": "bor"})).await[0]["code"];
    for (filter, games) in [
        (json!({}), vec![&other, &lost, &won]),
        (json!({"result": "lost"}), vec![&other, &lost]),
        (json!({"result": "drawn"}), vec![]),
        (json!({"variant": "russian"}), vec![&other, &won]),
        (json!({"opponent": found["code"]}), vec![&other]),
        (json!({"opponent": rival}), vec![&lost, &won]),
        (
            json!({"opponent": rival, "variant": "english", "result": "lost"}),
            vec![&lost],
        ),
        (json!({"opponent": "level-1"}), vec![]),
    ] {
        assert_eq!(
            app.search(filter.clone()).await.iter().collect::<Vec<_>>(),
            games,
            "{filter}"
        );
    }
    assert_eq!(
        club.app(&boris).search(json!({"result": "won"})).await,
        [lost]
    );
    assert_eq!(
        club.app(&boris)
            .call("opponents", json!({"text": "ф"}))
            .await,
        json!([])
    );

    let profile = app.call("profile", json!({})).await;
    let variants = profile["variants"].as_array().unwrap().iter();
    let records: Vec<_> = variants
        .map(|of| [&of["variant"], &of["people"]["record"]])
        .collect();
    assert_eq!(
        json!(records),
        json!([["russian", [1, 0, 1]], ["english", [0, 0, 1]]])
    );
    club.finish().await;
}

#[tokio::test]
async fn pages_and_the_export_have_each_game_once_and_signing_out_ends_the_download() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    club.duel([&anna, &boris], "").await;
    let copies = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 219)
        INSERT INTO games (id, variant, start, moves, white, black, revision, state, result, is_listed)
        SELECT id - n, variant, start, moves, CASE n % 2 WHEN 0 THEN white ELSE black END,
            CASE n % 2 WHEN 0 THEN black ELSE white END, revision, state, result, 1 FROM games, copy";
    let mut store = club.bot.database.connect().await;
    sqlx::query(copies).execute(&mut store).await.unwrap();
    let app = club.app(&anna);

    let mut all = app.search(json!({})).await;
    all.dedup();
    assert_eq!(
        (all.len(), app.search(json!({"result": "won"})).await.len()),
        (220, 110)
    );
    let file = app.download(Value::Null).await;
    let games = pdn::read(file.as_bytes(), None).unwrap();
    assert_eq!(
        games
            .iter()
            .flatten()
            .filter(|game| game.line.len() == 2)
            .count(),
        220
    );

    let address = app.call("export_games", json!({})).await;
    let address = address.as_str().unwrap();
    let mut open = app.listen().await;
    assert_eq!(
        app.fetch(&address.replacen('-', "0-", 1)).await.status(),
        404
    );
    app.call("sign_out_everywhere", json!({})).await;
    assert_eq!(app.fetch(address).await.status(), 404);
    assert_eq!(open.close_code().await, 4401);
    club.finish().await;
}

#[tokio::test]
async fn a_leaderboard_is_shown_to_its_clubs_members_and_all_chats_only_by_consent() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    club.duel([&anna, &boris], "").await;
    let (app, outsider) = (club.app(&anna), club.app(&vera));
    let board = app.call("leaderboard", json!({})).await;
    assert_eq!(board["fields"][0][1], "Group with Boris");
    let names = |board: &Value| -> Vec<Value> {
        let rows = board["unsettled"].as_array().unwrap().iter();
        rows.map(|row| row["name"].clone()).collect()
    };
    assert_eq!(names(&board), ["Anna", "Boris"]);
    outsider
        .refusal("leaderboard", json!({"field": board["field"]}))
        .await;

    assert_eq!(
        names(&outsider.call("leaderboard", json!({})).await),
        [""; 0]
    );
    app.call("set_listed", json!({"is_listed": true})).await;
    assert_eq!(
        names(&outsider.call("leaderboard", json!({})).await),
        ["Anna"]
    );
    assert_eq!(
        app.call("leaderboard", json!({"field": "all"})).await["is_listed"],
        true
    );
    club.finish().await;
}

#[tokio::test]
async fn a_puzzle_needs_no_chat_is_its_solvers_alone_and_is_erased_with_them() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (app, english) = (club.app(&anna), json!({"variant": "english"}));
    assert_eq!(
        app.call("puzzles", english.clone()).await["rating"],
        Value::Null
    );
    let code = app
        .call(
            "start_puzzle",
            json!({"variant": "english", "difficulty": "hard"}),
        )
        .await;
    let stranger = json!({"credential": club.app(&boris).credential, "code": code});
    assert_eq!(
        Socket::greet(app.bot, &stranger).await.close_code().await,
        4404
    );

    let mut puzzle = app.open(&code).await;
    puzzle.act("show_answer");
    puzzle.result().await;
    let record = app.call("puzzles", english).await;
    assert!(
        record["history"][1].as_i64() < record["history"][0].as_i64(),
        "{record}"
    );
    puzzle.act("next_puzzle");
    puzzle.event("open").await;
    let store = &club.bot.database;
    assert_eq!(
        store
            .count("SELECT COUNT(*) FROM puzzles WHERE rating > 1600")
            .await,
        2
    );

    app.call("forget", json!({})).await;
    assert_eq!(store.count("SELECT COUNT(*) FROM puzzles").await, 0);
    assert_eq!(app.try_call("settings", json!({})).await.0, 401);
    club.finish().await;
}

#[tokio::test]
async fn a_drill_needs_no_chat_and_its_tries_are_counted() {
    let (club, [anna, ..]) = (Club::start(&["--endgame-pieces=2"]).await, people());
    let (app, english) = (club.app(&anna), json!({"variant": "english"}));
    let first = app.call("drills", english.clone()).await["drills"][0].clone();
    let start = async || {
        let (status, code) = app
            .try_call("start_drill", json!({"name": first["name"]}))
            .await;
        status.is_success().then_some(code)
    };
    let mut drill = app
        .open(&crate::bot::eventually("tables", start).await)
        .await;
    assert_eq!(drill.state["setup"]["is_drill"], true);
    let text = super::socket::texts(&drill.state["legal"])[0].to_owned();
    drill.play(&text).await;
    drill
        .until(|state| state["result"].is_object() || state["legal"] != json!([]))
        .await;
    if drill.state["result"].is_null() {
        drill.act("resign");
    }
    drill.result().await;
    assert_eq!(
        app.call("drills", english).await["drills"][0]["record"],
        "Passed 0 of 1"
    );
    app.refusal("start_drill", json!({"name": "no such"})).await;
    club.finish().await;
}

#[tokio::test]
async fn settings_are_the_chats_too_and_a_block_can_be_lifted() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (app, telegram) = (club.app(&anna), &club.telegram);
    club.duel([&anna, &boris], "").await;
    for setting in [
        json!({"variant": "international"}),
        json!({"clock": "10+5"}),
        json!({"language": "ru"}),
    ] {
        app.call("change_setting", setting).await;
    }
    for bad in [
        json!({"level": 9}),
        json!({"clock": "0+0"}),
        json!({"theme": "neon"}),
    ] {
        assert_eq!(app.try_call("change_setting", bad).await.0, 400);
    }
    let menu = telegram.ask(anna.chat(), &anna, "/settings").await.text;
    assert!(
        menu.contains("Международные") && menu.contains("10+5"),
        "{menu}"
    );
    let rules = app.call("rulebook", json!({})).await;
    assert_eq!(rules["pages"][0]["example"]["text"], "32-28");

    let block =
        "INSERT INTO blocks (player, other, kind) SELECT white, black, 'blocked' FROM games";
    sqlx::query(block)
        .execute(&mut club.bot.database.connect().await)
        .await
        .unwrap();
    let blocked = app.call("settings", json!({})).await["blocked"][0].clone();
    assert_eq!(blocked["name"], "Boris");
    club.app(&boris)
        .call("unblock", json!({"code": blocked["code"]}))
        .await;
    assert_eq!(
        club.bot.database.count("SELECT COUNT(*) FROM blocks").await,
        1
    );
    app.call("unblock", json!({"code": blocked["code"]})).await;
    assert_eq!(app.call("settings", json!({})).await["blocked"], json!([]));
    club.finish().await;
}
