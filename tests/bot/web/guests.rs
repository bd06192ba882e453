//! Guests: coming by a link, playing with no chat, and the limits on them.

use std::time::Duration;

use serde_json::{Value, json};
use url::form_urlencoded::byte_serialize;

use super::calls::App;
use super::club::{Club, SITE, launch_data, leads_to_the_board};
use super::phone::{SMALL_PHONE, start};
use super::socket::Socket;
use crate::bot::eventually;
use crate::browser::chromium::{Chromium, ENTER};
use crate::telegram::fake::{Chat, Posted, User};
use crate::telegram::people;

const DAY: Duration = Duration::from_hours(24);
pub const SHOT: &str = "[GameType \"25\"]\n[FEN \"W:Wa3,a5,b4,f4,g3,h2,h4:Bb6,b8,c5,c7,d6,f6,h6\"]\n1. f4-g5 h6:f4 2. g3:g7 *\n";

/// The code in a message's web link.
pub fn invitation(message: &Posted) -> String {
    let (_, rest) = (message.text.split_once("/board/?screen=join&code="))
        .unwrap_or_else(|| panic!("no link in {:?}", message.text));
    rest.split_whitespace().next().unwrap().to_owned()
}

fn new_guest(code: &str, name: &str) -> Value {
    let secret = format!("{:032x}", fastrand::u128(..));
    json!({"code": code, "guest": {"name": name, "secret": secret}})
}

fn runs(side: &str) -> impl Fn(&Value) -> bool {
    move |state| state["clocks"]["running"] == side
}

impl Club {
    pub fn stranger(&self) -> App {
        App::new(self.bot.address, Value::Null)
    }

    /// Types a command in private, and gives the code of the link in the answer.
    pub async fn invite(&self, host: &User, command: &str) -> String {
        let has_link = |message: &Posted| message.text.contains(SITE);
        invitation(
            &self
                .telegram
                .ask_for(host.chat(), host, command, has_link)
                .await,
        )
    }

    /// A new guest, and the place that their invitation has led to.
    pub async fn guest(&self, code: &str, name: &str) -> (App, Value) {
        let request = new_guest(code, name);
        let credential = json!({"guest": request["guest"]["secret"]});
        let place = self.stranger().call("accept_invitation", request).await;
        (App::new(self.bot.address, credential), place)
    }

    pub async fn sees(&self, who: &User, text: &str) -> Posted {
        let has_it = |message: &Posted| message.text.contains(text);
        self.telegram.shown(who.chat(), text, has_it).await
    }

    pub async fn count(&self, query: &'static str) -> i64 {
        self.bot.database.count(query).await
    }

    async fn count_becomes(&self, query: &'static str, count: i64) {
        eventually(query, async || {
            (self.count(query).await == count).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_guest_plays_an_unrated_game_and_its_rematch_against_somebody_in_the_chat() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let offer = club
        .telegram
        .ask(anna.chat(), &anna, "/challenge russian black")
        .await;
    assert!(offer.text.contains(&format!("{SITE}/board/")));
    let code = invitation(&offer);
    for _ in 0..2 {
        let page = club
            .stranger()
            .call("invitation", json!({"code": code}))
            .await;
        assert_eq!(page["heading"], "Anna invites you to a game");
        assert_eq!([&page["name"], &page["refusal"]], [&Value::Null; 2]);
    }
    assert_eq!(club.count("SELECT COUNT(*) FROM guests").await, 0);

    // A name that is a member's is still a guest's.
    let (guest, place) = club.guest(&code, " Anna\n").await;
    let mut board = guest.open(&place["game"]).await;
    board.play("c3-d4").await;
    let shown = club.sees(&anna, "c3-d4").await;
    assert!(shown.text.contains("Guest Anna") && shown.text.contains("unrated"));
    club.telegram.say(anna.chat(), &anna, "b6-a5");
    board.moves(2).await;
    let page = guest.call("invitation", json!({"code": code})).await;
    assert_eq!(page["place"], place, "the link leads back to the game");
    let late = club.stranger();
    let refusal = late.refusal("accept_invitation", new_guest(&code, "Late"));
    assert!(refusal.await.contains("already"));
    assert_eq!(club.count("SELECT COUNT(*) FROM guests").await, 1);

    board.act("resign");
    board.result().await;
    board.act("rematch");
    board.until(|state| state["offer"].is_object()).await;
    let offered = club.sees(&anna, "rematch").await;
    assert!(offered.text.contains("a guest"), "{}", offered.text);
    club.telegram.press(&anna, &offered, "ematch").await;
    let again = eventually("rematch", async || guest.games().await.pop()).await;
    assert!(again["terms"].as_str().unwrap().contains("Russian"));
    let unrated = "SELECT COUNT(*) FROM games WHERE state LIKE '%\"unrated\":\"guest\"%'";
    assert_eq!(club.count(unrated).await, 2);
    assert_eq!(club.count("SELECT COUNT(*) FROM ratings").await, 0);
    club.finish().await;
}

#[tokio::test]
async fn a_request_sent_twice_makes_one_guest_and_a_bad_one_makes_none() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let (code, stranger) = (club.invite(&anna, "/challenge").await, club.stranger());
    for name in ["", " \u{202e} ", "…", &"x".repeat(33)] {
        let refusal = stranger.refusal("accept_invitation", new_guest(&code, name));
        assert!(refusal.await.contains("Give a name"), "{name:?}");
    }
    let cut_short = new_guest(&code[..code.len() - 1], "Gus");
    assert!((stranger.refusal("accept_invitation", cut_short).await).contains("new link"));
    let weak = json!({"code": code, "guest": {"name": "Gus", "secret": "1234"}});
    assert_eq!(stranger.try_call("accept_invitation", weak).await.0, 401);
    assert_eq!(club.count("SELECT COUNT(*) FROM players").await, 1);

    let request = new_guest(&code, "Gus");
    let send = || stranger.call("accept_invitation", request.clone());
    let (first, second) = tokio::join!(send(), send());
    assert_eq!(first, second);
    assert_eq!(club.count("SELECT COUNT(*) FROM guests").await, 1);
    // The code of a game lets nobody take part in anything.
    let by_game = json!({"code": first["game"]});
    assert!(
        stranger
            .refusal("invitation", by_game)
            .await
            .contains("new link")
    );
    club.finish().await;
}

#[tokio::test]
async fn somebody_who_is_signed_in_takes_part_under_their_own_name_even_with_no_chat() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let code = club.invite(&anna, "/challenge russian black").await;
    let own = club
        .app(&anna)
        .call("invitation", json!({"code": code}))
        .await;
    assert_eq!(own["is_own"], true);
    let app = club.app(&boris);
    assert_eq!(
        app.call("invitation", json!({"code": code})).await["name"],
        "Boris"
    );
    let place = app.call("accept_invitation", json!({"code": code})).await;
    app.open(&place["game"]).await.play("c3-d4").await;
    let shown = club.sees(&anna, "c3-d4").await;
    assert!(shown.text.contains("Boris") && !shown.text.contains("unrated"));
    assert_eq!(club.count("SELECT COUNT(*) FROM guests").await, 0);
    assert_eq!(club.telegram.messages(boris.chat()), []);
    club.finish().await;
}

#[tokio::test]
async fn closing_the_page_does_not_stop_the_clock_of_a_player_with_no_chat() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let code = club.invite(&anna, "/challenge russian black 1+0").await;
    let (guest, place) = club.guest(&code, "Gus").await;
    let (is_board, chat) = (leads_to_the_board, anna.chat());
    club.telegram.shown(chat, "board", is_board).await;
    let mut black = club.app(&anna).open(&place["game"]).await;
    assert_eq!(
        black.state["clocks"]["running"],
        Value::Null,
        "Gus has not seen it"
    );
    club.bot.time.advance(Duration::from_secs(31));
    black.until(runs("white")).await;

    let mut white = guest.open(&place["game"]).await;
    white.play("c3-d4").await;
    club.has_present(2).await;
    drop(white);
    club.has_present(1).await;
    black.play("b6-a5").await;
    assert_eq!(black.state["clocks"]["running"], "white");
    club.bot.time.advance(Duration::from_secs(62));
    assert!(black.result().await.contains("White ran out of time"));
    club.finish().await;
}

#[tokio::test]
async fn a_guest_plays_in_a_tournament_and_one_who_has_left_does_not_hold_it_up() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    club.telegram.ask(anna.chat(), &anna, "/start").await;
    let command = "/tournament round-robin russian 1+0";
    let card = club.telegram.ask(Chat::group(1), &anna, command).await;
    let (guest, place) = club.guest(&invitation(&card), "Gus").await;
    assert_eq!(place["screen"], "tournament");
    let lists_him = |card: &Posted| card.text.contains("Guest Gus");
    let card = club.telegram.shown(card.chat, "entry", lists_him).await;
    assert!(!card.text.contains('✉'), "{}", card.text);
    let refusal = guest.refusal("transfer", json!({"step": "begin"})).await;
    assert!(refusal.contains("tournament"));

    club.telegram.press(&anna, &card, "Start").await;
    let game = eventually("round", async || guest.games().await.pop()).await;
    let mut own = club.app(&anna).open(&game["code"]).await;
    assert!(own.state["setup"].to_string().contains("unrated"));
    if own.welcome["side"] == "white" {
        own.play("c3-d4").await;
    }
    let his = json!(if own.welcome["side"] == "white" {
        "black"
    } else {
        "white"
    });
    club.bot.time.advance(Duration::from_secs(31));
    own.until(|state| state["clocks"]["running"] == his).await;
    club.bot.time.advance(Duration::from_secs(62));
    own.result().await;
    // He is out, but in the table until the tournament ends, which it is about to.
    let (status, _) = guest.try_call("transfer", json!({"step": "begin"})).await;
    let in_tables = "SELECT COUNT(*) FROM participants";
    assert!(
        status == 422 || club.bot.database.count(in_tables).await == 0,
        "{status}"
    );
    club.bot.time.advance(Duration::from_secs(15));
    let has_ended = |card: &Posted| card.text.contains("🥇 Anna");
    club.telegram
        .shown(card.chat, "final table", has_ended)
        .await;
    guest.call("transfer", json!({"step": "begin"})).await;
    club.finish().await;
}

#[tokio::test]
async fn a_guest_plays_the_bot_and_talks_but_reaches_no_stranger() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let (guest, place) = club
        .guest(&club.invite(&anna, "/challenge").await, "Gus")
        .await;
    let terms = json!({"variant": "russian", "colour": "white", "clock": null, "is_casual": false});
    for (call, arguments) in [
        ("issue_challenge", json!({"terms": terms})),
        ("seek", json!({"terms": terms})),
        ("lobby", json!({})),
        ("leaderboard", json!({})),
        ("set_listed", json!({"is_listed": true})),
    ] {
        let refusal = guest.refusal(call, arguments).await;
        assert!(refusal.contains("Guests cannot"), "{call}: {refusal}");
    }
    assert_eq!(
        guest.call("tournaments", json!({})).await["form"],
        Value::Null
    );
    let refusal = guest.refusal("sign_out_everywhere", json!({})).await;
    assert!(refusal.contains("never sign in again"));

    let said = club.telegram.ask(anna.chat(), &anna, "/say good luck");
    let is_sent = "SELECT COUNT(*) FROM lines WHERE text = 'good luck'";
    tokio::join!(said, club.count_becomes(is_sent, 1));
    let against_bot = guest
        .call("play_bot", json!({"terms": terms, "level": 1}))
        .await;
    let mut board = guest.open(&against_bot).await;
    board.play("c3-d4").await;
    board.moves(2).await;
    assert!(board.state["setup"].to_string().contains("unrated"));

    guest.call("forget", json!({})).await;
    assert_eq!(board.close_code().await, 4401);
    let mut hers = club.app(&anna).open(&place["game"]).await;
    hers.result().await;
    assert!(!hers.state.to_string().contains("Gus"));
    assert_eq!(club.count("SELECT COUNT(*) FROM guests").await, 0);
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 1);
    club.finish().await;
}

pub async fn solve(pupil: &App, set: &Value, moves: &[&str]) {
    let puzzle = pupil.call("solve_homework", set.clone()).await;
    let mut board = pupil.open(&puzzle).await;
    for text in moves {
        board.play(text).await;
    }
}

#[tokio::test]
async fn homework_is_solved_in_the_app_and_counted_as_in_the_chat() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let command = format!("/homework {SHOT}{SHOT}");
    let card = club.telegram.ask(anna.chat(), &anna, &command).await;
    let code = invitation(&card);
    let (guest, place) = club.guest(&code, "Gus").await;
    let (set, page) = (
        json!({"code": place["code"]}),
        json!({"code": place["code"], "page": 0}),
    );
    solve(&guest, &set, &["f4-g5", "g3:g7"]).await;
    let mut second = guest
        .open(&guest.call("solve_homework", set.clone()).await)
        .await;
    second.act("show_answer");
    second.result().await;
    second.act("next_puzzle");
    assert_eq!(second.event("homework").await["code"], set["code"]);
    assert_eq!(guest.call("solve_homework", set.clone()).await, Value::Null);
    let own = guest.call("homework", page.clone()).await;
    assert_eq!(
        [&own["set"]["solved"], &own["class"]],
        [&json!(1), &Value::Null]
    );

    // Boris begins in the app, before he has a chat, and goes on in the chat.
    let app = club.app(&boris);
    app.call("accept_invitation", json!({"code": code})).await;
    solve(&app, &set, &["f4-g5"]).await;
    let short_code = card.text.rsplit(' ').next().unwrap();
    club.telegram
        .ask(boris.chat(), &boris, &format!("/join {short_code}"))
        .await;
    club.telegram.ask(boris.chat(), &boris, "/move g3:g7").await;
    club.telegram.all_confirmed().await;

    club.telegram.press(&anna, &card, "Results").await;
    let results = club.sees(&anna, "Guest Gus ✅❌ 1/2").await;
    assert!(results.text.contains("Boris ✅⬜ 1/2"), "{}", results.text);
    let class = club.app(&anna).call("homework", page.clone()).await;
    assert_eq!(class["class"]["pupils"][1]["score"], "✅❌ 1/2");
    assert_eq!(club.app(&clara).try_call("homework", page).await.0, 422);
    club.finish().await;
}

#[tokio::test]
async fn each_limit_on_guests_refuses_the_next_one_but_no_member() {
    let flags = [
        "--max-guests-per-link=2",
        "--max-guests-per-person=3",
        "--max-guests=4",
    ];
    let (club, [anna, boris, clara]) = (Club::start(&flags).await, people());
    let stranger = club.stranger();
    let refusal = async |code: &str| {
        let page = stranger.call("invitation", json!({"code": code})).await;
        let text = stranger
            .refusal("accept_invitation", new_guest(code, "Late"))
            .await;
        assert_eq!(page["refusal"], text);
        assert!(
            page["in_a_chat"]["telegram"]
                .as_str()
                .unwrap()
                .contains("?start=")
        );
        text
    };
    let class = club.invite(&anna, "/homework 1").await;
    let tries = [(); 4].map(|()| stranger.try_call("accept_invitation", new_guest(&class, "Gus")));
    let outcomes = futures_util::future::join_all(tries).await;
    assert_eq!(
        outcomes.iter().filter(|(status, _)| *status == 200).count(),
        2
    );
    assert!(refusal(&class).await.contains("which is 2"));

    let second_class = club.invite(&anna, "/homework 1").await;
    club.guest(&second_class, "Third").await;
    assert!(refusal(&second_class).await.contains("no room"));
    let anothers = club.invite(&boris, "/homework 1").await;
    let (fourth, _) = club.guest(&anothers, "Fourth").await;
    assert!(refusal(&anothers).await.contains("no room"));
    // Erasing makes room in all, but not on the link.
    fourth.call("forget", json!({})).await;
    let (fifth, _) = club.guest(&anothers, "Fifth").await;
    fifth.call("forget", json!({})).await;
    assert!(refusal(&anothers).await.contains("which is 2"));
    club.app(&clara)
        .call("accept_invitation", json!({"code": class}))
        .await;
    club.finish().await;
}

#[tokio::test]
async fn with_guests_turned_off_none_is_invited_admitted_or_signed_in() {
    let (mut club, [anna, ..]) = (Club::start(&[]).await, people());
    let code = club.invite(&anna, "/homework 1").await;
    let (guest, _) = club.guest(&code, "Gus").await;
    // A message whose delivery is not yet recorded would be sent again after the restart.
    club.telegram.all_confirmed().await;
    club.bot.database.all_sent().await;
    club.bot.stop().await;
    club.bot.flags.push("--guests=off".to_owned());
    club.bot.resume().await;
    let guest = App::new(guest.bot, guest.credential);
    assert_eq!(guest.try_call("guest", json!({})).await.0, 401);
    let refusal = guest
        .refusal("accept_invitation", new_guest(&code, "Hal"))
        .await;
    assert!(refusal.contains("takes no guests"));
    let offer = club.telegram.ask(anna.chat(), &anna, "/challenge").await;
    assert!(!offer.text.contains(SITE));
    club.finish().await;
}

#[tokio::test]
async fn a_guest_who_stays_away_is_erased_and_their_opponent_keeps_the_game() {
    let (mut club, [anna, ..]) = (Club::start(&[]).await, people());
    let code = club.invite(&anna, "/challenge russian black").await;
    let (absent, place) = club.guest(&code, "Gus").await;
    let mut board = absent.open(&place["game"]).await;
    board.play("c3-d4").await;
    club.telegram.say(anna.chat(), &anna, "b6-a5");
    board.moves(2).await;
    board.act("resign");
    board.result().await;
    let (regular, _) = club
        .guest(&club.invite(&anna, "/challenge").await, "Hal")
        .await;

    club.bot.time.advance(60 * DAY);
    regular.call("guest", json!({})).await;
    club.bot.time.advance(32 * DAY);
    club.bot.stop().await;
    club.bot.resume().await;
    club.count_becomes("SELECT COUNT(*) FROM guests", 1).await;
    let [absent, regular] = [absent, regular].map(|app| App::new(app.bot, app.credential));
    assert_eq!(regular.call("guest", json!({})).await["name"], "Guest Hal");
    let hello = json!({"credential": absent.credential, "code": place["game"]});
    assert_eq!(
        Socket::greet(club.bot.address, &hello)
            .await
            .close_code()
            .await,
        4401
    );
    assert_eq!(
        club.count("SELECT COUNT(*) FROM players WHERE name = 'Gus'")
            .await,
        0
    );
    let stats = club.telegram.ask_for_words(&anna, "/stats", "Stats").await;
    assert!(
        stats.text.contains("Guest") && stats.text.contains("+1"),
        "{}",
        stats.text
    );
    club.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_guest_opens_an_invitation_types_a_name_plays_and_is_remembered() {
    let (rig, [anna, boris, _]) = (start().await, people());
    let offer = rig
        .telegram
        .ask(anna.chat(), &anna, "/challenge russian black")
        .await;
    let site = format!("http://{}/board/", rig.bot.address().await);
    let link = format!("{site}?screen=join&code={}", invitation(&offer));
    let page = Chromium::open_sized(&link, SMALL_PHONE).await;
    page.wait_for("h2", "Anna invites you").await;
    page.reload().await;
    page.wait_for("#guest-name", "").await;
    page.type_in("guest-name", &format!("<b>Gus</b>{ENTER}"))
        .await;
    page.wait_for("[data-square='c3'].movable", "").await;
    page.tap(&["c3", "d4"]).await;
    let has_move = |board: &Posted| board.text.contains("c3-d4");
    let board = rig.telegram.shown(anna.chat(), "move", has_move).await;
    assert!(board.text.contains("Guest <b>Gus</b>"));

    page.reload().await;
    page.wait_for("#near", "Guest <b>Gus</b>").await;
    rig.telegram.say(anna.chat(), &anna, "b6-a5");
    page.evaluate("sessionStorage.clear()").await;
    page.go_to(&link).await;
    page.wait_for("[data-square='a5'][data-piece]", "").await;
    page.wait_for("[data-square='d4'].movable", "").await;

    let offer = rig.telegram.ask(anna.chat(), &anna, "/homework 2").await;
    page.go_to(&format!("{site}?screen=join&code={}", invitation(&offer)))
        .await;
    page.wait_for("form", "Guest <b>Gus</b>").await;
    assert_eq!(page.find("#guest-name", "").await, None);
    page.click("form button", "Begin").await;
    page.click("#content button", "Solve").await;
    page.wait_for("#far", "1 of 2").await;
    page.go_to(&format!("{site}?screen=join&code=gone")).await;
    page.wait_for("[data-screen=home] button", "Anna").await;

    let data: String = byte_serialize(launch_data(&boris, 0).as_bytes()).collect();
    let code = invitation(&offer);
    page.go_to(&format!(
        "{site}?tgWebAppStartParam=join-{code}#tgWebAppData={data}"
    ))
    .await;
    page.wait_for("form", "Signed in as Boris").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}
