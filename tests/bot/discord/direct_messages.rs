//! The bot writes first to those whom it has met only in a server.

use serde_json::json;

use super::fake::{GROUP, channel};
use super::server::Server;
use crate::bot::eventually;
use crate::stage::Who::{Anna, Boris};
use crate::stage::{Room, Shown};

const OPEN: &str = "POST /users/@me/channels";
const PRIVATE_CHATS: &str = "SELECT COUNT(*) FROM chats WHERE kind = 'private'";

fn data_of(message: &Shown, label: &str) -> String {
    let mut buttons = message.buttons.iter().flatten();
    let found = buttons.find(|button| button.label.contains(label));
    found.expect(label).data.clone()
}

#[tokio::test]
async fn a_game_moves_to_direct_messages_that_nobody_has_opened() {
    let server = Server::start().await;
    let [hers, his] = [Anna, Boris].map(|who| channel(Room::Private(who)));
    let board = server.game(GROUP).await;
    assert_eq!(
        server.world().calls_to(OPEN).len(),
        0,
        "there is nothing to send yet"
    );

    server.world().fail(OPEN, 502, "<html>Bad Gateway</html>");
    server
        .press(GROUP, Anna, &board, &data_of(&board, "Private"))
        .await;
    server.message(his, "board", |m| m.file.is_some()).await;
    server.play(hers, Anna, "c3-d4").await;
    server.play(his, Boris, "b6-a5").await;
    server.offering(hers, "d4-c5").await;
    assert_eq!(server.world().calls_to(OPEN).len(), 3);
    assert_eq!(server.bot.database.count(PRIVATE_CHATS).await, 2);
    server.finish().await;
}

#[tokio::test]
async fn a_person_who_writes_before_the_bot_does_has_one_private_chat() {
    let server = Server::start().await;
    let hers = channel(Room::Private(Anna));
    for place in [GROUP, hers, GROUP] {
        let token = server.command(place, Anna, "help", json!({})).await;
        server.answer(&token).await;
        assert_eq!(server.bot.database.count(PRIVATE_CHATS).await, 1);
    }
    server.message(hers, "help", |_| true).await;
    assert_eq!(server.world().calls_to(OPEN).len(), 0);
    server.finish().await;
}

#[tokio::test]
async fn a_person_who_refuses_direct_messages_gets_their_board_once_they_write() {
    let server = Server::start().await;
    let hers = channel(Room::Private(Anna));
    server.world().refusing_direct_messages.push(Anna);
    let board = server.game(GROUP).await;
    server
        .press(GROUP, Boris, &board, &data_of(&board, "Private"))
        .await;
    let closed = "SELECT COUNT(*) FROM chats WHERE closed = 1";
    let is_closed = async || (server.bot.database.count(closed).await == 1).then_some(());
    eventually("closed chat", is_closed).await;

    server.world().refusing_direct_messages.clear();
    server.command(hers, Anna, "help", json!({})).await;
    server.offering(hers, "c3-d4").await;
    server.finish().await;
}

#[tokio::test]
async fn a_tournament_reaches_entrants_who_have_only_spoken_in_the_server() {
    let server = Server::start().await;
    server.command(GROUP, Anna, "tournament", json!({})).await;
    let card = server
        .message(GROUP, "card", |m| !m.buttons.is_empty())
        .await;
    server
        .press(GROUP, Boris, &card, &card.buttons[0][0].data)
        .await;
    let card = server
        .message(GROUP, "entry", |m| m.text.contains("Boris"))
        .await;
    server
        .press(GROUP, Anna, &card, &data_of(&card, "Start"))
        .await;
    for who in [Anna, Boris] {
        let own = channel(Room::Private(who));
        server.message(own, "board", |m| m.file.is_some()).await;
    }
    server.finish().await;
}
