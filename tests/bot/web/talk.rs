//! Talk between the app and the chat.

use serde_json::{Value, json};

use super::calls::App;
use super::club::{Club, code};
use crate::telegram::fake::{Chat, Posted, User};
use crate::telegram::people;

async fn say(app: &App, code: &str, words: Value) -> Value {
    app.call("say", json!({"code": code, "words": words})).await
}

async fn taken(app: &App) -> Vec<String> {
    let lines = app.call("take_lines", json!({})).await;
    let text = |line: &Value| line["text"].as_str().unwrap().to_owned();
    lines.as_array().unwrap().iter().map(text).collect()
}

fn lines_in_chat(club: &Club, who: &User) -> Vec<String> {
    let texts = club.telegram.messages(who.chat()).into_iter();
    let texts = texts.map(|message| message.text);
    texts.filter(|text| text.starts_with('💬')).collect()
}

#[tokio::test]
async fn a_line_reaches_the_app_or_else_the_chat_and_a_phrase_is_translated() {
    let (club, [anna, mut boris, clara]) = (Club::start(&[]).await, people());
    boris.locale = "ru".into();
    club.telegram.ask(boris.chat(), &boris, "/help").await;
    let (board, [_white, mut black]) = club.live_game([&anna, &boris], "russian").await;
    let (code, [from, to]) = (code(&board), [&anna, &boris].map(|who| club.app(who)));

    let talk = say(&from, &code, json!({"phrase": "good_luck"})).await;
    assert_eq!(
        talk["lines"],
        json!([{"text": "Good luck!", "is_own": true}])
    );
    black.event("news").await;
    assert_eq!(taken(&to).await, ["Удачи!"]);
    assert_eq!(taken(&to).await, [""; 0]);

    // A page that is out of sight takes nothing.
    say(&from, &code, json!({"phrase": "thanks"})).await;
    let is_line = |message: &Posted| message.text.starts_with('💬');
    club.telegram.shown(boris.chat(), "line", is_line).await;
    club.bot.database.all_sent().await;
    assert_eq!(lines_in_chat(&club, &boris), ["💬 Anna: Спасибо!"]);
    assert_eq!(taken(&to).await, [""; 0]);
    let talk = to.call("talk", json!({"code": code})).await;
    assert_eq!(talk["lines"].as_array().unwrap().len(), 2);

    let (watcher, asked) = (
        club.app(&clara),
        json!({"code": code, "words": {"text": "hi"}}),
    );
    for call in ["talk", "say"] {
        let refusal = watcher.refusal(call, asked.clone()).await;
        assert!(refusal.contains("not playing"), "{refusal}");
    }
    club.finish().await;
}

#[tokio::test]
async fn a_line_waits_for_somebody_with_no_chat_unless_they_have_muted_its_author() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let board = (club.telegram)
        .group_game(Chat::group(1), [&anna, &boris], "russian")
        .await;
    let (code, [from, to]) = (code(&board), [&anna, &boris].map(|who| club.app(who)));
    let text = |text: &str| json!({"code": code, "words": {"text": text}});
    assert!(from.refusal("say", text("hi")).await.contains("Not sent"));
    assert_eq!(taken(&to).await, [""; 0]);
    for unfit in [" ".to_owned(), "x".repeat(201)] {
        assert!(from.refusal("say", text(&unfit)).await.contains("200"));
    }
    from.call("say", text("<b>one")).await;
    from.call("say", text("two")).await;
    assert_eq!(taken(&to).await, ["<b>one", "two"]);

    let limit = async |limit: Value| {
        let asked = json!({"code": code, "limit": limit});
        to.call("limit_opponent", asked).await;
        to.call("talk", json!({"code": code})).await
    };
    for wanted in ["blocked", "muted", "muted"] {
        assert_eq!(limit(wanted.into()).await["limit"], wanted);
    }
    let own_view = from.call("say", text("three")).await;
    assert_eq!(own_view["lines"][2]["text"], "three");
    assert_eq!(taken(&to).await, [""; 0]);
    let talk = limit(Value::Null).await;
    assert!(talk["limit"].is_null() && talk["lines"][2].is_null());
    club.finish().await;
}
