//! The course, by the app's calls.

use serde_json::{Value, json};

use super::calls::App;
use super::club::Club;
use crate::telegram::fake::Posted;
use crate::telegram::people;

impl App {
    async fn play_lesson(&self, step: &Value, moves: &[Value]) -> Value {
        self.call("play_lesson", json!({"step": step, "moves": moves}))
            .await
    }

    /// Follows the hints to the end of an exercise.
    async fn solve_exercise(&self, step: &Value) -> Value {
        let mut moves = Vec::new();
        loop {
            let board = self.play_lesson(step, &moves).await;
            if board["advice"].is_null() {
                return board;
            }
            moves.push(board["advice"]["text"].clone());
        }
    }

    async fn finished_lessons(&self) -> Vec<Value> {
        let list = self.call("lessons", json!({})).await;
        let lessons = list["lessons"].as_array().unwrap().iter();
        let finished = lessons.filter(|lesson| lesson["is_finished"] == true);
        finished.map(|lesson| lesson["name"].clone()).collect()
    }
}

#[tokio::test]
async fn a_wrong_move_is_refuted_and_an_illegal_one_explained_with_no_notation() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let app = club.app(&anna);
    let step = json!({"variant": "russian", "lesson": "capture", "index": 2});
    let wrong = app.play_lesson(&step, &[json!("c3-d4")]).await;
    assert_eq!(wrong["mistake"][1]["taken"], json!(["d4"]));
    assert_eq!(wrong["plies"], json!([]));
    let tried = json!({"step": step, "moves": [], "tried": "c3-b2"});
    let explained = app.call("play_lesson", tried).await;
    assert_eq!(explained["remark"], "A man does not step back.");
    let after_a_mistake = json!({"step": step, "moves": ["c3-d4", "c3-b4"]});
    assert!(
        app.refusal("play_lesson", after_a_mistake)
            .await
            .contains("not legal")
    );

    app.solve_exercise(&step).await;
    assert!(app.finished_lessons().await.is_empty());
    club.finish().await;
}

#[tokio::test]
async fn a_guests_lessons_move_to_their_account_and_go_on_in_the_chat() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let code = club.invite(&anna, "/challenge russian black").await;
    let (guest, _) = club.guest(&code, "Gus").await;
    for _ in 0..2 {
        let opened = guest.call("open_lesson", json!({})).await;
        guest.solve_exercise(&opened["step"]).await;
    }
    let finish = super::transfers::request(&club, &guest, &boris).await;
    guest.call("transfer", finish).await;
    assert_eq!(club.app(&boris).finished_lessons().await, ["move"]);
    let is_lesson = |board: &Posted| board.text.contains("Capturing");
    let board = club
        .telegram
        .ask_for(boris.chat(), &boris, "/learn", is_lesson)
        .await;
    assert!(board.text.contains("2/3"), "{}", board.text);
    club.finish().await;
}
