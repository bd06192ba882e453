//! What the bot sends: menus, names, answers and files.

use std::time::Duration;

use damka::rules::Variant;
use fastrand::Rng;
use serde_json::json;

use super::fake::{Chat, Posted, Refusal, Trouble, User};
use super::table::Table;
use super::{finish, people, start};

#[tokio::test]
async fn the_command_menu_is_set_in_both_languages_even_if_telegram_stumbles() {
    let (telegram, mut bot) = start(&[]).await;
    bot.stop().await;
    telegram.change(|world| world.menus.clear());
    let mut trouble = vec![Trouble::Drop, Trouble::Refuse(Refusal::retry_after(0))];
    telegram.sabotage(move |call| trouble.pop_if(|_| call.method == "setmycommands"));
    bot.resume().await;

    // The other languages' menus follow at once.
    let both = || {
        let menus = telegram.world().menus.clone();
        (menus.contains_key("") && menus.contains_key("ru")).then_some(menus)
    };
    let menus = telegram.wait("menus", both).await;
    for (language, is_cyrillic) in [("", false), ("ru", true)] {
        assert!(
            !menus[language].to_string().contains("resign"),
            "one tap would resign"
        );
        for name in
            "start help rules play challenge move board games draw undo pdn settings".split(' ')
        {
            let mut entries = menus[language].as_array().unwrap().iter();
            let entry = entries.find(|entry| entry["command"] == name).expect(name);
            let description = entry["description"].as_str().unwrap();
            assert_eq!(
                description.contains(|c| ('а'..='я').contains(&c)),
                is_cyrillic,
                "{entry}"
            );
        }
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_name_is_shown_as_written_and_shifts_no_formatting() {
    let (telegram, bot) = start(&[]).await;
    let [mut anna, boris, _] = people();
    anna.name = "🐻‍❄️ <b>Аня &amp; [x](y) _co*`".to_owned();
    let table = Table::between(
        &telegram,
        Chat::supergroup(1),
        [&anna, &boris],
        Variant::Russian,
    )
    .await;
    let bold = ("bold".to_owned(), format!("⚪ {} to move", anna.name));
    assert!(
        table.board.styled.contains(&bold),
        "{:?}",
        table.board.styled
    );
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_reminder_calls_a_player_who_has_no_username() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], group) = (people(), Chat::supergroup(1));
    let anna = User {
        username: None,
        ..anna
    };
    let offer = telegram.ask(group, &anna, "/challenge white 1d").await;
    telegram.press(&boris, &offer, "Accept").await;
    let board = telegram
        .shown(group, "board", |board| board.game().is_some())
        .await;
    let mut table = Table::at(
        &telegram,
        board,
        [Some(anna), Some(boris.clone())],
        Variant::Russian,
    )
    .await;
    table.play(2, &mut Rng::with_seed(1)).await;
    // The chat's next message goes out only after the board has started the clock.
    telegram.ask(group, &boris, "/help").await;
    bot.time.advance(Duration::from_hours(23));
    let call = ("text_link".to_owned(), "Anna".to_owned());
    telegram
        .shown(group, "reminder", |message| message.styled.contains(&call))
        .await;
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_long_explanation_of_a_tap_stays_until_it_is_dismissed() {
    let (telegram, bot) = start(&[]).await;
    let [anna, boris, clara] = &people();
    let Table { board, .. } =
        Table::between(&telegram, Chat::group(1), [anna, boris], Variant::Russian).await;
    for (who, is_long) in [(boris, false), (clara, true)] {
        let answer = telegram
            .answer(&telegram.tap(who, &board, board.button("c3-d4")))
            .await;
        assert_eq!(answer["show_alert"], is_long, "{answer}");
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_board_too_old_for_telegram_to_quote_still_takes_taps() {
    let (telegram, bot) = start(&[]).await;
    let [anna, ..] = &people();
    let Table { board, .. } =
        Table::against_bot(&telegram, anna.chat(), anna, Variant::Russian).await;
    let mut tap = telegram.tap_update(anna, &board, board.button("c3-d4"));
    tap["callback_query"]["message"] =
        json!({"message_id": board.id, "date": 0, "chat": board.json()["chat"]});
    telegram.push(tap);
    telegram
        .shown(anna.chat(), "move", |next| next.text.contains("1. c3-d4"))
        .await;
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_document_is_read_and_its_replay_comes_as_an_animation() {
    let (telegram, bot) = start(&[]).await;
    let [anna, ..] = &people();
    telegram.upload(
        anna.chat(),
        anna,
        "партия.pdn",
        b"[GameType \"25\"]\n1. c3-d4 f6-e5 *",
    );
    let has_replay = |viewer: &Posted| viewer.labels().any(|label| label.contains("Replay"));
    let viewer = telegram.shown(anna.chat(), "viewer", has_replay).await;
    telegram.press(anna, &viewer, "Replay").await;
    let moves = |message: &Posted| {
        message
            .file
            .as_ref()
            .is_some_and(|file| file.kind == "animation")
    };
    telegram.shown(anna.chat(), "animation", moves).await;
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_file_past_the_limit_is_refused_even_if_its_size_was_not_given() {
    let (telegram, bot) = start(&[]).await;
    let [anna, boris, _] = &people();
    let mut file =
        telegram.upload(anna.chat(), anna, "all.pdn", &vec![b' '; 6 << 20])["document"].take();
    let is_refusal = |message: &Posted| message.text.contains("5 MB");
    telegram.shown(anna.chat(), "refusal", is_refusal).await;
    assert!(
        telegram
            .world()
            .calls
            .iter()
            .all(|call| call.method != "getfile")
    );

    file.as_object_mut().unwrap().remove("file_size");
    telegram.send(boris.chat(), boris, json!({"document": file}));
    telegram.shown(boris.chat(), "refusal", is_refusal).await;
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_public_url_that_telegram_cannot_open_costs_a_board_only_its_live_button() {
    for (site, is_usable) in [
        ("http://127.0.0.1:8080", false),
        ("https://localhost:8443", false),
        ("https://127.0.0.1:8443", true),
    ] {
        let (telegram, bot) = start(&[&format!("--public-url={site}")]).await;
        let [anna, ..] = &people();
        for chat in [anna.chat(), Chat::supergroup(1)] {
            let board = telegram.ask(chat, anna, "/play 1 white").await;
            let is_offered = board.labels().any(|label| label.contains("Live board"));
            assert_eq!((board.game().is_some(), is_offered), (true, is_usable));
        }
        finish(telegram, bot).await;
    }
}
