//! The bot dies in mid-play.
//!
//! Nobody here ever repeats a tap or a command, so a lost one leaves its table waiting for good.

use std::cell::Cell;

use damka::rules::Variant;
use fastrand::Rng;
use futures_util::future::join_all;

use super::process::Rig;
use crate::bot::Database;
use crate::telegram::fake::{Chat, Telegram, User};
use crate::telegram::table::Table;

const KILLS: usize = 200;

/// Plays short games in one chat until told to stop: against the bot in odd chats, else between
/// two people. Gives the finished games.
pub async fn keep_playing(telegram: &Telegram, number: i64, stop: &Cell<bool>) -> Vec<Table> {
    let rng = &mut Rng::with_seed(number.unsigned_abs());
    let [white, black] =
        &[0, 1].map(|seat| User::new(number * 2 + seat, &format!("P{number}s{seat}")));
    let mut games = Vec::new();
    while !stop.get() {
        let variant = rng.choice(Variant::MAIN).unwrap();
        let mut table = match number % 2 {
            0 => Table::between(telegram, Chat::supergroup(number), [white, black], variant).await,
            _ => Table::against_bot(telegram, white.chat(), white, variant).await,
        };
        for _ in 0..rng.usize(4..16) {
            if table.board.is_over() {
                break;
            } else if rng.u8(..4) == 0 {
                table.type_in(table.pick(rng));
            } else {
                table.tap(table.pick(rng)).await;
            }
            table.see(1).await;
        }
        table.resign().await;
        table.compare_records().await;
        games.push(table);
    }
    games
}

/// The store must hold just these games, each rated once, and no chat may be left behind.
pub async fn audit(telegram: &Telegram, database: &Database, chats: &[Vec<Table>]) {
    telegram.all_confirmed().await;
    database.all_sent().await;
    for last in chats.iter().filter_map(|games| games.last()) {
        let messages = telegram.messages(last.chat);
        let newest = messages
            .iter()
            .rfind(|message| message.game().is_some())
            .unwrap();
        assert_eq!(
            (newest.game(), &newest.text),
            (last.board.game(), &last.board.text)
        );
    }
    let played = chats.iter().map(Vec::len).sum::<usize>() as i64;
    assert_eq!(database.count("SELECT COUNT(*) FROM games").await, played);
    let seats = database
        .count("SELECT COUNT(white) + COUNT(black) FROM games")
        .await;
    assert_eq!(
        database.count("SELECT COUNT(*) FROM rating_changes").await,
        seats
    );

    // A rating that changed twice for one game would no longer be the sum of its changes.
    let unexplained = "SELECT COUNT(*) FROM ratings r WHERE ABS(rating
        - CASE WHEN ladder LIKE 'practice-%' THEN 700 ELSE 1500 END - (
        SELECT SUM(new_points - old_points) FROM rating_changes c
        WHERE c.player = r.player AND c.ladder = r.ladder)) > 0.5";
    assert_eq!(database.count(unexplained).await, 0);
}

#[tokio::test]
async fn two_hundred_kills_lose_no_move_and_repeat_none() {
    let mut rig = Rig::start(&[]).await;
    let (telegram, stop) = (&rig.telegram, &Cell::new(false));
    let killer = async {
        let mut rng = Rng::with_seed(9);
        let calls = || telegram.world().calls.len();
        let sends = || {
            telegram
                .world()
                .calls
                .iter()
                .filter(|call| call.is_send())
                .count()
        };
        for _ in 0..KILLS {
            // Moments are counted in calls, so that a slow machine is killed at the same kinds of
            // moment as a fast one: in the start-up, or after a poll, an answer or a send.
            let next = sends() + rng.usize(..5);
            telegram
                .wait("send", || (sends() >= next).then_some(()))
                .await;
            let next = calls() + rng.usize(..3);
            telegram
                .wait("call", || (calls() >= next).then_some(()))
                .await;
            rig.bot.kill();
            rig.bot.start();
        }
        stop.set(true);
    };
    let players = join_all((1..=4).map(|number| keep_playing(telegram, number, stop)));
    let ((), chats) = tokio::join!(killer, players);
    let plies: usize = chats.iter().flatten().map(|table| table.line.len()).sum();
    println!("{KILLS} kills over {plies} plies");
    assert!(plies > KILLS / 2, "the kills fell on little play");
    audit(telegram, &rig.database, &chats).await;
    rig.finish();
}

#[tokio::test]
async fn the_bot_makes_the_move_that_it_was_thinking_about() {
    let mut rig = Rig::start(&[]).await;
    let owed = "SELECT COUNT(*) FROM games WHERE bot_due_at IS NOT NULL";
    // If the engine moves before the kill lands, another person's game gives another chance.
    let mut people = (1..=20).map(|id| User::new(id, "Anna"));
    let anna = loop {
        let anna = people.next().expect("the bot is never caught thinking");
        rig.telegram
            .say(anna.chat(), &anna, "/play international 8 black");
        rig.telegram.all_confirmed().await;
        rig.bot.kill();
        if rig.database.count(owed).await == 1 {
            break anna;
        }
        rig.bot.start();
    };

    rig.bot.start();
    let board = rig
        .telegram
        .shown(anna.chat(), "board", |board| board.game().is_some())
        .await;
    let table = Table::at(
        &rig.telegram,
        board,
        [None, Some(anna)],
        Variant::International,
    )
    .await;
    assert_eq!(table.line.len(), 1);
    rig.finish();
}

#[tokio::test]
async fn sigterm_in_mid_play_stops_cleanly_and_loses_nothing() {
    let mut rig = Rig::start(&[]).await;
    let (telegram, stop) = (&rig.telegram, &Cell::new(false));
    let operator = async {
        for _ in 0..3 {
            let calls = telegram.world().calls.len();
            telegram
                .wait("play", || {
                    (telegram.world().calls.len() > calls + 25).then_some(())
                })
                .await;
            assert!(rig.bot.terminate().await.success(), "{}", rig.bot.log());
            rig.bot.start();
        }
        stop.set(true);
    };
    let players = join_all((1..=2).map(|number| keep_playing(telegram, number, stop)));
    let ((), chats) = tokio::join!(operator, players);
    audit(telegram, &rig.database, &chats).await;
    rig.finish();
}
