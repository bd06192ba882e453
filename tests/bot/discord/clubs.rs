//! A server is one club, however many channels it has.

use serde_json::json;
use sqlx::{AnyConnection, Connection};

use super::fake::{CREATE_THREADS, GROUP, LOUNGE, THREAD, World};
use super::server::Server;
use crate::stage::Shown;
use crate::stage::Who::{Anna, Boris};

async fn set(server: &Server, words: &str, shown: &str) {
    server
        .command(GROUP, Anna, "club", json!({"settings": words}))
        .await;
    server
        .message(GROUP, shown, |menu| menu.text.contains(shown))
        .await;
}

#[tokio::test]
async fn the_leaderboard_covers_every_channel_of_the_server() {
    let server = Server::start().await;
    server.game(GROUP).await;
    // Both get a settled rating, with a rated game against each of three others.
    let records = "
        INSERT INTO ratings (player, ladder, rating, deviation, volatility)
            SELECT id, 'russian', 1700, 60, 0.06 FROM players;
        INSERT INTO variant_tallies SELECT id, 'russian', 0, 0, 3, 0, 0, 0, 0, 3 FROM players;
        INSERT INTO players (id, platform, account, name, settings) VALUES
            (1, 'telegram', '1', 'A', '{}'), (2, 'telegram', '2', 'B', '{}'), (3, 'telegram', '3', 'C', '{}');
        INSERT INTO games (id, variant, start, moves, white, black, revision, state, result)
            SELECT id, 'russian', '', '', id, id, 0, '{}', 'draw' FROM players WHERE id <= 3;
        INSERT INTO rating_changes SELECT player, id, 'russian', 1700, 1700, id FROM ratings CROSS JOIN games WHERE id <= 3";
    let mut store = AnyConnection::connect(&server.bot.database.url)
        .await
        .unwrap();
    sqlx::raw_sql(records).execute(&mut store).await.unwrap();

    server.command(LOUNGE, Anna, "top", json!({})).await;
    let top = server.message(LOUNGE, "leaderboard", |_| true).await;
    assert!(top.text.contains("Best on this server"), "{}", top.text);
    assert!(top.text.contains("Boris · 1700"), "{}", top.text);
    server.finish().await;
}

#[tokio::test]
async fn settings_hold_in_every_channel_and_games_keep_to_theirs() {
    let server = Server::start().await;
    set(&server, "here english", "Place for games: #draughts").await;
    server.command(LOUNGE, Boris, "play", json!({})).await;
    server.told(Boris, "a place of their own: #draughts").await;
    server.command(THREAD, Boris, "play", json!({})).await;
    server.offering(THREAD, "11-15").await;
    assert_eq!(server.world().public(LOUNGE), []);
    server.finish().await;
}

#[tokio::test]
async fn a_server_may_choose_a_thread_for_each_game() {
    let server = Server::start().await;
    server
        .command(GROUP, Anna, "club", json!({"settings": "threads"}))
        .await;
    server.told(Anna, "Create Public Threads").await;
    server.world().permissions |= CREATE_THREADS;
    server.game(GROUP).await;
    assert_eq!(server.world().threads.len(), 0, "it is off at first");

    set(&server, "threads", "Threads: One for each game").await;
    server.command(GROUP, Boris, "play", json!({})).await;
    let line = server
        .message(GROUP, "line", |line| line.text.contains("Boris – Chick"))
        .await;
    let thread = line.id.parse().unwrap();
    server.play(thread, Boris, "c3-d4").await;
    server
        .message(thread, "reply", |board| board.text.contains("1. c3-d4 "))
        .await;
    assert_eq!(server.world().threads[&thread], "Boris – Chick (level 1)");

    // The game is not lost with its thread.
    let full = json!({"code": 160_006, "message": "Maximum number of active threads reached"});
    let route = format!("POST /channels/{GROUP}/messages/");
    server.world().fail(&route, 400, full);
    let english = json!({"variant": "english"});
    server.command(GROUP, Boris, "play", english).await;
    server.offering(GROUP, "11-15").await;
    server.finish().await;
}

#[tokio::test]
async fn a_long_wait_to_open_a_thread_holds_up_no_message_in_its_channel() {
    let server = Server::start().await;
    server.world().permissions |= CREATE_THREADS;
    set(&server, "threads", "Threads: One for each game").await;
    let limited = json!({"message": "Slow down", "retry_after": 600.0, "global": false});
    let route = format!("POST /channels/{GROUP}/messages/");
    server.world().fail(&route, 429, limited);
    server.command(GROUP, Boris, "play", json!({})).await;
    server.offering(GROUP, "c3-d4").await;
    assert_eq!(server.world().calls_to(&route)[0].status, 429);
    server.finish().await;
}

/// The club's list of games, after one of Russian draughts in the group and one of English elsewhere.
async fn listed_after_a_game_in(server: &Server, channel: u64) -> String {
    for (channel, variant) in [(GROUP, "russian"), (channel, "english")] {
        let options = json!({"variant": variant, "colour": "white"});
        server.command(channel, Boris, "play", options).await;
        server.message(channel, "board", |m| m.file.is_some()).await;
    }
    let games = json!({"settings": "games"});
    server.command(GROUP, Anna, "club", games).await;
    let is_list = |m: &Shown| m.file.is_none() && m.text.contains("Russian");
    server.message(GROUP, "list", is_list).await.text
}

#[tokio::test]
async fn the_club_lists_games_only_from_places_that_everyone_can_see() {
    type Setup = fn(&mut World);
    let cases: [(u64, Setup, bool); 5] = [
        (LOUNGE, |_| {}, true),
        (THREAD, |_| {}, true),
        (
            LOUNGE,
            |world| world.private_channels = [LOUNGE].into(),
            false,
        ),
        (THREAD, |world| world.is_thread_private = true, false),
        (
            LOUNGE,
            |world| world.fail(&format!("GET /channels/{LOUNGE}"), 502, ""),
            false,
        ),
    ];
    for (channel, setup, is_listed) in cases {
        let server = Server::start().await;
        setup(&mut server.world());
        let list = listed_after_a_game_in(&server, channel).await;
        assert_eq!(list.contains("English"), is_listed, "{list}");
        server.finish().await;
    }
}
