//! How updates reach the bot: long polling and the webhook.

use damka::rules::Variant;
use fastrand::Rng;
use serde_json::json;

use super::fake::{Chat, Refusal, Telegram, Trouble};
use super::table::Table;
use super::{finish, people, start};
use crate::bot::Bot;

const WEBHOOK: &str = "--telegram-webhook-url=https://damka.example";

async fn by_webhook(flags: &[&str]) -> (Telegram, Bot) {
    let (telegram, bot) = start(&[&[WEBHOOK], flags].concat()).await;
    telegram.change(|world| world.webhook_servers = vec![bot.address]);
    telegram
        .wait("webhook", || telegram.world().webhook.clone())
        .await;
    (telegram, bot)
}

#[tokio::test]
async fn a_game_is_played_by_webhook_across_a_restart() {
    let (telegram, mut bot) = by_webhook(&[]).await;
    let ([anna, ..], rng) = (&people(), &mut Rng::with_seed(1));
    let webhook = telegram.world().webhook.clone().unwrap();
    assert_eq!(webhook["url"], "https://damka.example/telegram");
    assert_eq!(webhook["secret_token"].as_str().unwrap().len(), 64);

    let mut table = Table::against_bot(&telegram, anna.chat(), anna, Variant::Russian).await;
    table.play(2, rng).await;
    bot.stop().await;
    table.tap(table.pick(rng)).await;
    bot.resume().await;
    table.see(1).await;
    table.compare_records().await;
    assert!(
        telegram
            .world()
            .calls
            .iter()
            .all(|call| call.method != "getupdates")
    );
    finish(telegram, bot).await;
}

#[tokio::test]
async fn the_webhook_takes_only_small_bodies_that_bear_the_secret() {
    let (telegram, bot) = by_webhook(&["--telegram-webhook-secret=open-sesame"]).await;
    let [anna, ..] = &people();
    let update = |id: i64, text: &str| {
        let message = json!({"message_id": id, "date": 1, "from": anna.json(), "text": text,
                             "chat": {"id": anna.id, "type": "private"}});
        json!({"update_id": id, "message": message}).to_string()
    };
    telegram.found(anna.chat());
    let padded = update(3, "/play") + &" ".repeat(512 * 1024);
    for (secret, body, status) in [
        (None, update(1, "/play"), 401),
        (Some("open-sesamE"), update(2, "/play"), 401),
        (Some("open-sesame"), padded, 413),
        (Some("open-sesame"), "{not JSON".to_owned(), 200),
        (Some("open-sesame"), update(4, "/help"), 200),
    ] {
        let mut request = Telegram::client().post(format!("http://{}/telegram", bot.address));
        if let Some(secret) = secret {
            request = request.header("X-Telegram-Bot-Api-Secret-Token", secret);
        }
        assert_eq!(request.body(body).send().await.unwrap().status(), status);
    }
    telegram
        .shown(anna.chat(), "help", |help| help.text.contains("/forget"))
        .await;
    assert_eq!(telegram.messages(anna.chat()).len(), 1);
    finish(telegram, bot).await;
}

#[tokio::test]
async fn polling_removes_an_old_webhook_and_keeps_its_updates() {
    let (telegram, [anna, ..]) = (Telegram::start().await, &people());
    let old = json!({"url": "https://old.example", "allowed_updates": ["hologram"]});
    telegram.change(|world| world.webhook = Some(old));
    telegram.say(anna.chat(), anna, "/start");
    let bot = Bot::start(telegram.flags()).await;
    telegram.shown(anna.chat(), "welcome", |_| true).await;
    assert_eq!(telegram.world().webhook, None);

    let knock = telegram
        .knock(&Telegram::client(), bot.address)
        .send()
        .await;
    assert_eq!(knock.unwrap().status(), 404);
    finish(telegram, bot).await;
}

#[tokio::test]
async fn polling_goes_on_after_a_rival_poller_and_a_server_error() {
    let (telegram, bot) = start(&[]).await;
    let [anna, ..] = &people();
    telegram.ask(anna.chat(), anna, "/start").await;
    let mut trouble = vec![
        Trouble::Refuse(Refusal::new(
            409,
            "Conflict: terminated by other getUpdates request",
        )),
        Trouble::Refuse(Refusal::new(502, "Bad Gateway")),
        Trouble::DropAnswer,
    ];
    telegram.sabotage(move |call| trouble.pop_if(|_| call.method == "getupdates"));
    for _ in 0..3 {
        telegram.ask(anna.chat(), anna, "/help").await;
    }
    telegram.all_confirmed().await;
    assert!(telegram.world().calls.iter().any(|call| call.status == 409));
    assert_eq!(telegram.messages(anna.chat()).len(), 4);
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_backlog_of_several_batches_is_handled_in_order() {
    let (telegram, mut bot) = start(&[]).await;
    let ([anna, boris, clara], rng) = (&people(), &mut Rng::with_seed(6));
    let group = Chat::supergroup(1);
    let mut table = Table::between(&telegram, group, [anna, boris], Variant::International).await;
    bot.stop().await;
    for _ in 0..30 {
        table.type_in(table.pick(rng));
        for _ in 0..7 {
            telegram.say(group, clara, "hm");
        }
    }
    bot.resume().await;
    table.see(30).await;
    table.compare_records().await;
    finish(telegram, bot).await;
}
