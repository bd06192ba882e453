//! Updates that are repeated, late, unreadable, simultaneous or forged.

use std::net::SocketAddr;

use damka::rules::Variant;
use fastrand::Rng;
use futures_util::future::join_all;
use serde_json::json;

use super::process::{Rig, WEBHOOK};
use crate::bot::{Database, eventually};
use crate::telegram::fake::{Chat, Posted, Telegram, Trouble, User};
use crate::telegram::people;
use crate::telegram::table::Table;

async fn game(telegram: &Telegram, number: i64) -> Table {
    let [anna, boris, _] = &people();
    Table::between(
        telegram,
        Chat::supergroup(number),
        [anna, boris],
        Variant::Russian,
    )
    .await
}

#[tokio::test]
async fn a_repeated_update_changes_nothing_even_after_a_kill() {
    let mut rig = Rig::start(&[]).await;
    let (telegram, [anna, ..]) = (&rig.telegram, &people());
    let command = telegram.say(anna.chat(), anna, "/play white");
    let repeat = json!({"update_id": telegram.world().last_update, "message": command});
    telegram
        .shown(anna.chat(), "board", |board| board.game().is_some())
        .await;
    for _ in 0..2 {
        telegram.ask(anna.chat(), anna, "/help").await;
        telegram.all_confirmed().await;
        rig.bot.kill();
        telegram.change(|world| world.updates.push_back(repeat.clone()));
        rig.bot.start();
    }
    telegram.all_confirmed().await;
    assert_eq!(rig.database.count("SELECT COUNT(*) FROM games").await, 1);
    rig.finish();
}

#[tokio::test]
async fn a_slow_crowd_holds_up_no_move_and_a_kill_loses_none_of_it() {
    const CROWD: i64 = 120;
    let mut rig = Rig::start(&[]).await;
    let (telegram, [anna, ..]) = (&rig.telegram, &people());
    let mut table = game(telegram, 1).await;
    telegram.all_confirmed().await;
    rig.bot.kill();

    // Each of these waits seconds to hear whether Anna is an admin, and they fill more than a poll.
    telegram.sabotage(|call| (call.method == "getchatadministrators").then_some(Trouble::Stall));
    let slow = Chat::supergroup(2);
    telegram.say(slow, anna, "a secret");
    for _ in 0..CROWD {
        telegram.say(slow, anna, "/club");
    }
    table.type_in(table.pick(&mut Rng::with_seed(1)));
    rig.bot.start();
    table.see(1).await;
    telegram.all_confirmed().await;
    rig.bot.kill();
    let database = &rig.database;
    let handled = "SELECT COUNT(*) FROM seen";
    let before = database.count(handled).await;
    assert!(before < CROWD);
    let talk = "SELECT COUNT(*) FROM inbox WHERE updates LIKE '%a secret%'";
    assert_eq!(database.count(talk).await, 0);

    telegram.sabotage(|_| None);
    rig.bot.start();
    telegram.ask(anna.chat(), anna, "/help").await;
    let last = telegram.world().last_update;
    let first = database
        .count("SELECT MIN(CAST(event AS BIGINT)) FROM seen")
        .await;
    assert_eq!(
        database.count(handled).await,
        last - first,
        "all but the talk"
    );
    assert_eq!(database.count("SELECT COUNT(*) FROM inbox").await, 0);
    table.compare_records().await;
    rig.finish();
}

#[tokio::test]
async fn moves_that_wait_for_the_engine_go_to_the_inbox_and_survive_a_kill() {
    let mut rig = Rig::start(&[]).await;
    let (telegram, database, [anna, ..]) = (&rig.telegram, &rig.database, &people());
    telegram.ask(anna.chat(), anna, "/puzzle english").await;
    let known = "UPDATE puzzles SET start = 'B:W14,15,22,27,28,31:B5,12,13,16,19,20',
        moves = '19-24 28x19 16x32'";
    let mut connection = database.connect().await;
    sqlx::query(known).execute(&mut connection).await.unwrap();
    for mv in ["19-23", "19-23", "19-24", "16x32"] {
        telegram.say(anna.chat(), anna, mv);
    }
    let saved = "SELECT COUNT(*) FROM inbox WHERE updates LIKE '%19-23%'";
    let is_saved = async || (database.count(saved).await > 0).then_some(());
    eventually("wrong move in the inbox", is_saved).await;
    telegram.all_confirmed().await;
    rig.bot.kill();

    rig.bot.start();
    let is_solved = |board: &Posted| board.text.contains("Solved");
    telegram.shown(anna.chat(), "solution", is_solved).await;
    let missed = "SELECT COUNT(*) FROM puzzle_tries WHERE wrong_move = '19-23'";
    assert_eq!(database.count(missed).await, 1);
    rig.finish();
}

#[tokio::test]
async fn update_ids_may_start_again_lower() {
    let rig = Rig::start(&[]).await;
    let (telegram, [anna, ..]) = (&rig.telegram, &people());
    telegram.change(|world| world.last_update = 900_000);
    telegram.ask(anna.chat(), anna, "/start").await;
    telegram.all_confirmed().await;
    telegram.change(|world| world.last_update = 7);
    telegram.ask(anna.chat(), anna, "/help").await;
    telegram.all_confirmed().await;
    rig.finish();
}

#[tokio::test]
async fn unreadable_updates_are_skipped_and_their_neighbours_are_not() {
    let rig = Rig::start(&[]).await;
    let telegram = &rig.telegram;
    let (mut table, rng) = (game(telegram, 1).await, &mut Rng::with_seed(1));
    let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
    for update in [
        json!({}),
        json!({"hologram": {"from": "the future"}}),
        json!({"message": 7}),
        json!({"message": {"message_id": "one", "chat": null}}),
        json!({"callback_query": {"id": 1, "data": ["b"]}}),
        json!({"message": deep}),
        json!({"edited_message": table.board.json()}),
    ] {
        telegram.push(update);
        table.play(1, rng).await;
    }
    telegram.all_confirmed().await;
    table.compare_records().await;
    rig.finish();
}

#[tokio::test]
async fn late_and_out_of_order_taps_are_refused() {
    let rig = Rig::start(&[]).await;
    let (telegram, [anna, boris, _]) = (&rig.telegram, &people());
    let (mut table, rng) = (game(telegram, 1).await, &mut Rng::with_seed(2));
    let first = table.board.clone();
    // Boris's reply overtakes the move that it answers.
    let early = format!(
        "b:{}:{}:k:m:0",
        first.game().unwrap().0,
        first.game().unwrap().1 + 1
    );
    assert!(telegram.answer(&telegram.tap(boris, &first, &early)).await["text"].is_string());
    table.play(2, rng).await;
    for label in ["a3-b4", "g3-h4", "Resign"] {
        assert!(
            telegram
                .press(anna, &first, label)
                .await
                .contains("out of date")
        );
    }
    table.play(1, rng).await;
    table.compare_records().await;
    rig.finish();
}

#[tokio::test]
async fn forged_button_data_is_refused_and_changes_nothing() {
    let rig = Rig::start(&[]).await;
    let (telegram, [anna, boris, clara]) = (&rig.telegram, &people());
    let mut table = game(telegram, 1).await;
    let (game, revision) = table.board.game().unwrap();
    let press = |press: &str| format!("b:{game}:{revision}:{press}");
    for (who, data) in [
        (anna, String::new()),
        (anna, "b".to_owned()),
        (anna, "'; DROP TABLE games; --\0".to_owned()),
        (anna, "я".repeat(5000)),
        (anna, format!("b:1:{revision}:k:m:0")),
        (anna, format!("b:{game}:4294967296:k:m:0")),
        (anna, press("k:m:7")),
        (anna, press("k:m:-1")),
        (anna, press("k:p:255")),
        (anna, press("ry")),
        (anna, press("a")),
        (anna, format!("c:{game}:a")),
        (anna, "t:russian".to_owned()),
        (boris, press("k:m:0")),
        (boris, press("h")),
        (clara, press("k:m:0")),
        (clara, press("r")),
    ] {
        let answer = telegram
            .answer(&telegram.tap(who, &table.board, &data))
            .await;
        assert!(answer["text"].is_string(), "{data:?} was taken");
    }
    assert!(telegram.messages(table.chat).contains(&table.board));
    table.play(2, &mut Rng::with_seed(3)).await;
    table.compare_records().await;
    rig.finish();
}

/// Hands taps to the servers at the same moment, and says which of them were taken.
async fn at_once(
    telegram: &Telegram,
    servers: &[SocketAddr],
    message: &Posted,
    taps: &[(&User, &str)],
) -> Vec<usize> {
    let client = Telegram::client();
    let deliveries =
        taps.iter()
            .zip(servers.iter().cycle())
            .map(async |(&(who, data), &server)| {
                let mut update = telegram.tap_update(who, message, data);
                let query = update["callback_query"]["id"].as_str().unwrap().to_owned();
                update["update_id"] = (1_000_000 + query.parse::<i64>().unwrap()).into();
                let response = telegram.knock(&client, server).json(&update).send().await;
                assert_eq!(response.unwrap().status(), 200);
                telegram.answer(&query).await["text"].is_null()
            });
    let taken = join_all(deliveries).await;
    (0..taps.len()).filter(|&index| taken[index]).collect()
}

pub async fn race_taps(telegram: &Telegram, servers: &[SocketAddr]) {
    let mut table = game(telegram, 50).await;
    for _ in 0..6 {
        let (who, moves) = (table.mover(), table.line.position().legal_moves());
        let moves: Vec<_> = moves.into_iter().cycle().take(3).collect();
        let taps = moves
            .iter()
            .map(|&mv| (&who, table.board.button(&table.label(mv))));
        let taken = at_once(telegram, servers, &table.board, &taps.collect::<Vec<_>>()).await;
        assert_eq!(taken.len(), 1);
        table.line.push(moves[taken[0]]).unwrap();
        table.see(1).await;
    }
    table.compare_records().await;
}

pub async fn race_accepts(telegram: &Telegram, servers: &[SocketAddr], database: &Database) {
    let [anna, boris, clara] = &people();
    for round in 1..=4 {
        let group = Chat::supergroup(60 + round);
        let offer = telegram.ask(group, anna, "/challenge").await;
        let accept = offer.button("Accept");
        let taps = [(boris, accept), (clara, accept), (boris, accept)];
        let taken = at_once(telegram, servers, &offer, &taps).await;
        assert_eq!(taken.len(), 1);
        let board = telegram
            .shown(group, "board", |board| board.game().is_some())
            .await;
        assert!(board.text.contains(&taps[taken[0]].0.name));
        assert_eq!(database.count("SELECT COUNT(*) FROM games").await, round);
    }
}

#[tokio::test]
async fn of_taps_at_once_exactly_one_moves() {
    let rig = Rig::start(&[WEBHOOK]).await;
    race_taps(&rig.telegram, &[rig.bot.address().await]).await;
    rig.finish();
}

#[tokio::test]
async fn of_people_who_accept_at_once_exactly_one_is_seated() {
    let rig = Rig::start(&[WEBHOOK]).await;
    race_accepts(&rig.telegram, &[rig.bot.address().await], &rig.database).await;
    rig.finish();
}
