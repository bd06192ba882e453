//! Help, and the menus that only one person sees.

use serde_json::json;

use super::fake::GROUP;
use super::server::{Server, button};
use crate::bot::eventually;
use crate::stage::Who::Anna;
use crate::stage::{Shown, Stage};

/// Anna's own message that holds these words.
async fn hers(server: &Server, words: &str) -> Shown {
    let look = async || {
        let messages = server.world().messages.clone();
        let mut hers = messages.into_iter().filter(|m| m.only_for == Some(Anna));
        hers.rfind(|m| m.shown.text.contains(words))
            .map(|m| m.shown)
    };
    eventually(words, look).await
}

#[tokio::test]
async fn a_personal_menu_is_ephemeral_whether_it_is_typed_or_tapped_for() {
    let server = Server::start().await;
    server.command(GROUP, Anna, "games", json!({})).await;
    let games = hers(&server, "Anna").await;
    server.command(GROUP, Anna, "start", json!({})).await;
    server.play(GROUP, Anna, "More…").await;
    server.play(GROUP, Anna, "⚙️ Settings").await;
    hers(&server, "Settings").await;
    assert_eq!(server.world().public(GROUP).len(), 1, "only the welcome");

    // A game that starts from one is for all to see.
    server
        .press(GROUP, Anna, &games, &games.buttons[0][0].data)
        .await;
    server.message(GROUP, "board", |m| m.file.is_some()).await;
    server.finish().await;
}

#[tokio::test]
async fn a_personal_menu_whose_interaction_has_expired_never_goes_to_the_channel() {
    let server = Server::start().await;
    let expired = json!({"code": 10062, "message": "Unknown interaction"});
    server.world().fail("POST /interactions", 404, expired);
    let token = server.command(GROUP, Anna, "forget", json!({})).await;
    eventually("refusal", async || {
        server.world().calls_to("POST /interactions").pop()
    })
    .await;
    server.bot.database.all_sent().await;
    assert!(server.world().messages.is_empty());
    server.world().interactions.remove(&token);
    server.finish().await;
}

#[tokio::test]
async fn help_and_forget_work_where_the_bot_has_no_permission_at_all() {
    let server = Server::start().await;
    server.world().permissions = 0;
    server.command(GROUP, Anna, "help", json!({})).await;
    server
        .message(GROUP, "help", |m| m.text.contains("/forget"))
        .await;

    server.command(GROUP, Anna, "forget", json!({})).await;
    let question = hers(&server, "?").await;
    assert!(button(&question, "Cancel").is_some(), "{question:?}");
    server
        .press(GROUP, Anna, &question, &question.buttons[0][0].data)
        .await;
    let is_answered = async || {
        let shown = server.world().with_menus(GROUP);
        shown
            .into_iter()
            .find(|m| m.id == question.id && m.buttons.is_empty())
    };
    eventually("confirmation", is_answered).await;
    assert_eq!(
        server
            .bot
            .database
            .count("SELECT COUNT(account) FROM players")
            .await,
        0
    );
    server.finish().await;
}

#[tokio::test]
async fn help_shows_the_options_by_the_names_that_the_reader_s_app_gives_them() {
    for (locale, example) in [("en-US", "/move move:c3-d4"), ("ru", "/move ход:c3-d4")] {
        let server = Server::start().await;
        server.set_locale(Anna, locale);
        server.command(GROUP, Anna, "help", json!({})).await;
        let help = server
            .message(GROUP, "help", |m| m.text.contains("/forget"))
            .await;
        assert!(help.text.contains(example), "{}", help.text);

        let mut names = Vec::new();
        for option in server
            .world()
            .commands
            .iter()
            .flat_map(|c| c["options"].as_array())
            .flatten()
        {
            names.push(
                option["name_localizations"]
                    .get(locale)
                    .unwrap_or(&option["name"])
                    .clone(),
            );
        }
        let named = help
            .text
            .split_whitespace()
            .filter_map(|word| word.split_once(':'));
        for (name, _) in named.filter(|(_, value)| !value.is_empty()) {
            assert!(names.contains(&name.into()), "no option is called {name}");
        }
        server.finish().await;
    }
}
