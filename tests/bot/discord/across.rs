//! One game on two platforms, in one process.

use super::Discord;
use super::server::button;
use crate::bot::{Bot, eventually};
use crate::stage::Who::{Anna, Boris};
use crate::stage::{Room, Shown, Stage, Who};
use crate::telegram::TelegramStage;

type Seat<'a> = (&'a dyn Stage, Who);

async fn newest((stage, who): Seat<'_>, what: &str, test: impl Fn(&Shown) -> bool) -> Shown {
    let look = async || {
        stage
            .messages(Room::Private(who))
            .await
            .into_iter()
            .rfind(&test)
    };
    eventually(what, look).await
}

async fn play(seat @ (stage, who): Seat<'_>, label: &str) {
    let board = newest(seat, label, |m| button(m, label).is_some()).await;
    let data = button(&board, label).unwrap();
    stage.tap(Room::Private(who), who, &board, &data).await;
}

#[tokio::test]
async fn a_friend_on_the_other_platform_joins_by_code_and_each_plays_in_their_own_chat() {
    let (discord, telegram) = (Discord::start().await, TelegramStage::new().await);
    let bot = Bot::start([discord.flags(), telegram.flags()].concat()).await;
    discord.connect(bot.address).await;

    let pairs: [[Seat; 2]; 2] = [
        [(&discord, Anna), (&telegram, Boris)],
        [(&telegram, Anna), (&discord, Boris)],
    ];
    for [host, guest] in pairs {
        let say = async |(stage, who): Seat<'_>, text: &str| {
            stage.say(Room::Private(who), who, text).await
        };
        say(host, "/challenge white").await;
        let offer = newest(host, "code", |m| m.text.contains("/join ")).await;
        let code = offer
            .text
            .rsplit("/join ")
            .next()
            .unwrap()
            .lines()
            .next()
            .unwrap();
        say(guest, &format!("/join {code}")).await;

        for (seat, label) in [
            (host, "c3-d4"),
            (guest, "f6-e5"),
            (host, "d4:f6"),
            (guest, "g7:e5"),
        ] {
            play(seat, label).await;
        }
        play(host, "a3-b4").await;
        newest(guest, "last move", |m| m.text.contains("a3-b4")).await;
        say(guest, "/resign").await;
        for seat in [host, guest] {
            let is_over = |m: &Shown| {
                m.buttons
                    .iter()
                    .flatten()
                    .any(|b| b.label.contains("Rematch"))
            };
            let result = newest(seat, "result", is_over).await;
            assert!(result.text.contains(&host.0.name(Anna)), "{}", result.text);
        }
    }
    assert_eq!([discord.faults(), telegram.faults()].concat(), [""; 0]);
}
