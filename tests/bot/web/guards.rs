//! Who is kept out, and the limits on those who are let in.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_websockets::Message;

use super::club::{Club, code, hello, launch_data};
use super::socket::{Socket, connect};
use crate::bot::{Bot, eventually};
use crate::telegram::fake::{Chat, Telegram};
use crate::telegram::people;

#[tokio::test]
async fn a_game_is_closed_to_wrong_launch_data_to_a_guess_and_to_those_outside_its_chat() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let private = club.telegram.board(anna.chat(), &anna, "/play").await;
    let puzzle = club.telegram.board(anna.chat(), &anna, "/puzzle").await;
    let shared = club
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "")
        .await;
    let (id, _) = shared.game().unwrap();
    let signature = code(&private).split_once('-').unwrap().1.to_owned();
    let with = |credential| json!({"credential": credential, "code": code(&private)});
    let link = |token: &str| json!({"link": {"token": token, "browser": "a".repeat(32)}});
    let renamed = launch_data(&anna, 0).replace("Anna", "Anne");
    for (hello, expected) in [
        (with(json!({"telegram": renamed})), 4401),
        (
            with(json!({"telegram": launch_data(&anna, 25 * 3600)})),
            4401,
        ),
        (with(link(&code(&private))), 4401),
        (with(link("")), 4401),
        (hello(&clara, &code(&private)), 4404),
        (hello(&clara, &code(&puzzle)), 4404),
        (hello(&clara, id), 4404),
        (hello(&clara, &format!("{id}-{signature}")), 4404),
        (json!({"code": id}), 4401),
        (json!({"credential": 1, "code": code(&shared)}), 4400),
    ] {
        let mut socket = Socket::greet(club.bot.address, &hello).await;
        assert_eq!(socket.close_code().await, expected, "{hello}");
        assert!(socket.state.is_null());
    }
    club.open(&clara, &shared).await;
    let players = club
        .bot
        .database
        .count("SELECT COUNT(*) FROM players")
        .await;
    assert_eq!(players, 2, "a watcher is not stored");
    club.finish().await;
}

#[tokio::test]
async fn sockets_and_messages_past_their_limits_are_refused() {
    let club = Club::start(&["--rate-limits=on", "--max-sockets=10"]).await;
    let ([anna, boris, _], address) = (people(), club.bot.address);
    let board = club
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "")
        .await;
    let mut open = Vec::new();
    for who in [&anna; 8].into_iter().chain([&boris]) {
        open.push(club.open(who, &board).await);
    }
    let mut ninth = Socket::greet(address, &hello(&anna, &code(&board))).await;
    assert_eq!(ninth.close_code().await, 4409);
    let _tenth = eventually("a free socket", async || connect(address).await.ok()).await;
    let refused = connect(address).await.map(drop).unwrap_err();
    assert!(refused.to_string().contains("503"), "{refused}");

    open[0].send(&json!({"type": "pong", "padding": "x".repeat(4096)}));
    assert_eq!(open[0].close_code().await, 4400);
    open[1].send(&json!({"type": "act", "revision": -1}));
    assert_eq!(open[1].close_code().await, 4400);
    (0..60).for_each(|_| open[2].send(&json!({"type": "pong"})));
    assert_eq!(open[2].close_code().await, 4429);
    open[3].play("c3-d4").await;
    club.finish().await;
}

#[tokio::test]
async fn a_socket_that_says_nothing_or_does_not_read_is_dropped() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = club.telegram.board(anna.chat(), &anna, "/play").await;
    let mut mute = connect(club.bot.address).await.unwrap();
    let mut deaf = connect(club.bot.address).await.unwrap();
    let hello = hello(&anna, &code(&board)).to_string();
    deaf.send(Message::text(hello)).await.unwrap();
    club.has_present(1).await;
    club.has_present(0).await;
    let farewell = mute.next().await.unwrap().unwrap();
    assert_eq!(u16::from(farewell.as_close().unwrap().0), 4408);
    club.finish().await;
}

#[tokio::test]
async fn the_page_names_no_other_site_its_files_are_cached_and_nothing_else_is_under_it() {
    let bot = Bot::start(Vec::new()).await;
    let get = async |path: &str| {
        let url = format!("http://{}/board/{path}", bot.address);
        Telegram::client().get(url).send().await.unwrap()
    };
    let page = get("").await;
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    assert!(policy.contains("frame-ancestors https://web.telegram.org https://webk.telegram.org"));
    let html = page.text().await.unwrap();
    let links = html.split(['"']).filter(|part| part.starts_with("files/"));
    assert!(links.clone().count() > 10 && !html.contains("//"));
    for link in links {
        let file = get(link).await;
        assert!(
            file.headers()["cache-control"]
                .to_str()
                .unwrap()
                .contains("immutable")
        );
        let text = file.text().await.unwrap();
        for import in text.lines().filter(|line| line.starts_with("import ")) {
            let (_, name) = import.trim_end_matches("\";").rsplit_once("./").unwrap();
            assert!(html.contains(&format!("/{name}\"")), "{name} is not served");
        }
    }
    for path in [
        "metrics",
        "healthz",
        "rooms/group",
        "changes",
        "files/x/..%2Fchat.js",
        "..%2Fmetrics",
    ] {
        assert_eq!(get(path).await.status(), 404, "{path}");
    }
}
