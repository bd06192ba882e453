//! Starting games from the app: against the bot, by a challenge, and by a seek.

use serde_json::{Value, json};

use super::calls::App;
use super::club::{Club, leads_to_the_board};
use crate::telegram::fake::{Chat, User};

fn terms(clock: Value) -> Value {
    json!({"variant": "english", "colour": "first", "clock": clock, "is_casual": false})
}

fn people() -> [User; 3] {
    [(1, "Anna"), (2, "Boris"), (3, "Vera")].map(|(id, name)| User::new(id, name))
}

impl App {
    pub async fn home(&self) -> Value {
        self.call("home", json!({})).await
    }

    async fn waiting(&self) -> Vec<Value> {
        self.home().await["waiting"].as_array().unwrap().clone()
    }

    async fn seekers(&self) -> Vec<Value> {
        let lobby = self.call("lobby", json!({})).await;
        lobby["others"].as_array().unwrap().clone()
    }
}

#[tokio::test]
async fn somebody_who_has_never_written_to_the_bot_plays_it_from_home() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let app = club.app(&anna);
    let usual = app.home().await["usual"].take();
    assert_eq!(usual["level"], 1);
    let asked = json!({"terms": terms(Value::Null), "level": usual["level"]});
    let mut board = app.open(&app.call("play_bot", asked).await).await;
    board.play("11-15").await;
    board.moves(2).await;

    let home = app.home().await;
    assert_eq!(home["games"][0]["is_your_turn"], true);
    assert_eq!(home["usual"]["terms"]["variant"], "english");
    let too_long = json!({"terms": terms("999+0".into()), "level": 1});
    assert!(app.refusal("play_bot", too_long).await.contains("180"));
    assert_eq!(app.games().await.len(), 1);
    club.finish().await;
}

#[tokio::test]
async fn a_challenge_from_the_app_is_joined_in_a_chat_and_reaches_the_hosts_chat_too() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    club.telegram.ask(anna.chat(), &anna, "/help").await;
    let app = club.app(&anna);
    let mut news = app.listen().await;
    let asked = json!({"terms": terms("1d".into()), "games": 2});
    let code = json!({"code": app.call("issue_challenge", asked).await});
    news.event("news").await;
    assert_eq!(app.waiting().await[0]["kind"], "own_challenge");
    // The screen's address is not the invitation.
    club.app(&vera).refusal("challenge", code.clone()).await;
    let accept = json!({"code": code["code"], "answer": "accept"});
    club.app(&vera).refusal("answer_challenge", accept).await;

    let shown = app.call("challenge", code.clone()).await;
    let command = shown["invitation"]["command"].as_str().unwrap();
    club.telegram.board(boris.chat(), &boris, command).await;
    news.event("news").await;
    (club.telegram)
        .shown(anna.chat(), "her board", leads_to_the_board)
        .await;
    let shown = app.call("challenge", code).await;
    assert!(shown["status"].as_str().unwrap().contains("Boris") && shown["invitation"].is_null());
    assert_eq!((app.games().await.len(), app.waiting().await.len()), (1, 0));
    club.finish().await;
}

#[tokio::test]
async fn a_challenge_by_name_in_a_group_waits_on_home_and_is_answered_once() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    let (group, app) = (Chat::group(1), club.app(&boris));
    let command = format!("/challenge @{}", boris.json()["username"].as_str().unwrap());
    for answer in ["decline", "accept"] {
        club.telegram.ask(group, &anna, &command).await;
        club.telegram.all_confirmed().await;
        assert_eq!(club.app(&vera).waiting().await, Vec::<Value>::new());
        let [challenge] = &app.waiting().await[..] else {
            panic!("one challenge waits");
        };
        assert_eq!(challenge["title"], "Anna");
        let answer = json!({"code": challenge["code"], "answer": answer});
        app.call("answer_challenge", answer.clone()).await;
        app.refusal("answer_challenge", answer).await;
    }
    assert_eq!(app.games().await.len(), 1);
    (club.telegram)
        .shown(group, "the board", leads_to_the_board)
        .await;
    club.finish().await;
}

#[tokio::test]
async fn the_lobby_lists_a_seek_without_its_name_and_only_one_person_gets_it() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    let [his, hers] = [club.app(&boris), club.app(&vera)];
    (club.telegram)
        .ask(anna.chat(), &anna, "/seek english 5+3")
        .await;
    let [seek] = &his.seekers().await[..] else {
        panic!("one seek is listed");
    };
    assert!(!seek.to_string().contains("Anna"), "{seek}");
    assert_eq!(hers.home().await["seekers"], 1);
    let code = json!({"code": seek["code"]});
    club.app(&anna).refusal("accept_seek", code.clone()).await;

    let board = his.open(&his.call("accept_seek", code.clone()).await).await;
    assert!(board.state["setup"]["seats"].to_string().contains("Anna"));
    assert!(
        hers.refusal("accept_seek", code)
            .await
            .contains("no longer")
    );
    (club.telegram)
        .shown(anna.chat(), "her board", leads_to_the_board)
        .await;
    assert_eq!(hers.seekers().await, Vec::<Value>::new());
    club.finish().await;
}

#[tokio::test]
async fn two_seeks_in_the_app_meet_and_a_rematch_then_waits_on_home() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let [hers, his] = [club.app(&anna), club.app(&boris)];
    let seek = json!({"terms": terms(Value::Null)});
    assert_eq!(hers.call("seek", seek.clone()).await, Value::Null);
    hers.call("cancel_seek", json!({})).await;
    assert_eq!(his.call("seek", seek.clone()).await, Value::Null);
    assert_eq!(his.waiting().await[0]["kind"], "seek");

    let code = hers.call("seek", seek).await;
    assert_eq!(his.games().await[0]["code"], code);
    let mut boards = [hers.open(&code).await, his.open(&code).await];
    boards.sort_by_key(|board| board.welcome["side"] != "black");
    boards[0].play("11-15").await;
    boards[1].play("22-18").await;
    let mut board = hers.open(&code).await;
    board.act("resign");
    board.result().await;
    board.act("rematch");
    board.until(|state| state["offer"].is_object()).await;
    let waiting = his.waiting().await;
    assert_eq!(
        (&waiting[0]["kind"], &waiting[0]["code"]),
        (&json!("rematch"), &code)
    );
    assert_eq!(hers.waiting().await, Vec::<Value>::new());
    club.finish().await;
}
