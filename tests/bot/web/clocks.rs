//! Clocks on the live board.

use std::time::Duration;

use serde_json::{Value, json};

use super::club::{Club, code, hello};
use super::socket::Socket;
use crate::bot::eventually;
use crate::telegram::people;

fn runs(side: &str) -> impl Fn(&Value) -> bool {
    move |state| state["clocks"]["running"] == side
}

/// A clock's milliseconds, which lag credit may have raised a little.
fn assert_left(state: &Value, side: usize, seconds: u64) {
    let left = state["clocks"]["left"][side].as_u64().unwrap();
    assert!(
        (seconds * 1000..=seconds * 1000 + 1000).contains(&left),
        "{left}"
    );
}

#[tokio::test]
async fn a_clock_starts_with_the_position_and_a_flag_falls_while_the_page_answers() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (_, [mut white, mut black]) = club.live_game([&anna, &boris], "russian 1+2").await;
    white.until(runs("white")).await;
    club.bot.time.advance(Duration::from_secs(10));
    white.play("c3-d4").await;
    assert_left(black.until(runs("black")).await, 0, 52);
    club.bot.time.advance(Duration::from_secs(20));
    black.play("f6-e5").await;
    assert_left(white.until(runs("white")).await, 1, 42);

    club.bot.time.advance(Duration::from_secs(55));
    assert!(black.result().await.contains("White ran out of time"));
    assert_eq!(black.state["clocks"]["running"], json!(null));
    club.finish().await;
}

#[tokio::test]
async fn the_bots_reply_starts_the_clock_of_a_player_on_the_live_board() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club
        .telegram
        .board(anna.chat(), &anna, "/play russian 1 white 3+0")
        .await;
    let mut socket = club.open(&anna, &board).await;
    club.has_present(1).await;
    socket.play("c3-d4").await;
    socket.moves(2).await;
    let state = socket.until(runs("white")).await;
    assert_left(state, 0, 180);
    assert_eq!(state["clocks"]["left"][1], json!(null));
    club.finish().await;
}

#[tokio::test]
async fn a_slow_socket_is_credited_its_lag_up_to_one_second() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club
        .telegram
        .board(anna.chat(), &anna, "/play russian 1 white 3+0")
        .await;
    let (hello, lag) = (hello(&anna, &code(&board)), Duration::from_millis(1500));
    let mut socket = Socket::lagging(club.bot.address, &hello, lag).await;
    socket.event("ping").await;
    socket.until(runs("white")).await;
    club.bot.time.advance(Duration::from_secs(10));
    socket.play("c3-d4").await;
    assert_eq!(socket.state["clocks"]["left"][0], 171_000);
    club.finish().await;
}

#[tokio::test]
async fn a_move_that_the_page_kept_through_a_restart_is_in_time() {
    let (mut club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, _black]) = club.live_game([&anna, &boris], "russian 1+0").await;
    white.until(runs("white")).await;
    let alive_at = async || {
        club.bot
            .database
            .count("SELECT alive_at FROM presence_leases")
            .await
    };
    let before = alive_at().await;
    club.bot.time.advance(Duration::from_millis(58_500));
    eventually("renewal", async || {
        (alive_at().await > before).then_some(())
    })
    .await;
    club.bot.stop().await;
    club.bot.resume().await;
    club.bot.time.advance(Duration::from_secs(3));

    let mut white = club.open(&anna, &board).await;
    assert_left(&white.state, 0, 1);
    white.play("c3-d4").await;
    club.finish().await;
}
