//! Groups: topics, replies, mentions, and who is speaking.

use damka::rules::Variant;
use fastrand::Rng;
use serde_json::{Value, json};

use super::fake::{Chat, Posted, Refusal, Telegram, Trouble, User};
use super::table::Table;
use super::{finish, people, start};
use crate::bot::eventually;

/// Says something with extra fields, and gives the bot's next message.
async fn ask_with(
    telegram: &Telegram,
    chat: Chat,
    who: &User,
    text: &str,
    fields: Value,
) -> Posted {
    let said = telegram.say_with(chat, who, text, fields)["message_id"].as_i64();
    telegram
        .shown(chat, text, |reply| Some(reply.id) > said)
        .await
}

#[tokio::test]
async fn a_game_stays_in_its_topic_until_the_topic_is_deleted() {
    let (telegram, bot) = start(&[]).await;
    let [anna, boris, _] = &people();
    let (forum, rng) = (Chat::supergroup(1), &mut Rng::with_seed(1));
    // Boris could not accept if the challenge were read as a reply to the topic's founder.
    let mut table = Table::between(
        &telegram,
        forum.in_topic(40),
        [anna, boris],
        Variant::Russian,
    )
    .await;
    table.type_in(table.pick(rng));
    table.see(1).await;
    table.compare_records().await;
    let messages = telegram.messages(forum);
    assert!(
        messages
            .iter()
            .all(|message| message.chat.topic == Some(40))
    );

    telegram.change(|world| world.deleted_topics.push(40));
    telegram.delete(&table.board);
    table.play(1, rng).await;
    assert_eq!(table.board.chat.topic, None);
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_group_that_bars_pictures_plays_on_a_text_board() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], rng) = (&people(), &mut Rng::with_seed(2));
    let mut table = Table::against_bot(&telegram, Chat::group(1), anna, Variant::Russian).await;
    let barred = "Bad Request: not enough rights to send photos to the chat";
    telegram.sabotage(move |call| {
        let has_picture = ["sendphoto", "editmessagemedia"].contains(&call.method.as_str());
        has_picture.then(|| Trouble::Refuse(Refusal::new(400, barred)))
    });
    table.play(2, rng).await;
    let [(board, diagram), (status, words)] = &table.board.styled[..] else {
        panic!("{:?}", table.board.styled);
    };
    assert_eq!([board, status], ["pre", "bold"]);
    assert!(diagram.contains("(w)") && words.ends_with("Anna to move"));

    telegram.sabotage(|_| None);
    table.play(1, rng).await;
    assert!(table.board.file.is_some());
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_chain_of_replies_is_not_a_topic() {
    let (telegram, bot) = start(&[]).await;
    let [anna, ..] = &people();
    let chain = json!({"message_thread_id": 40});
    let help = ask_with(&telegram, Chat::supergroup(1), anna, "/help", chain).await;
    assert_eq!(help.chat.topic, None);
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_challenge_goes_to_whoever_is_named_or_else_replied_to() {
    let (telegram, bot) = start(&[]).await;
    let [anna, mut boris, clara] = people();
    boris.username = None;
    let group = Chat::supergroup(1);
    let to_boris = json!({"reply_to_message": telegram.say(group, &boris, "anyone?")});
    let by_name = json!({"entities": [
        {"type": "bot_command", "offset": 0, "length": 10},
        {"type": "text_mention", "offset": 11, "length": 8, "user": boris.json()}]});
    for (text, fields, guest, other) in [
        ("/challenge", to_boris.clone(), &boris, &clara),
        ("/challenge Боря 🐻! english", by_name, &boris, &clara),
        ("/challenge @Clara", to_boris, &clara, &boris),
    ] {
        let offer = ask_with(&telegram, group, &anna, text, fields).await;
        let refusal = telegram.press(other, &offer, "Accept").await;
        assert!(refusal.contains("someone else"), "{text}: {refusal}");
        assert_eq!(telegram.press(guest, &offer, "Accept").await, "", "{text}");
        let is_board = |board: &Posted| board.id > offer.id && board.game().is_some();
        telegram.shown(group, "board", is_board).await;
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn this_bot_takes_a_challenge_and_other_bots_do_not() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], group) = (&people(), Chat::supergroup(1));
    let board = telegram
        .ask(group, anna, "/challenge @DAMKA_bot white")
        .await;
    assert!(board.game().is_some(), "{}", board.text);

    let weather = telegram.say(group, &User::new(8, "Weather_bot"), "Rain");
    let refusal = ask_with(
        &telegram,
        group,
        anna,
        "/challenge",
        json!({"reply_to_message": weather}),
    )
    .await;
    assert!(refusal.text.contains("Other bots"), "{}", refusal.text);
    assert_eq!(
        refusal.reply_to,
        Some(refusal.id - 1),
        "a refusal quotes its command"
    );
    finish(telegram, bot).await;
}

#[tokio::test]
async fn only_what_is_meant_for_the_bot_is_answered() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], group) = (&people(), Chat::supergroup(1));
    let table = Table::between(&telegram, group, [anna, boris], Variant::Russian).await;
    let forwarded =
        json!({"forward_origin": {"type": "user", "date": 1, "sender_user": boris.json()}});
    telegram.say_with(group, anna, "/resign", forwarded);
    for text in [
        "/play@other_bot",
        "/weather",
        "/",
        "/@",
        "a3-b4",
        "good luck",
    ] {
        telegram.say(group, anna, text);
    }
    telegram.send(group, anna, json!({"new_chat_title": "Club"}));
    // A reply is understood once the sending of its message has been recorded.
    bot.database.all_sent().await;
    let to_the_board = json!({"reply_to_message": table.board.json()});
    let board = ask_with(&telegram, group, anna, "c3-d4", to_the_board).await;
    assert!(board.text.contains("1. c3-d4"), "{}", board.text);
    telegram.ask(group, anna, "/HELP@Damka_Bot").await;
    assert_eq!(
        telegram.messages(group).len(),
        4,
        "a challenge, two boards and the help"
    );
    finish(telegram, bot).await;
}

#[tokio::test]
async fn an_anonymous_admin_or_a_channel_is_never_seated() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], group) = (&people(), Chat::supergroup(1));
    for id in [1_087_968_824, 136_817_688] {
        let crowd = User::new(id, "Group_bot");
        let refusal = telegram.ask(group, &crowd, "/play").await;
        assert!(refusal.text.contains("as yourself"), "{}", refusal.text);
        let reply = json!({"reply_to_message": telegram.say(group, &crowd, "News")});
        let refusal = ask_with(&telegram, group, anna, "/challenge", reply).await;
        assert!(refusal.text.contains("whom you mean"), "{}", refusal.text);
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_group_is_welcomed_in_the_language_of_whoever_added_the_bot() {
    let (telegram, bot) = start(&[]).await;
    let ([mut anna, boris, _], group) = (people(), Chat::group(1));
    anna.locale = "ru".to_owned();
    telegram.send(group, &boris, json!({"new_chat_members": [anna.json()]}));
    telegram.send(
        group,
        &anna,
        json!({"new_chat_members": [User::damka().json()]}),
    );
    let help = telegram
        .ask_for(group, &boris, "/help", |help| help.text.contains("/forget"))
        .await;
    let messages = telegram.messages(group);
    assert_eq!(messages.len(), 2);
    assert!(messages[0].text.contains("шашки") && help.text.contains("Команды"));
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_file_in_a_group_is_opened_by_replying_to_it() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], group) = (&people(), Chat::supergroup(1));
    let game = b"[White \"Tsirik\"]\n[GameType \"25\"]\n1. c3-d4 f6-e5 *";
    let file = telegram.upload(Chat::supergroup(2), boris, "game.pdn", game);
    telegram.say_with(group, anna, "/open", json!({"reply_to_message": file}));
    telegram
        .shown(group, "viewer", |viewer| viewer.text.contains("Tsirik"))
        .await;
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_challenge_in_the_comments_under_a_channels_post_is_open_to_all() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], group) = (&people(), Chat::supergroup(1));
    let relayed = json!({"text": "News", "is_automatic_forward": true});
    let post = group.message(900, &User::new(777_000, "Telegram"), relayed);
    let comment = json!({"reply_to_message": post});
    let offer = ask_with(&telegram, group, anna, "/challenge", comment).await;
    assert_eq!(telegram.press(boris, &offer, "Accept").await, "");
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_group_that_bars_photos_from_the_start_gets_a_text_board() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], group) = (&people(), Chat::supergroup(1));
    telegram.change(|world| world.photos_barred.push(group.id));
    let mut table = Table::against_bot(&telegram, group, anna, Variant::Russian).await;
    table.play(2, &mut Rng::with_seed(3)).await;
    assert!(table.board.file.is_none() && table.board.text.contains("(w)"));
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_group_that_is_born_a_supergroup_is_welcomed() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], group) = (&people(), Chat::supergroup(1));
    telegram.send(group, anna, json!({"supergroup_chat_created": true}));
    telegram
        .shown(group, "welcome", |welcome| welcome.text.contains("/help"))
        .await;
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_closed_topic_stops_no_game_in_another() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], forum) = (&people(), Chat::supergroup(1));
    let mut table =
        Table::against_bot(&telegram, forum.in_topic(41), boris, Variant::Russian).await;
    telegram.change(|world| world.closed_topics.push(40));
    telegram.say(forum.in_topic(40), anna, "/play white");
    let is_refused = || {
        telegram
            .world()
            .calls
            .iter()
            .any(|call| call.status == 400)
            .then_some(())
    };
    telegram.wait("refusal", is_refused).await;
    let held = "SELECT COUNT(*) FROM posts JOIN chats ON chats.id = chat
        WHERE failures > 0 AND due_at > ready_at";
    let is_held = async || (bot.database.count(held).await == 1).then_some(());
    eventually("message that waits without its chat", is_held).await;
    table.play(3, &mut Rng::with_seed(4)).await;
    assert!(
        telegram
            .messages(forum)
            .iter()
            .all(|message| message.chat.topic == Some(41))
    );
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_group_is_taught_the_move_command_that_no_other_bot_can_take() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, boris, _], group) = (&people(), Chat::supergroup(1));
    let taught = "/move@damka_bot c3-d4";
    for command in ["/start", "/help"] {
        let text = telegram.ask(group, anna, command).await.text;
        assert!(text.contains(taught) && text.contains("reply"), "{text}");
    }
    let private = telegram.ask(anna.chat(), anna, "/help").await;
    assert!(private.text.contains("/move c3-d4"), "{}", private.text);

    Table::between(&telegram, group, [anna, boris], Variant::Russian).await;
    telegram.change(|world| world.other_bot_spoke.push(group.id));
    telegram.say(group, anna, "/move a3-b4");
    let board = telegram.ask(group, anna, taught).await;
    assert!(board.text.contains("1. c3-d4"), "{}", board.text);
    finish(telegram, bot).await;
}

#[tokio::test]
async fn an_old_board_keeps_its_buttons_until_the_new_one_is_posted() {
    let (telegram, bot) = start(&[]).await;
    let ([anna, ..], topic) = (&people(), Chat::supergroup(1).in_topic(40));
    let old = Table::against_bot(&telegram, topic, anna, Variant::Russian)
        .await
        .board;
    telegram.change(|world| world.closed_topics.push(40));
    telegram.say(topic, anna, "/board");
    let refusals = || {
        telegram
            .world()
            .calls
            .iter()
            .filter(|call| call.status == 400)
            .count()
    };
    telegram
        .wait("two refusals", || (refusals() >= 2).then_some(()))
        .await;
    assert_eq!(telegram.messages(topic), std::slice::from_ref(&old));

    telegram.change(|world| world.closed_topics.clear());
    telegram
        .shown(topic, "stripped board", |m| {
            m.id == old.id && m.buttons.is_empty()
        })
        .await;
    assert!(telegram.messages(topic)[1].game().is_some());
    finish(telegram, bot).await;
}
