//! Personal links, addresses for watching, and what happens to a socket when its sign-in ends.

use std::time::Duration;

use serde_json::{Value, json};

use super::club::{Club, LIVE, SITE, code, hello};
use super::socket::Socket;
use crate::bot::{Bot, eventually};
use crate::discord::Discord;
use crate::stage::{Room, Shown, Stage, Who};
use crate::telegram::fake::{Chat, Posted, User};
use crate::telegram::people;

const HER_BROWSER: &str = "0123456789abcdef0123456789abcdef";
const ANOTHER_BROWSER: &str = "fedcba9876543210fedcba9876543210";

/// Anna's game against the bot, in a channel on Discord.
struct Channel {
    discord: Discord,
    bot: Bot,
    board: Shown,
}

impl Channel {
    async fn new(flags: &[&str]) -> Self {
        let discord = Discord::start().await;
        let mut all = [discord.flags(), vec![format!("--public-url={SITE}")]].concat();
        all.extend(flags.iter().map(|&flag| flag.to_owned()));
        let bot = Bot::start(all).await;
        discord.connect(bot.address).await;
        discord
            .say(Room::Group, Who::Anna, "/play russian white")
            .await;
        let find = async || {
            discord
                .messages(Room::Group)
                .await
                .into_iter()
                .rfind(|shown| data(shown).is_some())
        };
        let board = eventually("board", find).await;
        Self {
            discord,
            bot,
            board,
        }
    }

    async fn link(&self, who: Who) -> String {
        let (before, data) = (self.discord.links(who).len(), data(&self.board).unwrap());
        self.discord.tap(Room::Group, who, &self.board, data).await;
        eventually("link", async || {
            self.discord.links(who).into_iter().nth(before)
        })
        .await
    }

    async fn open(&self, link: &str, browser: &str) -> Socket {
        Socket::open(self.bot.address, &hello_from(link, browser)).await
    }

    async fn close_code(&self, hello: &Value) -> u16 {
        Socket::greet(self.bot.address, hello)
            .await
            .close_code()
            .await
    }
}

fn data(board: &Shown) -> Option<&str> {
    let mut buttons = board.buttons.iter().flatten();
    Some(&buttons.find(|button| button.label.contains(LIVE))?.data)
}

/// What the page says when a browser opens a link.
pub fn hello_from(link: &str, browser: &str) -> Value {
    let (page, fragment) = link.split_once('#').unwrap();
    let token = fragment
        .split('&')
        .find_map(|field| field.strip_prefix("token="));
    let credential = token.map(|token| json!({"link": {"token": token, "browser": browser}}));
    json!({"credential": credential, "code": page.split_once("?game=").unwrap().1})
}

async fn forget(club: &Club, who: &User) {
    let question = club.telegram.ask(who.chat(), who, "/forget").await;
    let mut buttons = question.buttons.iter().flatten();
    let yes = buttons
        .find(|button| button.data.ends_with("true"))
        .unwrap();
    club.telegram.tap(who, &question, &yes.data);
    let erased = "SELECT COUNT(*) FROM players WHERE account IS NULL";
    eventually("erasure", async || {
        (club.bot.database.count(erased).await == 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_link_works_only_in_the_first_browser_and_there_for_twelve_hours() {
    let channel = Channel::new(&[]).await;
    let link = channel.link(Who::Anna).await;
    assert_eq!(channel.close_code(&hello_from(&link, "")).await, 4401);
    channel.open(&link, HER_BROWSER).await.play("c3-d4").await;
    assert_eq!(
        channel
            .close_code(&hello_from(&link, ANOTHER_BROWSER))
            .await,
        4401
    );

    channel.bot.time.advance(Duration::from_hours(11));
    let mut again = channel.open(&link, HER_BROWSER).await;
    let mut idle = channel.open(&link, HER_BROWSER).await;
    assert_eq!(again.welcome["side"], "white");
    channel.bot.time.advance(Duration::from_hours(1));
    again.act("resign");
    assert_eq!(
        [again.close_code().await, idle.close_code().await],
        [4401; 2]
    );
    assert_eq!(
        channel.close_code(&hello_from(&link, HER_BROWSER)).await,
        4401
    );
    let running = "SELECT COUNT(*) FROM games WHERE result IS NULL";
    assert_eq!(channel.bot.database.count(running).await, 1);
}

#[tokio::test]
async fn a_link_that_is_not_opened_within_five_minutes_is_dead() {
    let channel = Channel::new(&[]).await;
    let late = channel.link(Who::Anna).await;
    channel.bot.time.advance(Duration::from_secs(10));
    let punctual = channel.link(Who::Anna).await;
    channel.bot.time.advance(Duration::from_secs(295));
    assert_eq!(
        channel.close_code(&hello_from(&late, HER_BROWSER)).await,
        4401
    );
    channel.open(&punctual, HER_BROWSER).await;
}

#[tokio::test]
async fn a_watchers_address_signs_nobody_in_and_leaves_room_for_the_players() {
    let channel = Channel::new(&["--max-sockets=4"]).await;
    let address = channel.link(Who::Boris).await;
    assert!(!address.contains("token"), "{address}");
    let mut his = channel.open(&address, HER_BROWSER).await;
    let mut forwarded = channel.open(&address, ANOTHER_BROWSER).await;
    assert_eq!(his.welcome["is_signed_in"], false);
    assert_eq!(channel.close_code(&hello_from(&address, "")).await, 4409);

    let mut hers = channel
        .open(&channel.link(Who::Anna).await, HER_BROWSER)
        .await;
    his.act("resign");
    his.refusal().await;
    hers.play("c3-d4").await;
    forwarded
        .until(|state| state["plies"][0]["text"] == "c3-d4")
        .await;
    assert_eq!(forwarded.welcome["is_signed_in"], false);
}

#[tokio::test]
async fn a_bare_address_opens_nothing_private() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    for command in ["/play", "/puzzle", "/analyse"] {
        let board = club.telegram.board(anna.chat(), &anna, command).await;
        let mut socket = Socket::greet(club.bot.address, &json!({"code": code(&board)})).await;
        assert_eq!(socket.close_code().await, 4401, "{command}");
        assert!(socket.state.is_null());
    }
    club.finish().await;
}

#[tokio::test]
async fn a_forgotten_players_sockets_accept_no_rematch_and_are_closed() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let board = club
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "russian")
        .await;
    let hers = hello(&anna, &code(&board));
    let mut white = Socket::open(club.bot.address, &hers).await;
    let mut idle = Socket::open(club.bot.address, &hers).await;
    let mut black = club.open(&boris, &board).await;
    black.act("resign");
    black.result().await;
    black.act("rematch");
    white.until(|state| state["offer"]["of"] == "rematch").await;

    forget(&club, &anna).await;
    white.act("rematch");
    let mut again = Socket::greet(club.bot.address, &hers).await;
    for socket in [&mut white, &mut idle, &mut again] {
        assert_eq!(socket.close_code().await, 4401);
    }
    assert_eq!(
        club.bot.database.count("SELECT COUNT(*) FROM games").await,
        1
    );
    let named = "SELECT COUNT(*) FROM sign_ins WHERE player IS NOT NULL";
    assert_eq!(club.bot.database.count(named).await, 1, "only his is left");
    club.finish().await;
}

#[tokio::test]
async fn a_tournament_game_that_is_followed_in_private_can_be_watched() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let telegram = &club.telegram;
    for who in [&anna, &boris, &clara] {
        telegram.ask(who.chat(), who, "/start").await;
    }
    let card = telegram
        .ask(Chat::group(1), &anna, "/tournament round-robin russian 1d")
        .await;
    telegram.tap(&boris, &card, &card.buttons[0][0].data);
    let card = telegram
        .shown(card.chat, "his entry", |card| card.text.contains("Boris"))
        .await;
    telegram.press(&anna, &card, "Start").await;
    let is_board = |message: &Posted| message.game().is_some();
    let board = telegram.shown(anna.chat(), "her board", is_board).await;

    assert!(club.open(&clara, &board).await.welcome["side"].is_null());
    club.finish().await;
}
