//! Games go on through whatever Discord, the network or the database does.

use std::time::Duration;

use serde_json::json;
use sqlx::{Connection, Executor, SqliteConnection};

use super::Discord;
use super::fake::{GROUP, THREAD, VIEW_CHANNEL};
use super::server::{Server, button};
use crate::bot::{Bot, Database, eventually};
use crate::stage::Stage;
use crate::stage::Who::{Anna, Boris};

/// Makes the board change with no interaction left to edit it through.
async fn offer_a_draw_much_later(server: &Server) {
    server.world().expire_tokens();
    server.command(GROUP, Anna, "draw", json!({})).await;
}

#[tokio::test]
async fn a_board_outlives_its_token_and_a_restart() {
    let mut server = Server::start().await;
    let board = server.game(GROUP).await;
    server.bot.stop().await;
    server.bot.resume().await;
    server.connect(server.bot.address).await;

    offer_a_draw_much_later(&server).await;
    server
        .message(GROUP, "offer", |m| m.id == board.id && *m != board)
        .await;
    assert_eq!(server.world().calls_to("PATCH /channels").len(), 1);
    server.play(GROUP, Anna, "c3-d4").await;
    assert_eq!(server.offering(GROUP, "b6-a5").await.id, board.id);
    server.finish().await;
}

#[tokio::test]
async fn a_tap_made_while_the_gateway_is_down_arrives_on_resuming() {
    let server = Server::start().await;
    server.game(GROUP).await;
    server.world().gateway.close(4000);
    server.play(GROUP, Anna, "c3-d4").await;
    server.offering(GROUP, "b6-a5").await;
    let counts =
        |gateway: &super::fake::World| (gateway.gateway.identifies, gateway.gateway.resumes);
    assert_eq!(counts(&server.world()), (1, 1));
    server.finish().await;
}

#[tokio::test]
async fn a_gateway_that_keeps_closing_is_tried_ever_more_slowly() {
    let discord = Discord::start().await;
    discord.world().gateway.turns_away = Some(4000);
    let bot = Bot::start(discord.flags()).await;
    let tried_twice = async || (discord.world().gateway.connections.len() >= 2).then_some(());
    eventually("second connection", tried_twice).await;
    discord.world().gateway.turns_away = None;
    let server = Server::with(bot, discord).await;
    let times = server.world().gateway.connections.clone();
    assert!(times[1] - times[0] >= Duration::from_millis(250));
    assert!(times[2] - times[1] >= Duration::from_millis(500));
    server.finish().await;
}

#[tokio::test]
async fn an_unreadable_event_and_a_repeated_tap_change_nothing() {
    let server = Server::start().await;
    server.game(GROUP).await;
    server
        .world()
        .gateway
        .dispatch("INTERACTION_CREATE", &json!({"type": 3}));
    let token = server.play(GROUP, Anna, "c3-d4").await;
    server.repeat(&token).await;
    server.offering(GROUP, "b6-a5").await;
    server.repeat(&token).await;
    server.play(GROUP, Boris, "b6-a5").await;
    server.offering(GROUP, "d4-c5").await;
    assert_eq!(server.notices(Anna).await, [""; 0]);
    server.finish().await;
}

#[tokio::test]
async fn server_errors_only_delay_the_start_an_answer_and_a_board() {
    let discord = Discord::start().await;
    for route in [
        "GET /applications",
        "PUT /applications",
        "POST /interactions",
        "PATCH /webhooks",
    ] {
        discord.world().fail(route, 502, "<html>Bad Gateway</html>");
    }
    let server = Server::on(discord).await;
    server.command(GROUP, Anna, "play", json!({})).await;
    server.offering(GROUP, "c3-d4").await;
    let failed = server
        .world()
        .calls
        .iter()
        .filter(|call| call.status == 502)
        .count();
    assert_eq!((failed, server.world().messages.len()), (4, 1));
    server.finish().await;
}

#[tokio::test]
async fn a_429_holds_up_its_channel_for_as_long_as_it_says_and_no_other() {
    let server = Server::start().await;
    server.game(GROUP).await;
    let limited = json!({"message": "Slow down", "retry_after": 600.0, "global": false});
    server.world().fail("PATCH /webhooks", 429, limited);
    let token = server.play(GROUP, Anna, "c3-d4").await;
    let edits = || {
        server
            .world()
            .calls_to(&format!("PATCH /webhooks/900/{token}"))
    };
    eventually("429", async || edits().pop()).await;

    server.game(THREAD).await;
    server.play(THREAD, Anna, "c3-d4").await;
    server.offering(THREAD, "b6-a5").await;
    assert_eq!(edits().len(), 1);
    server.finish().await;
}

#[tokio::test]
async fn a_global_429_is_waited_out() {
    let server = Server::start().await;
    let board = server.game(GROUP).await;
    let limited = json!({"message": "Slow down", "retry_after": 1.3, "global": true});
    server.world().fail("PATCH /channels", 429, limited);
    offer_a_draw_much_later(&server).await;
    server
        .message(GROUP, "offer", |m| m.id == board.id && *m != board)
        .await;
    let edits = server.world().calls_to("PATCH /channels");
    assert_eq!(
        edits.iter().map(|call| call.status).collect::<Vec<_>>(),
        [429, 200]
    );
    assert!(edits[1].at - edits[0].at >= Duration::from_millis(1300));
    server.finish().await;
}

#[tokio::test]
async fn a_channel_s_announced_limit_is_never_overdrawn() {
    let server = Server::start().await;
    let mut board = server.game(GROUP).await;
    server.world().limits_channels = true;
    // Each of these strips the old board, which takes a call to the channel.
    for _ in 0..4 {
        server.command(GROUP, Anna, "board", json!({})).await;
        server
            .message(GROUP, "stripped board", |m| {
                m.id == board.id && m.buttons.is_empty()
            })
            .await;
        board = server.offering(GROUP, "c3-d4").await;
    }
    let edits = server.world().calls_to("PATCH /channels");
    assert_eq!(
        edits.iter().map(|call| call.status).collect::<Vec<_>>(),
        [200; 4]
    );
    server.finish().await;
}

#[tokio::test]
async fn a_deleted_board_is_posted_anew() {
    let server = Server::start().await;
    let board = server.game(GROUP).await;
    server.world().delete(&board.id);
    server
        .press(GROUP, Anna, &board, &button(&board, "c3-d4").unwrap())
        .await;
    assert_ne!(server.offering(GROUP, "b6-a5").await.id, board.id);
    server.finish().await;
}

#[tokio::test]
async fn a_board_too_old_to_edit_is_posted_anew() {
    let server = Server::start().await;
    let board = server.game(GROUP).await;
    let rationed = json!({"code": 30046, "message": "Too many edits", "retry_after": 600.0});
    server.world().fail("PATCH /channels", 429, rationed);
    offer_a_draw_much_later(&server).await;
    server
        .message(GROUP, "new board", |m| m.id != board.id && m.file.is_some())
        .await;
    server.finish().await;
}

#[tokio::test]
async fn a_channel_that_shuts_the_bot_out_is_left_alone_until_it_speaks_again() {
    let server = Server::start().await;
    let board = server.game(GROUP).await;
    let calls = || server.world().calls_to("PATCH /channels");
    server.world().expire_tokens();
    // The interaction still shows the old permissions.
    server.world().fail(
        "PATCH /channels",
        403,
        json!({"code": 50001, "message": "Missing Access"}),
    );
    server.command(GROUP, Anna, "draw", json!({})).await;
    eventually("403", async || calls().pop()).await;
    server.world().permissions &= !VIEW_CHANNEL;
    server.play(GROUP, Anna, "c3-d4").await;
    server.told(Anna, "View Channel").await;
    assert_eq!(calls().len(), 1);

    server.world().permissions |= VIEW_CHANNEL;
    server.command(GROUP, Boris, "help", json!({})).await;
    server
        .message(GROUP, "offer", |m| m.id == board.id && *m != board)
        .await;
    server.finish().await;
}

#[tokio::test]
async fn with_the_database_locked_every_interaction_is_answered_and_none_confirmed() {
    for discord in [Discord::start().await, Discord::start_over_http().await] {
        let time = damka::cli::Uptime::paused();
        let bot = Bot::start_on(Database::sqlite(), time, discord.flags()).await;
        let server = Server::with(bot, discord).await;
        let board = server.game(GROUP).await;
        let mut intruder = SqliteConnection::connect(&server.bot.database.url)
            .await
            .unwrap();
        intruder.execute("BEGIN IMMEDIATE").await.unwrap();

        // They wait in line, so the last cannot hear from the database within three seconds.
        let typed = (0..3).map(|_| server.command(GROUP, Anna, "move", json!({"move": "a3-b4"})));
        for token in futures_util::future::join_all(typed).await {
            let answer = server.answer(&token).await;
            assert_eq!(
                (&answer["type"], &answer["data"]["flags"]),
                (&json!(4), &json!(64))
            );
        }
        eventually("three apologies", async || {
            let told = server.world().asides(Anna);
            (told.len() == 3 && told.iter().all(|text| text.contains("Try again"))).then_some(())
        })
        .await;

        intruder.close().await.unwrap();
        server.play(GROUP, Anna, "c3-d4").await;
        assert_eq!(server.offering(GROUP, "b6-a5").await.id, board.id);
        server.finish().await;
    }
}
