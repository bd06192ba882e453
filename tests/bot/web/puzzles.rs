//! The daily puzzle and the run, in the app.

use serde_json::{Value, json};

use super::calls::App;
use super::club::Club;
use super::socket::Socket;
use super::transfers::request;
use crate::telegram::people;

async fn start(app: &App, kind: &str) -> Value {
    let asked = json!({"variant": "english", "kind": kind, "zone": "Asia/Tashkent"});
    app.call("start_own_puzzle", asked).await
}

/// Turns the latest puzzle into one of a single move, and plays that.
async fn solve(club: &Club, app: &App, code: &Value) -> Socket {
    let known = "UPDATE puzzles SET start = 'B:W18:B14', moves = '14x23'
        WHERE id = (SELECT MAX(id) FROM puzzles)";
    let mut database = club.bot.database.connect().await;
    sqlx::query(known).execute(&mut database).await.unwrap();
    let mut socket = app.open(code).await;
    socket.play("14x23").await;
    socket
}

#[tokio::test]
async fn a_guests_streak_and_best_run_move_to_their_account() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let invitation = club.invite(&anna, "/challenge").await;
    let (guest, _) = club.guest(&invitation, "Gus").await;
    let daily = start(&guest, "daily").await;
    let mut solved = solve(&club, &guest, &daily).await;
    assert!(solved.result().await.contains("Solved"));
    let reminder = json!({"time": "09:00", "zone": ""});
    let refusal = guest.refusal("set_puzzle_reminder", reminder.clone()).await;
    assert!(refusal.contains("private chat"), "{refusal}");

    let first = start(&guest, "run").await;
    let mut run = solve(&club, &guest, &first).await;
    let second = run.event("open").await["code"].take();
    let state = guest.open(&second).await.state;
    assert!(state["clocks"]["running"].is_string(), "{state}");
    assert_eq!(state["puzzle"]["offers_hint"], false);

    let finish = request(&club, &guest, &boris).await;
    guest.call("transfer", finish).await;
    let account = club.app(&boris);
    account.call("set_puzzle_reminder", reminder).await;
    let record = account.call("puzzles", json!({"variant": "english"})).await;
    assert!(record["streak"].to_string().contains("1 day in a row"));
    assert_eq!(record["best_run"], "Your best run: 1");
    assert_eq!(record["reminder"], json!(["09:00", "Asia/Tashkent"]));
    club.finish().await;
}
