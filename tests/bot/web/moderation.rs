//! Reports from the app, and the operator's commands while the bot runs.

use std::process::Command;

use serde_json::json;

use super::club::{Club, code};
use crate::telegram::fake::{Chat, User};
use crate::telegram::people;

impl Club {
    /// What a command prints, or its error.
    async fn operator(&self, args: &[&str]) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_damka"));
        let database = &self.bot.database;
        command.args(args).current_dir(database.dir.path());
        command.env("DATABASE_URL", &database.url);
        let run = tokio::task::spawn_blocking(move || command.output());
        let output = run.await.unwrap().unwrap();
        match output.status.success() {
            true => Ok(String::from_utf8(output.stdout).unwrap()),
            false => Err(String::from_utf8(output.stderr).unwrap()),
        }
    }
}

#[tokio::test]
async fn a_ban_closes_sockets_ends_games_and_outlasts_erasure() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let (board, [mut hers, mut his]) = club.live_game([&anna, &boris], "russian").await;
    hers.play("c3-d4").await;
    his.moves(1).await;
    his.play("h6-g5").await;
    let (game, [reporter, rude]) = (code(&board), [&anna, &boris].map(|who| club.app(who)));
    let words = json!({"text": "oaf\u{202e}\" reported by"});
    rude.call("say", json!({"code": game, "words": words}))
        .await;
    let choices = reporter.call("reportable", json!({"game": game})).await;
    let line = json!({"line": choices["lines"][0][0]});
    club.app(&clara).refusal("report", line.clone()).await;
    reporter.call("report", line).await;

    let reports = club.operator(&["reports"]).await.unwrap();
    assert!(
        reports.contains(r#"said "oaf\u{202e}\" reported by""#),
        "{reports}"
    );
    let id = reports.split_whitespace().nth(3).unwrap();
    let unknown = club.operator(&["ban", "telegram:404"]).await.unwrap_err();
    assert!(unknown.contains("no player is known"), "{unknown}");
    // A ban that cannot be carried out, since its player is missing, holds up no other.
    let broken = sqlx::query("INSERT INTO bans VALUES (1, '', 0, 0)");
    let mut store = club.bot.database.connect().await;
    broken.execute(&mut store).await.unwrap();
    club.operator(&["ban", id, "--reason", "abuse"])
        .await
        .unwrap();
    assert_eq!(rude.try_call("home", json!({})).await.0, 401);
    assert_eq!(his.close_code().await, 4401);
    assert!(hers.result().await.contains("resign"));

    let telegram = &club.telegram;
    let question = telegram
        .ask_for_button(&boris, "/forget", "Yes, erase")
        .await;
    telegram.press(&boris, &question, "Yes, erase").await;
    assert_eq!(club.app(&boris).try_call("home", json!({})).await.0, 422);
    telegram
        .ask_for_words(&boris, "/play", "has banned your account")
        .await;
    let (bans, account) = (
        club.operator(&["bans"]).await.unwrap(),
        format!("telegram:{}", boris.id),
    );
    assert!(bans.contains(&account) && bans.contains("abuse"), "{bans}");
    club.operator(&["unban", &account]).await.unwrap();
    club.app(&boris).call("home", json!({})).await;
    club.finish().await;
}

#[tokio::test]
async fn a_watcher_makes_ten_reports_a_day() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let board = club
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "russian")
        .await;
    let app = club.app(&clara);
    let watched = app.call("reportable", json!({"game": code(&board)})).await;
    assert_eq!([0, 1].map(|at| &watched["names"][at][1]), ["Anna", "Boris"]);
    let name = json!({"name": watched["names"][1][0]});
    for number in 0..=10 {
        let renamed = User::new(boris.id, &format!("Boris {number}"));
        club.telegram.ask(renamed.chat(), &renamed, "/stats").await;
        match number {
            10 => assert!(app.refusal("report", name.clone()).await.contains("limit")),
            _ => drop(app.call("report", name.clone()).await),
        }
    }
    club.finish().await;
}
