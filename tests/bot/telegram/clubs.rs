//! A group's admins as Telegram names them, its topics, and its move to a new address.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use super::fake::{Chat, Posted, Refusal, Trouble, User};
use super::{finish, people, start};

#[tokio::test]
async fn telegram_is_asked_who_is_an_admin_only_when_it_matters() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], group) = (&people(), Chat::supergroup(1));
    telegram.sabotage(|call| {
        let refusal = Refusal::new(502, "Bad Gateway");
        (call.method == "getchatadministrators").then_some(Trouble::Refuse(refusal))
    });
    let homework = telegram.ask(group, anna, "/homework 2").await;
    assert!(homework.text.contains("2 puzzles"), "{}", homework.text);
    let refusal = telegram.ask(group, anna, "/club").await;
    assert!(
        refusal.text.contains("couldn't find out"),
        "{}",
        refusal.text
    );

    // Only an admin can write as the group. Anybody can write as their own channel.
    for (id, answer) in [
        (1_087_968_824, "Club settings"),
        (136_817_688, "Only the admins"),
    ] {
        let reply = telegram.ask(group, &User::new(id, "Group"), "/club").await;
        assert!(reply.text.contains(answer), "{}", reply.text);
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn games_keep_to_the_topic_that_an_admin_has_chosen() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], forum) = (&people(), Chat::supergroup(1));
    telegram.ask(forum.in_topic(40), anna, "/club here").await;
    for elsewhere in [forum, forum.in_topic(41)] {
        let refusal = telegram.ask(elsewhere, boris, "/play").await.text;
        assert!(
            refusal.contains("https://t.me/c/") && refusal.ends_with("/40"),
            "{refusal}"
        );
    }
    let board = telegram.ask(forum.in_topic(40), boris, "/play").await;
    assert!(board.game().is_some());
    finish(telegram, bot).await;
}

#[tokio::test]
async fn settings_and_the_daily_puzzle_follow_a_group_that_becomes_a_supergroup() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], group, supergroup) = (&people(), Chat::group(1), Chat::supergroup(2));
    telegram.ask(group, anna, "/club english").await;
    telegram.ask(group, anna, "/daily 9:00").await;
    telegram.upgrade(group, supergroup);
    telegram.send(supergroup, anna, json!({"migrate_from_chat_id": group.id}));
    // An answer that was still on its way to the group is sent to the supergroup too.
    let is_menu = |shown: &Posted| shown.text.contains("Game: ");
    let menu = telegram.ask_for(supergroup, anna, "/club", is_menu).await;
    assert!(menu.text.contains("Game: English"), "{}", menu.text);
    // Until ten in the morning, tomorrow.
    let hour = UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    bot.time.advance(Duration::from_hours(34 - hour));
    telegram
        .shown(supergroup, "puzzle", |shown| {
            shown.text.contains("Puzzle of the day · English")
        })
        .await;
    finish(telegram, bot).await;
}
