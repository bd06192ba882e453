//! Slash commands, in servers, threads and direct messages.

use std::time::Duration;

use serde_json::{Value, json};

use super::fake::{APPLICATION, ATTACH_FILES, GROUP, SEND_IN_THREADS, THREAD, channel};
use super::server::Server;
use crate::bot::eventually;
use crate::stage::Who::{Anna, Boris};
use crate::stage::{Room, Stage};

#[tokio::test]
async fn commands_are_registered_with_typed_options_and_in_russian() {
    let server = Server::start().await;
    let commands = server.world().commands.clone();
    let is_russian = |text: &Value| text["ru"].as_str().is_some_and(|text| !text.is_ascii());
    let mut signatures = Vec::new();
    for command in &commands {
        assert!(
            is_russian(&command["description_localizations"]),
            "{command}"
        );
        let mut signature = command["name"].as_str().unwrap().to_owned();
        for option in command["options"].as_array().unwrap() {
            let choices = option["choices"].as_array().cloned().unwrap_or_default();
            assert!(is_russian(&option["description_localizations"]), "{option}");
            for named in choices.iter().chain([option]) {
                assert!(is_russian(&named["name_localizations"]), "{named}");
            }
            let kind = match (option["type"].as_u64().unwrap(), choices.len()) {
                (3, 0) => "text".to_owned(),
                (3, choices) => format!("{choices}-words"),
                (4, choices) => format!("{choices}-numbers"),
                (6, _) => "user".to_owned(),
                (11, _) => "file".to_owned(),
                _ => panic!("{option}"),
            };
            signature += &format!(" {}:{kind}", option["name"].as_str().unwrap());
        }
        signatures.push(signature);
    }
    for signature in [
        "play variant:11-words level:8-numbers colour:3-words time:text position:text mode:2-words opening:1-words",
        "challenge opponent:user variant:11-words colour:3-words time:text position:text mode:2-words opening:1-words",
        "move move:text",
        "open file:file text:text",
        "join code:text",
        "forget",
    ] {
        assert!(signatures.iter().any(|s| s == signature), "{signatures:?}");
    }
    server.finish().await;
}

#[tokio::test]
async fn a_board_is_edited_in_place_in_a_channel_a_thread_and_a_direct_message() {
    let server = Server::start().await;
    for place in [GROUP, THREAD, channel(Room::Private(Anna))] {
        let options = json!({"level": 1, "colour": "white", "time": "10"});
        server.command(place, Anna, "play", options).await;
        let start = server.offering(place, "c3-d4").await;
        assert!(start.text.contains("10+0"), "{}", start.text);
        server.play(place, Anna, "c3-d4").await;
        let moved = server
            .message(place, "new picture", |m| m.file != start.file)
            .await;
        assert_eq!(moved.id, start.id);
        assert!(moved.file.unwrap().starts_with(b"\x89PNG"));
        assert_eq!(server.world().public(place).len(), 1);
    }
    server.finish().await;
}

#[tokio::test]
async fn move_completes_only_the_legal_moves_of_the_player_to_move() {
    let server = Server::start().await;
    assert!(server.completions(GROUP, Anna, "").await.is_empty());
    server.game(GROUP).await;
    assert_eq!(server.completions(GROUP, Anna, "").await.len(), 7);
    assert_eq!(
        server.completions(GROUP, Anna, "C3").await,
        ["c3-b4", "c3-d4"]
    );
    assert!(server.completions(GROUP, Boris, "").await.is_empty());
    server.finish().await;
}

#[tokio::test]
async fn a_refusal_is_private_and_leaves_the_board_editable() {
    let server = Server::start().await;
    let [hers, his] = [Anna, Boris].map(|who| channel(Room::Private(who)));
    server
        .command(hers, Anna, "challenge", json!({"colour": "white"}))
        .await;
    let offer = server
        .message(hers, "code", |m| m.text.contains("code:"))
        .await;
    let code = offer.text.split("code:").nth(1).unwrap().lines().next();
    server
        .command(his, Boris, "join", json!({"code": code}))
        .await;
    let board = server.message(his, "board", |m| m.file.is_some()).await;
    server.bot.database.all_sent().await;

    server
        .command(his, Boris, "move", json!({"move": "b6-a5"}))
        .await;
    let refused = server.press(his, Boris, &board, "forged").await;
    let refused_twice = async || (server.notices(Boris).await.len() == 2).then_some(());
    eventually("refusals", refused_twice).await;
    assert_eq!(
        server.world().public(his).len(),
        2,
        "the welcome and the board"
    );

    server.play(hers, Anna, "c3-d4").await;
    assert_eq!(server.offering(his, "b6-a5").await.id, board.id);
    let edits = server
        .world()
        .calls_to(&format!("PATCH /webhooks/900/{refused}"));
    assert!(!edits.is_empty() && server.world().calls_to("PATCH /channels").is_empty());
    server.finish().await;
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_and_an_unknown_command_is_answered() {
    let server = Server::start().await;
    let bot = json!({"id": APPLICATION.to_string(), "username": "damka", "discriminator": "0", "bot": true});
    server
        .command(GROUP, Anna, "challenge", json!({"opponent": bot}))
        .await;
    server.offering(GROUP, "c3-d4").await;
    server.command(GROUP, Anna, "castle", json!({})).await;
    server.told(Anna, "/help").await;
    server.finish().await;
}

#[tokio::test]
async fn open_reads_an_attachment_whatever_its_name() {
    let server = Server::start().await;
    let game = b"[White \"Ivanov\"]\n[GameType \"25\"]\n1. c3-d4 f6-g5 *";
    server.upload(Room::Group, Anna, "game.txt", game).await;
    let viewer = server.message(GROUP, "viewer", |m| m.file.is_some()).await;
    assert!(viewer.text.contains("Ivanov"), "{}", viewer.text);
    server.finish().await;
}

#[tokio::test]
async fn a_name_pings_nobody_but_a_reminder_pings_its_player() {
    let server = Server::start().await;
    server
        .command(
            GROUP,
            Anna,
            "challenge",
            json!({"colour": "white", "time": "1 d"}),
        )
        .await;
    let offer = server
        .message(GROUP, "challenge", |m| !m.buttons.is_empty())
        .await;
    assert!(offer.text.contains(&server.name(Anna)), "{}", offer.text);
    server
        .press(GROUP, Boris, &offer, &offer.buttons[0][0].data)
        .await;
    for (who, label) in [(Anna, "c3-d4"), (Boris, "b6-a5")] {
        server.play(GROUP, who, label).await;
    }
    server.offering(GROUP, "d4-c5").await;
    let pings = || -> Vec<_> {
        server
            .world()
            .messages
            .iter()
            .flat_map(|m| m.pings.clone())
            .collect()
    };
    assert_eq!(pings(), []);

    // The clock starts only once the board is known to be delivered.
    let pinged = eventually("reminder", async || {
        server.bot.time.advance(Duration::from_mins(5));
        Some(pings()).filter(|pings| !pings.is_empty())
    });
    assert_eq!(pinged.await, [Anna]);
    server.finish().await;
}

#[tokio::test]
async fn missing_permissions_are_named_in_the_person_s_language() {
    let server = Server::start().await;
    server.world().permissions &= !(ATTACH_FILES | SEND_IN_THREADS);
    server.command(GROUP, Anna, "play", json!({})).await;
    server.told(Anna, "here: Attach Files.").await;
    server.set_locale(Boris, "ru");
    server.command(THREAD, Boris, "play", json!({})).await;
    server
        .told(
            Boris,
            "«Отправлять сообщения в ветках», «Прикреплять файлы»",
        )
        .await;
    assert_eq!(server.world().messages.len(), 2);
    server.finish().await;
}

#[tokio::test]
async fn a_puzzle_takes_a_difficulty() {
    let server = Server::start().await;
    server
        .command(GROUP, Anna, "puzzle", json!({"difficulty": 9000}))
        .await;
    server.told(Anna, "from 500 to 3000").await;
    server
        .command(GROUP, Anna, "puzzle", json!({"difficulty": 1200}))
        .await;
    server.message(GROUP, "puzzle", |m| m.file.is_some()).await;
    server.finish().await;
}
