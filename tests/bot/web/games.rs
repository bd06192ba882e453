//! Games and puzzles, played through sockets.

use damka::notation::write_move;
use damka::rules::{Line, Side, Variant, Verdict};
use serde_json::json;

use super::club::{Club, SITE, code, hello};
use super::socket::{Socket, texts};
use crate::bot::{Bot, Database, POSTGRES};
use crate::telegram::fake::{Chat, User};
use crate::telegram::people;

#[tokio::test]
async fn a_move_reaches_the_opponent_and_a_watcher_and_its_repeat_changes_nothing() {
    let (club, [anna, boris, mut clara]) = (Club::start(&[]).await, people());
    let (board, [mut white, mut black]) = club.live_game([&anna, &boris], "russian").await;
    clara.locale = "ru".into();
    let mut watcher = club.open(&clara, &board).await;
    let sides = [&white, &black, &watcher].map(|socket| socket.welcome["side"].clone());
    assert_eq!(json!(sides), json!(["white", "black", null]));

    let first = white.state["revision"].clone();
    white.play("c3-d4").await;
    black.play("f6-e5").await;
    white.act_at(&first, json!({"move": "d4:f6"}));
    assert_eq!(white.refusal().await, "The position has changed.");
    assert_eq!(
        white.state["legal"],
        json!([{"text": "d4:f6", "route": ["d4", "f6"], "taken": ["e5"]}])
    );
    let now = white.state["revision"].clone();
    white.act_at(&now, json!({"move": "a3-b4"}));
    assert!(white.refusal().await.contains("not legal"));
    black.act_at(&now, json!({"move": "d4:f6"}));
    assert!(black.refusal().await.contains("not your turn"));
    watcher.act_at(&now, "resign".into());
    watcher.refusal().await;

    black.act("resign");
    assert!(white.result().await.contains("Anna wins: Black resigned"));
    assert!(watcher.result().await.contains("сдались"));
    assert_eq!(watcher.moves(2).await, "c3-d4 f6-e5");
    assert!(white.state["setup"]["seats"][0]["rating"].is_string());
    club.finish().await;
}

#[tokio::test]
async fn a_take_back_a_draw_and_a_rematch_are_offered_and_answered() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (_, [mut white, mut black]) = club.live_game([&anna, &boris], "international").await;
    white.play("32-28").await;
    white.act("take_back");
    black
        .until(|state| state["offer"]["of"] == "take_back")
        .await;
    black.act("take_back");
    assert_eq!(white.moves(0).await, "");
    white.play("31-26").await;
    black
        .until(|state| texts(&state["plies"]) == ["31-26"])
        .await;
    black.play("19-23").await;

    black.act("draw");
    white.until(|state| state["offer"]["of"] == "draw").await;
    white.act("decline");
    black
        .until(|state| state["remark"] == "Anna declines the draw.")
        .await;
    white.act("draw");
    black.until(|state| state["offer"]["by"] == "white").await;
    black.act("draw");
    assert!(white.result().await.contains("by agreement"));

    white.act("rematch");
    black.until(|state| state["offer"]["of"] == "rematch").await;
    black.act("rematch");
    let over = white
        .until(|state| state["result"]["rematch"].is_string())
        .await;
    let next = over["result"]["rematch"].as_str().unwrap().to_owned();
    let again = Socket::open(club.bot.address, &hello(&anna, &next)).await;
    assert_eq!(again.welcome["side"], "black");
    let games = club.app(&anna).games().await;
    let listed = ["code", "opponent", "terms", "is_your_turn"].map(|key| &games[0][key]);
    assert_eq!(
        (games.len(), json!(listed)),
        (1, json!([next, "Boris", "International draughts", false]))
    );
    club.finish().await;
}

#[tokio::test]
async fn a_puzzle_keeps_its_solution_until_it_is_solved_and_the_chat_follows() {
    let (club, anna) = (Club::start(&[]).await, User::new(1, "Anna"));
    let board = club.telegram.board(anna.chat(), &anna, "/puzzle").await;
    let mut socket = club.open(&anna, &board).await;
    assert_eq!(socket.state["plies"], json!([]));
    let known = "UPDATE puzzles SET variant = 'english',
        start = 'B:W14,15,22,27,28,31:B5,12,13,16,19,20', moves = '19-24 28x19 16x32'";
    let mut database = club.bot.database.connect().await;
    sqlx::query(known).execute(&mut database).await.unwrap();
    socket = club.open(&anna, &board).await;

    socket.act_at(&json!(0), json!({"move": "19-23"}));
    let refuted = socket.event("refuted").await;
    assert_eq!(texts(&refuted["plies"])[..2], ["19-23", "27x18"]);
    socket.act("hint");
    socket.act("hint");
    let hinted = socket.until(|state| state["hint"].is_object()).await;
    assert_eq!(
        (&hinted["hint"]["text"], &hinted["plies"]),
        (&json!("19-24"), &json!([]))
    );
    for text in ["19-24", "16x32"] {
        socket.play(text).await;
    }
    assert!(socket.result().await.contains("Solved"));
    let chat = anna.chat();
    club.telegram
        .shown(chat, "verdict", |board| board.text.contains("Solved"))
        .await;

    socket.act("next_puzzle");
    let next = socket.event("open").await["code"].take();
    let is_open = |board: &crate::telegram::fake::Posted| board.text.contains("to play and win");
    let shown = club.telegram.shown(chat, "next puzzle", is_open).await;
    assert_eq!((shown.id, json!(code(&shown))), (board.id, next));
    let mut socket = club.open(&anna, &shown).await;
    socket.act("show_answer");
    assert_eq!(socket.result().await, "The answer");
    assert!(!texts(&socket.state["plies"]).is_empty());
    club.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn players_on_two_processes_see_each_others_moves() {
    assert!(std::env::var(POSTGRES).is_ok(), "set {POSTGRES}");
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let mut flags = club.telegram.flags();
    flags.push(format!("--public-url={SITE}"));
    flags.push(format!("--database-url={}", club.bot.database.url));
    let mut other = Bot::start_on(Database::sqlite(), club.bot.time.clone(), flags).await;

    let chat = crate::telegram::fake::Chat::group(1);
    let board = club
        .telegram
        .group_game(chat, [&anna, &boris], "russian 5+0")
        .await;
    let mut white = club.open(&anna, &board).await;
    let mut black = Socket::open(other.address, &hello(&boris, &code(&board))).await;
    club.has_present(2).await;
    white.play("c3-d4").await;
    black.play("f6-e5").await;
    white.play("d4:f6").await;
    assert_eq!(black.moves(3).await, "c3-d4 f6-e5 d4:f6");
    other.stop().await;
    club.has_present(1).await;
    club.finish().await;
}

#[tokio::test]
async fn every_variant_is_played_to_its_end_on_a_board_of_its_own_shape() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    for variant in Variant::ALL
        .into_iter()
        .filter(|variant| variant.relative().is_some())
    {
        let board = (club.telegram)
            .group_game(Chat::group(1), [&anna, &boris], variant.name())
            .await;
        let mut sockets = [
            club.open(&anna, &board).await,
            club.open(&boris, &board).await,
        ];
        sockets.sort_by_key(|socket| socket.welcome["side"] != "white");
        let first = &sockets[0].state["setup"]["squares"][0];
        assert_eq!(first[2], u8::from(!variant.is_mirrored()), "{variant}");

        let (mut line, mut rng) = (Line::new(variant.start()), fastrand::Rng::with_seed(3));
        while line.verdict().is_none() {
            let position = line.position();
            let mv = rng.choice(position.legal_moves()).unwrap();
            let mover = &mut sockets[position.turn().index()];
            mover.moves(line.len()).await;
            mover.play(&write_move(&position, mv)).await;
            line.push(mv).unwrap();
        }
        let expected = match line.verdict() {
            // The result names the side that cannot move.
            Some(Verdict::Win { .. }) if line.position().turn() == Side::Black => "wins: Black has",
            Some(Verdict::Win { .. }) => "wins: White has",
            _ => "Draw",
        };
        let result = sockets[0].result().await;
        assert!(result.contains(expected), "{variant}: {result}");
    }
    club.finish().await;
}
