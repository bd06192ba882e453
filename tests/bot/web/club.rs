//! A bot with a live board, and the ways in which Telegram's people get to it.

use aws_lc_rs::hmac;
use serde_json::{Value, json};
use url::form_urlencoded;

use super::socket::Socket;
use crate::bot::{Bot, eventually};
use crate::telegram::fake::{Chat, Posted, TOKEN, Telegram, User};

pub const SITE: &str = "https://damka.example";
pub const LIVE: &str = "Live board";

/// What Telegram gives a Mini App that a person opened so many seconds ago.
pub fn launch_data(who: &User, age: i64) -> String {
    let (date, user) = (jiff::Timestamp::now().as_second() - age, who.json());
    // It tells two launches in one second apart.
    let query = fastrand::u64(..).to_string();
    let sign = |key: &[u8], text: &str| {
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), text.as_bytes())
    };
    let hash = sign(
        sign(b"WebAppData", TOKEN).as_ref(),
        &format!("auth_date={date}\nquery_id={query}\nuser={user}"),
    );
    form_urlencoded::Serializer::new(String::new())
        .append_pair("user", &user.to_string())
        .append_pair("query_id", &query)
        .append_pair("auth_date", &date.to_string())
        .append_pair("hash", &hex::encode(hash))
        .finish()
}

/// The code in the address behind a board's button.
pub fn code(board: &Posted) -> String {
    let (_, code) = board.button(LIVE).rsplit_once('=').unwrap();
    code.trim_start_matches("live-").to_owned()
}

pub fn hello(who: &User, code: &str) -> Value {
    json!({"credential": {"telegram": launch_data(who, 0)}, "code": code})
}

pub fn leads_to_the_board(message: &Posted) -> bool {
    message.labels().any(|label| label.contains(LIVE))
}

impl Telegram {
    /// Types a command that makes a board.
    pub async fn board(&self, chat: Chat, who: &User, command: &str) -> Posted {
        self.ask_for(chat, who, command, leads_to_the_board).await
    }

    /// Says something, and gives the answer that holds some words. Other messages may come first.
    pub async fn ask_for_words(&self, who: &User, text: &str, words: &str) -> Posted {
        let has_them = |reply: &Posted| reply.text.contains(words);
        self.ask_for(who.chat(), who, text, has_them).await
    }

    /// The same, for the answer that has a button.
    pub async fn ask_for_button(&self, who: &User, text: &str, label: &str) -> Posted {
        let has_it = |reply: &Posted| reply.labels().any(|own| own.contains(label));
        self.ask_for(who.chat(), who, text, has_it).await
    }

    /// The host plays White.
    pub async fn group_game(&self, chat: Chat, [host, guest]: [&User; 2], terms: &str) -> Posted {
        // The board of an earlier game may still be on its way.
        let is_offer = |reply: &Posted| {
            !reply.buttons.is_empty() && !reply.is_over() && !leads_to_the_board(reply)
        };
        let command = format!("/challenge white {terms}");
        let offer = self.ask_for(chat, host, &command, is_offer).await;
        self.tap(guest, &offer, &offer.buttons[0][0].data);
        let is_new =
            |board: &Posted| board.id > offer.id && leads_to_the_board(board) && !board.is_over();
        self.shown(chat, "first board", is_new).await
    }
}

pub struct Club {
    pub telegram: Telegram,
    pub bot: Bot,
}

impl Club {
    pub async fn start(flags: &[&str]) -> Self {
        let telegram = Telegram::start().await;
        let own = flags.iter().map(|&flag| flag.to_owned());
        let flags = own.chain([format!("--public-url={SITE}")]);
        let bot = Bot::start(flags.chain(telegram.flags()).collect()).await;
        Self { telegram, bot }
    }

    pub async fn open(&self, who: &User, board: &Posted) -> Socket {
        Socket::open(self.bot.address, &hello(who, &code(board))).await
    }

    /// A game in a group, with both players on its live board.
    pub async fn live_game(&self, players: [&User; 2], terms: &str) -> (Posted, [Socket; 2]) {
        let board = self
            .telegram
            .group_game(Chat::group(1), players, terms)
            .await;
        let sockets = [
            self.open(players[0], &board).await,
            self.open(players[1], &board).await,
        ];
        self.has_present(2).await;
        (board, sockets)
    }

    pub async fn has_present(&self, players: i64) {
        let count = async || {
            self.bot
                .database
                .count("SELECT COUNT(*) FROM presence")
                .await
        };
        eventually("presence", async || {
            (count().await == players).then_some(())
        })
        .await;
    }

    pub async fn finish(mut self) {
        self.bot.stop().await;
        assert_eq!(self.telegram.faults(), [""; 0]);
    }
}
