//! From a board message to the live board, on each platform.

use damka::cli::{Service, Uptime};

use super::club::{Club, LIVE, SITE, code};
use super::sign_ins::hello_from;
use super::socket::Socket;
use crate::bot::{Bot, eventually};
use crate::discord::Discord;
use crate::faults::process::BINARY;
use crate::stage::{Room, Shown, Stage, Who};
use crate::telegram::fake::{Chat, Posted, Telegram};
use crate::telegram::{TelegramStage, people};

#[tokio::test]
async fn a_private_chat_opens_a_mini_app_and_a_group_leads_to_it_by_a_deep_link() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let own = club.telegram.board(anna.chat(), &anna, "/play").await;
    assert_eq!(
        own.button(LIVE),
        format!("web_app {SITE}/board/?game={}", code(&own))
    );

    let shared = club
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "")
        .await;
    let payload = shared
        .button(LIVE)
        .strip_prefix("url https://t.me/damka_bot?start=")
        .unwrap();
    let invitation = club
        .telegram
        .board(clara.chat(), &clara, &format!("/start {payload}"))
        .await;
    assert!(invitation.button(LIVE).starts_with("web_app "));
    let watcher = club.open(&clara, &invitation).await;
    assert_eq!(watcher.state["setup"]["seats"][1]["name"], "Boris");

    let guess = format!("/start live-{}", shared.game().unwrap().0);
    assert!(
        club.telegram
            .ask(clara.chat(), &clara, &guess)
            .await
            .buttons
            .is_empty()
    );
    club.finish().await;
}

#[tokio::test]
async fn the_live_board_is_the_first_button_under_a_game_and_the_welcome_leads_home() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/play").await;
    assert!(board.buttons[0][0].label.contains(LIVE));
    let welcome = club.telegram.ask(anna.chat(), &anna, "/start").await;
    assert_eq!(
        welcome.button("Open the app"),
        format!("web_app {SITE}/board/")
    );
    club.finish().await;

    let discord = Discord::start().await;
    let bot = Bot::start([discord.flags(), vec![format!("--public-url={SITE}")]].concat()).await;
    discord.connect(bot.address).await;
    // So many moves take all four rows that Discord leaves them.
    let board = first_board(&discord, "/play international white W:WK46,31,32,33,35:B1").await;
    assert_eq!(board.buttons.len(), 5);
    assert!(board.buttons[0][0].label.contains(LIVE));
    let room = Room::Private(Who::Anna);
    discord.say(room, Who::Anna, "/start").await;
    let leads_home = |message: &Shown| message.button("Open the app").is_some();
    let find = async || discord.messages(room).await.into_iter().rfind(leads_home);
    let welcome = eventually("welcome", find).await;
    let app = welcome.button("Open the app").unwrap();
    discord.tap(room, Who::Anna, &welcome, &app.data).await;
    let link = eventually("link", async || discord.links(Who::Anna).pop()).await;
    assert!(link.starts_with(&format!("{SITE}/board/#token=")), "{link}");
    assert_eq!(discord.faults(), [""; 0]);
}

#[tokio::test]
async fn with_a_main_mini_app_an_inline_game_opens_it_directly() {
    let (telegram, [anna, boris, _]) = (Telegram::start().await, people());
    telegram.change(|world| world.has_main_web_app = true);
    let bot = Bot::start([telegram.flags(), vec![format!("--public-url={SITE}")]].concat()).await;
    let club = Club { telegram, bot };
    let offer = club
        .telegram
        .choose(&club.telegram.search(&anna, "russian white").await[0]);
    club.telegram.tap(&boris, &offer, &offer.buttons[0][0].data);
    let is_board = |message: &Posted| message.game().is_some();
    let board = club.telegram.shown(offer.chat, "board", is_board).await;
    assert_eq!(
        board.button(LIVE),
        format!("url https://t.me/damka_bot?startapp={}", code(&board))
    );
    club.open(&anna, &board).await.play("c3-d4").await;
    club.finish().await;
}

async fn first_board(stage: &dyn Stage, command: &str) -> Shown {
    let room = Room::Private(Who::Anna);
    stage.say(room, Who::Anna, command).await;
    let is_board = |message: &Shown| message.file.is_some() && !message.buttons.is_empty();
    eventually("board", async || {
        stage.messages(room).await.into_iter().rfind(is_board)
    })
    .await
}

#[tokio::test]
async fn discord_answers_with_a_personal_link_which_ends_when_its_player_is_forgotten() {
    let discord = Discord::start().await;
    let bot = Bot::start([discord.flags(), vec![format!("--public-url={SITE}")]].concat()).await;
    discord.connect(bot.address).await;
    let (room, board) = (
        Room::Private(Who::Anna),
        first_board(&discord, "/play russian white").await,
    );
    let live = board
        .buttons
        .iter()
        .flatten()
        .find(|button| button.label.contains(LIVE));
    discord
        .tap(room, Who::Anna, &board, &live.unwrap().data)
        .await;
    let link = eventually("link", async || discord.links(Who::Anna).pop()).await;
    assert!(link.starts_with(&format!("{SITE}/board/?game=")), "{link}");
    let mut socket = Socket::open(bot.address, &hello_from(&link, &"a".repeat(32))).await;
    socket.play("c3-d4").await;

    discord.say(room, Who::Anna, "/forget").await;
    let asks = |message: &Shown| {
        message
            .buttons
            .iter()
            .flatten()
            .any(|b| b.data.starts_with("f:"))
    };
    let find = async || discord.messages(room).await.into_iter().rfind(asks);
    let question = eventually("question", find).await;
    let yes = question
        .buttons
        .iter()
        .flatten()
        .find(|button| button.data.ends_with("true"));
    discord
        .tap(room, Who::Anna, &question, &yes.unwrap().data)
        .await;
    let known = "SELECT COUNT(*) FROM players WHERE account IS NOT NULL";
    eventually("erasure", async || {
        (bot.database.count(known).await == 0).then_some(())
    })
    .await;
    assert_eq!(
        Socket::greet(bot.address, &hello_from(&link, &"a".repeat(32)))
            .await
            .close_code()
            .await,
        4401
    );
    assert_eq!(discord.faults(), [""; 0]);
}

#[tokio::test]
async fn without_a_public_url_there_is_no_button_and_no_route() {
    let (discord, telegram) = (Discord::start().await, TelegramStage::new().await);
    let bot = Bot::start([discord.flags(), telegram.flags()].concat()).await;
    discord.connect(bot.address).await;
    for stage in [&discord as &dyn Stage, &telegram] {
        let board = first_board(stage, "/play").await;
        assert!(
            board
                .buttons
                .iter()
                .flatten()
                .all(|button| !button.label.contains(LIVE))
        );
    }
    let page = Telegram::client().get(format!("http://{}/board/", bot.address));
    assert_eq!(page.send().await.unwrap().status(), 404);
}

#[tokio::test]
async fn a_public_url_that_cannot_work_is_refused_with_the_reason() {
    for (url, reason) in [
        ("http://damka.example", "https://"),
        ("damka.example", "must look like"),
        ("https://damka.example/?a=1", "must look like"),
        ("https://damka.example/board/", "must not end with /board"),
    ] {
        let started = Service::start(&[&format!("--public-url={url}")], Uptime::paused()).await;
        let error = started.err().unwrap().to_string();
        assert!(
            error.contains("PUBLIC_URL") && error.contains(reason),
            "{error}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_opens_a_socket_through_the_public_address() {
    let (mut bot, dir) = (Bot::start(Vec::new()).await, tempfile::tempdir().unwrap());
    let site = format!("http://{}", bot.address);
    let finding = |url: &str| {
        let mut doctor = std::process::Command::new(BINARY);
        doctor.arg("doctor").current_dir(&dir).env_clear();
        let output = doctor
            .envs([("PUBLIC_URL", url), ("HTTP_ADDR", "127.0.0.1:0")])
            .output();
        let report = String::from_utf8(output.unwrap().stdout).unwrap();
        report
            .lines()
            .find(|line| line.contains("Live board"))
            .unwrap()
            .to_owned()
    };
    assert!(finding(&site).starts_with("ok"));
    assert!(finding(&format!("{site}/elsewhere")).starts_with("BROKEN"));
    bot.stop().await;
    assert!(finding(&site).starts_with("advice"));
}
