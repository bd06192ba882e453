//! What the chat shows while its players are on the live board.

use std::time::Duration;

use super::club::Club;
use crate::telegram::fake::{Chat, Posted};
use crate::telegram::people;

/// Whether every message that is behind waits for half a minute or more.
async fn is_at_leisure(club: &Club) -> bool {
    let due = sqlx::query_scalar("SELECT MIN(due_at) FROM posts");
    let mut database = club.bot.database.connect().await;
    let due: Option<i64> = due.fetch_one(&mut database).await.unwrap();
    due.is_some_and(|due| due > jiff::Timestamp::now().as_millisecond() + 30_000)
}

fn sends(club: &Club) -> usize {
    let world = club.telegram.world();
    world.calls.iter().filter(|call| call.is_send()).count()
}

#[tokio::test]
async fn moves_offers_and_a_low_clock_cost_the_group_nothing_and_its_board_ends_true() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, mut black]) = club.live_game([&anna, &boris], "russian 5+0").await;
    club.bot.database.all_sent().await;
    let before = sends(&club);
    white.play("c3-d4").await;
    black
        .until(|state| state["clocks"]["running"] == "black")
        .await;
    club.bot.time.advance(Duration::from_secs(290));
    black.play("f6-e5").await;
    black.act("draw");
    white.until(|state| state["offer"].is_object()).await;
    white.play("d4:f6").await;
    assert!(is_at_leisure(&club).await);
    assert_eq!(sends(&club), before);

    black.act("resign");
    let last = club
        .telegram
        .shown(board.chat, "result", Posted::is_over)
        .await;
    assert!(last.text.contains("d4:f6") && last.text.contains("Anna wins"));
    assert_eq!(last.id, board.id);
    club.finish().await;
}

#[tokio::test]
async fn a_player_who_leaves_gets_the_board_in_the_chat_at_once_and_plays_on_there() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, black]) = club.live_game([&anna, &boris], "russian").await;
    club.bot.database.all_sent().await;
    white.play("c3-d4").await;
    assert!(is_at_leisure(&club).await);
    drop(black);

    for (reply, answer) in [("f6-e5", "d4:f6"), ("g7:e5", "a3-b4")] {
        let offers_it = |board: &Posted| board.labels().any(|label| label == reply);
        let shown = club.telegram.shown(board.chat, reply, offers_it).await;
        club.telegram.press(&boris, &shown, reply).await;
        white.play(answer).await;
    }
    assert_eq!(white.moves(5).await, "c3-d4 f6-e5 d4:f6 g7:e5 a3-b4");
    club.finish().await;
}

#[tokio::test]
async fn a_restart_hands_the_game_back_to_the_chat_and_old_buttons_still_open_it() {
    let (mut club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, _black]) = club.live_game([&anna, &boris], "russian").await;
    white.play("c3-d4").await;
    club.bot.stop().await;
    assert_eq!(white.close_code().await, 1001);
    club.bot.resume().await;

    let is_true = |board: &Posted| board.text.contains("c3-d4");
    club.telegram
        .shown(Chat::group(1), "the move", is_true)
        .await;
    assert_eq!(club.open(&boris, &board).await.moves(1).await, "c3-d4");
    club.finish().await;
}

#[tokio::test]
async fn an_action_in_the_chat_brings_the_game_back_there_until_the_page_is_used_again() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, mut black]) = club.live_game([&anna, &boris], "russian 5+0").await;
    club.bot.database.all_sent().await;
    white.play("c3-d4").await;
    assert!(is_at_leisure(&club).await);

    club.telegram.say(boris.chat(), &boris, "/help");
    for (reply, answer) in [("f6-e5", "d4:f6"), ("g7:e5", "a3-b4")] {
        let offers_it = |board: &Posted| board.labels().any(|label| label == reply);
        let shown = club.telegram.shown(board.chat, reply, offers_it).await;
        club.telegram.press(&boris, &shown, reply).await;
        white.play(answer).await;
    }
    club.bot.database.all_sent().await;
    black.moves(5).await;
    black.play("b6-a5").await;
    assert!(is_at_leisure(&club).await);
    club.finish().await;
}

/// Only a batch of drafts leaves alone a board that is held back already, which tells it from an
/// ordinary transaction.
#[tokio::test]
async fn timed_moves_on_sqlite_are_written_as_drafts_and_a_stale_room_refuses_nothing() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (_, [mut white, mut black]) = club.live_game([&anna, &boris], "russian 5+0").await;
    let database = &club.bot.database;
    database.all_sent().await;
    white.play("c3-d4").await;
    black.play("f6-e5").await;
    white.play("d4:f6").await;
    let changes = "SELECT MAX(wanted - shown) FROM posts";
    let expected = if database.url.starts_with("sqlite") {
        1
    } else {
        3
    };
    assert_eq!(database.count(changes).await, expected);

    // The row changes, and the room is not told.
    let play_on = "UPDATE games SET moves = 'c3-d4 f6-e5 d4:f6 g7:e5 a3-b4', version = version + 1";
    black.moves(3).await;
    let mut connection = database.connect().await;
    sqlx::query(play_on).execute(&mut connection).await.unwrap();
    black.act_at(
        &black.state["revision"],
        serde_json::json!({"move": "b6-a5"}),
    );
    assert_eq!(white.moves(6).await, "c3-d4 f6-e5 d4:f6 g7:e5 a3-b4 b6-a5");
    club.finish().await;
}
