//! An analysis, by its socket.

use serde_json::{Value, json};

use super::club::{Club, code, hello};
use super::socket::Socket;
use crate::telegram::fake::{Chat, Posted, Telegram, User};
use crate::telegram::people;

const POSITION: &str = "W:Wa1,c3,g3:Bb8,h8,a7";

/// The socket, and the analysis as it first comes.
async fn open(club: &Club, who: &User, code: &str) -> (Socket, Value) {
    let mut socket = Socket::greet(club.bot.address, &hello(who, code)).await;
    let state = socket.event("analysis").await;
    (socket, state)
}

/// Asks for something at the cursor of a state, and gives the state that answers.
async fn ask(socket: &mut Socket, state: &Value, action: Value) -> Value {
    let (version, node) = (&state["version"], &state["cursor"]);
    socket.send(&json!({"type": "analyse", "version": version, "node": node, "action": action}));
    loop {
        let state = socket.event("analysis").await;
        if state["reply"].is_object() {
            return state;
        }
    }
}

#[tokio::test]
async fn a_request_about_an_older_tree_changes_nothing() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/analyse").await;
    let (mut socket, old) = open(&club, &anna, &code(&board)).await;
    let new = ask(&mut socket, &old, json!({"move": "c3-d4"})).await;
    let stale = ask(&mut socket, &old, json!("delete")).await;
    assert_eq!(stale["reply"]["refusal"], "The position has changed.");
    let illegal = ask(&mut socket, &new, json!({"move": "d4-c5"})).await;
    assert!(illegal["reply"]["refusal"].is_string());
    let file = ask(&mut socket, &new, json!("export")).await["reply"]["file"].take();
    assert!(file["pdn"].as_str().unwrap().trim().ends_with("1. c3-d4 *"));
    let follows = |board: &Posted| board.text.contains("1. c3-d4 · Black");
    club.telegram.shown(anna.chat(), "the move", follows).await;
    club.finish().await;
}

#[tokio::test]
async fn the_lines_deepen() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/analyse").await;
    let (mut socket, _) = open(&club, &anna, &code(&board)).await;
    let mut depth = async || {
        let evaluation = socket.event("evaluation").await;
        assert_eq!(evaluation["lines"].as_array().unwrap().len(), 3);
        let text = evaluation["depth"].as_str().unwrap();
        text.trim_start_matches("Depth ").parse::<u8>().unwrap()
    };
    assert!(depth().await < depth().await);
    club.finish().await;
}

#[tokio::test]
async fn somebody_else_is_sent_to_their_own_copy() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(Chat::group(1), &anna, "/analyse").await;
    let mut his = Socket::greet(club.bot.address, &hello(&boris, &code(&board))).await;
    let copy = his.event("open").await["code"].take();
    let (mut his, state) = open(&club, &boris, copy.as_str().unwrap()).await;
    let moved = ask(&mut his, &state, json!({"move": "c3-d4"})).await;
    assert_eq!(moved["cursor"], 1);
    let (_, hers) = open(&club, &anna, &code(&board)).await;
    assert_eq!(hers["tree"]["nodes"].as_array().unwrap().len(), 1);
    club.finish().await;
}

#[tokio::test]
async fn a_running_game_closes_every_route_to_its_position() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let command = format!("/analyse {POSITION}");
    let board = club.telegram.board(anna.chat(), &anna, &command).await;
    let (_, [mut game, _other]) = club.live_game([&anna, &boris], POSITION).await;
    game.act("analyse");
    assert!(!game.refusal().await.is_empty());

    let (mut socket, state) = open(&club, &anna, &code(&board)).await;
    assert_eq!(state["is_closed"], true);
    for action in [
        json!({"play": 8}),
        json!({"set_up": "B:Wg1,a1,h2:Bh8,f6,b6"}),
    ] {
        let reply = ask(&mut socket, &state, action).await["reply"].take();
        assert!(
            reply["refusal"]
                .as_str()
                .unwrap()
                .contains("between people"),
            "{reply}"
        );
    }
    game.act("resign");
    game.result().await;
    assert_eq!(
        ask(&mut socket, &state, json!("go")).await["is_closed"],
        false
    );
    socket.event("evaluation").await;
    club.finish().await;
}

#[tokio::test]
async fn a_private_analysis_opens_for_nobody_else_until_it_is_shared() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/analyse").await;
    let address = code(&board);
    let mut his = Socket::greet(club.bot.address, &hello(&boris, &address)).await;
    assert_eq!(his.close_code().await, 4404);

    // The address holds her analysis's id, which he puts in the button of his own list.
    let own = club.telegram.board(boris.chat(), &boris, "/analyse").await;
    let list = club
        .telegram
        .ask(boris.chat(), &boris, "/analyse list")
        .await;
    let id = |code: &str| code.split_once('-').unwrap().0.to_owned();
    let changed = list.buttons[0][0]
        .data
        .replace(&id(&code(&own)), &id(&address));
    assert_ne!(changed, list.buttons[0][0].data);
    club.telegram.tap(&boris, &list, &changed);
    club.telegram
        .ask_for(boris.chat(), &boris, "/play", |board| {
            board.game().is_some()
        })
        .await;
    assert_eq!(
        club.bot
            .database
            .count("SELECT COUNT(*) FROM analyses")
            .await,
        2
    );

    let shared = sqlx::query_scalar("SELECT code FROM analyses ORDER BY id LIMIT 1");
    let shared: String = shared
        .fetch_one(&mut club.bot.database.connect().await)
        .await
        .unwrap();
    club.telegram
        .board(Chat::group(1), &anna, &format!("/analyse {shared}"))
        .await;
    let mut his = Socket::greet(club.bot.address, &hello(&boris, &address)).await;
    his.event("open").await;
    club.finish().await;
}

#[tokio::test]
async fn a_position_from_the_editor_outlasts_those_that_were_only_looked_at() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/analyse").await;
    let (mut socket, state) = open(&club, &anna, &code(&board)).await;
    let built = ask(&mut socket, &state, json!({"set_up": POSITION})).await["reply"]["code"].take();
    for _ in 0..12 {
        club.telegram.board(anna.chat(), &anna, "/analyse").await;
    }
    let mut looked_at = Socket::greet(club.bot.address, &hello(&anna, &code(&board))).await;
    assert_eq!(looked_at.close_code().await, 4404);
    let (_, kept) = open(&club, &anna, built.as_str().unwrap()).await;
    assert_eq!(kept["tree"]["start"]["a7"], "b");
    club.finish().await;
}

#[tokio::test]
async fn an_export_can_be_fetched_from_another_site_while_its_sign_in_holds() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/analyse").await;
    let (mut socket, state) = open(&club, &anna, &code(&board)).await;
    let state = ask(&mut socket, &state, json!({"move": "c3-d4"})).await;
    let file = ask(&mut socket, &state, json!("export")).await["reply"]["file"].take();
    let address = file["address"].as_str().unwrap();
    let get = async |path: &str| {
        let url = format!("http://{}/board/{path}", club.bot.address);
        Telegram::client().get(url).send().await.unwrap()
    };
    let response = get(address).await;
    assert_eq!(response.headers()["access-control-allow-origin"], "*");
    assert_eq!(
        response.headers()["content-disposition"],
        "attachment; filename=\"analysis.pdn\""
    );
    assert_eq!(response.text().await.unwrap(), file["pdn"]);

    let by_code = format!("downloads/{}/analysis.pdn", code(&board));
    assert_eq!(get(&by_code).await.status(), 404);
    club.bot.time.advance(std::time::Duration::from_hours(25));
    assert_eq!(get(address).await.status(), 404);
    club.finish().await;
}
