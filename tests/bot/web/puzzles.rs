//! Puzzles in the app: what a newcomer is offered, and what a guest takes to their account.

use serde_json::{Value, json};

use super::calls::App;
use super::club::Club;
use super::socket::Socket;
use super::transfers::request;
use crate::telegram::fake::User;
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
async fn a_guests_ratings_streak_and_best_run_move_to_their_account() {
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

    let account = club.app(&boris);
    account.call("puzzles", json!({})).await;
    let mut database = club.bot.database.connect().await;
    for (who, variant, rating, deviation) in [
        ("Boris", "russian", 1100, 60),
        ("Gus", "russian", 1200, 70),
        ("Boris", "italian", 1300, 70),
        ("Gus", "italian", 1400, 60),
    ] {
        let row = format!(
            "INSERT INTO ratings (player, ladder, rating, deviation, volatility)
             SELECT id, 'puzzles-{variant}', {rating}, {deviation}, 0.06 FROM players WHERE name = '{who}'"
        );
        let added = sqlx::query(sqlx::AssertSqlSafe(row)).execute(&mut database);
        assert_eq!(added.await.unwrap().rows_affected(), 1);
    }
    let brought = guest.call("puzzles", json!({"variant": "english"})).await;
    assert!(brought["rating"].is_string());

    let finish = request(&club, &guest, &boris).await;
    guest.call("transfer", finish).await;
    for (variant, surer) in [("russian", "1100"), ("italian", "1400")] {
        let record = account.call("puzzles", json!({"variant": variant})).await;
        assert_eq!(record["rating"], surer);
    }
    account.call("set_puzzle_reminder", reminder).await;
    let record = account.call("puzzles", json!({"variant": "english"})).await;
    assert!(record["streak"].to_string().contains("1 day in a row"));
    assert_eq!(record["rating"], brought["rating"]);
    assert_eq!(record["history"], brought["history"]);
    assert_eq!(record["best_run"], "Your best run: 1");
    assert_eq!(record["reminder"], json!(["09:00", "Asia/Tashkent"]));
    club.finish().await;
}

#[tokio::test]
async fn a_newcomers_very_first_screen_has_the_game_of_their_language() {
    let club = Club::start(&[]).await;
    let mut chiara = User::new(7, "Chiara");
    chiara.locale = "it".to_owned();
    let record = club.app(&chiara).call("puzzles", json!({})).await;
    assert_eq!(record["variant"], "italian");
    club.finish().await;
}
