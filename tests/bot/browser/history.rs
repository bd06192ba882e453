//! What the browser chat keeps, and how its messages refer to each other.

use reqwest::Method;

use super::{ANNAS, start, told};
use crate::stage::{Room, Stage, Who};

#[tokio::test]
async fn messages_and_pictures_outlive_a_restart() {
    let (mut bot, browser) = start().await;
    browser.say(ANNAS, Who::Anna, "/play white").await;
    let board = told(&browser, ANNAS, "Anna").await;
    let before = browser.entries(ANNAS).await;

    bot.stop().await;
    bot.resume().await;
    let reopened = super::Browser::default();
    reopened.connect(bot.address).await;
    assert_eq!(reopened.entries(ANNAS).await, before);
    assert!(board.file.as_ref().unwrap().starts_with(b"\x89PNG"));
    assert_eq!(reopened.messages(ANNAS).await, [board]);
}

#[tokio::test]
async fn a_room_keeps_its_latest_two_hundred_messages() {
    let (_bot, browser) = start().await;
    browser.say(ANNAS, Who::Anna, "/help").await;
    for number in 1..=203 {
        let text = format!("message {number}");
        browser.say(Room::Group, Who::Boris, &text).await;
    }
    let kept = browser.entries(Room::Group).await;
    assert_eq!(kept.len(), 200);
    assert_eq!(kept[0]["text"][0]["text"], "message 4");
    assert_eq!(browser.entries(ANNAS).await[0]["text"][0]["text"], "/help");
}

#[tokio::test]
async fn a_room_keeps_no_more_than_thirty_two_megabytes_of_files() {
    let (_bot, browser) = start().await;
    let bytes = vec![0; 5 << 20];
    for number in 1..=7 {
        let name = format!("{number}.zip");
        browser.upload(Room::Group, Who::Anna, &name, &bytes).await;
    }
    let kept = browser.entries(Room::Group).await;
    assert_eq!(kept.len(), 6);
    assert_eq!(kept[0]["file"]["name"], "2.zip");
}

#[tokio::test]
async fn a_reply_challenges_a_messages_author_or_moves_on_a_board() {
    let (_bot, browser) = start().await;
    let group = Room::Group;
    browser.say(group, Who::Boris, "Anyone for a game?").await;
    let asked = browser.entries(group).await.remove(0);
    browser
        .reply(group, Who::Anna, "/challenge white", asked["id"].as_str())
        .await;
    let challenge = told(&browser, group, "challenges Boris").await;
    browser
        .tap(group, Who::Boris, &challenge, &challenge.buttons[0][0].data)
        .await;
    let board = told(&browser, group, "to move").await;
    browser
        .reply(group, Who::Anna, "c3-d4", Some(&board.id))
        .await;
    told(&browser, group, "Boris to move").await;
}

#[tokio::test]
async fn the_feed_names_a_changed_room_and_ends_when_the_bot_stops() {
    let (mut bot, browser) = start().await;
    let feed = browser.request(Method::GET, "/changes").send().await;
    browser.say(Room::Group, Who::Anna, "hello").await;
    bot.stop().await;
    let events = feed.unwrap().text().await.unwrap();
    assert!(events.ends_with("data: group\n\n"), "{events}");
}
