//! What a game's page asks for besides moves: hints, reasons, reviews, rematches and notes.

use serde_json::{Value, json};

use super::calls::App;
use super::club::{Club, code, launch_data};
use super::phone::{open, start};
use super::socket::{Socket, texts};
use crate::bot::eventually;
use crate::telegram::fake::{Chat, Posted, User};
use crate::telegram::people;

async fn play_and_resign(white: &mut Socket, black: &mut Socket) {
    white.play("c3-b4").await;
    black.play("b6-a5").await;
    white.act("resign");
    white.result().await;
    black.result().await;
}

fn new_messages(club: &Club) -> usize {
    let world = club.telegram.world();
    let is_new = |method: &str| method.to_lowercase().starts_with("send");
    world
        .calls
        .iter()
        .filter(|call| is_new(&call.method))
        .count()
}

async fn explained(socket: &mut Socket, route: &str) -> Value {
    socket.act_at(&socket.state["revision"], json!({"explain": route}));
    socket.event("explained").await["text"].take()
}

async fn reviewed(app: &App, code: &str) -> Value {
    let mut state = (app.call("review", json!({"code": code, "is_waiting": false}))).await;
    if state["type"] == "working" {
        let ask = async || {
            let state = app.call("review", json!({"code": code, "is_waiting": true}));
            Some(state.await).filter(|state| state["type"] == "ready")
        };
        state = eventually("review", ask).await;
    }
    state
}

#[tokio::test]
async fn a_hint_comes_to_the_page_and_not_the_chat_and_lapses_with_the_move() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let board = (club.telegram)
        .board(anna.chat(), &anna, "/play russian 1 white")
        .await;
    let mut page = club.open(&anna, &board).await;
    assert_eq!(page.state["details"]["faces"], json!([null, "🐣"]));
    club.has_present(1).await;
    club.bot.database.all_sent().await;
    let before = new_messages(&club);

    page.act("hint");
    page.act("hint");
    let hint = page.until(|state| state["hint"].is_object()).await["hint"]["text"].clone();
    let hint = hint.as_str().unwrap();
    assert!(texts(&page.state["legal"]).contains(&hint));
    let reloaded = club.open(&anna, &board).await.state;
    assert_eq!(reloaded["hint"]["text"], hint);
    assert!(reloaded["details"]["unrated"].to_string().contains("hint"));
    assert_eq!(new_messages(&club), before);
    let boards = club.telegram.messages(anna.chat());
    assert!(boards.iter().all(|board| !board.text.contains("Try")));
    page.play(hint).await;
    assert!(page.state["hint"].is_null());
    // The live game would hold back the bot's reply, and the turn would not be hers.
    page.moves(2).await;

    let live = (club.telegram)
        .group_game(Chat::group(1), [&anna, &boris], "russian 5+0")
        .await;
    let mut between_people = club.open(&anna, &live).await;
    between_people.act("hint");
    assert!(between_people.refusal().await.contains("No hints"));
    page.until(|state| state["remark"].to_string().contains("live game"))
        .await;
    page.act("hint");
    assert!(page.refusal().await.contains("live game"));
    club.finish().await;
}

#[tokio::test]
async fn a_wrong_move_is_explained_and_changes_nothing() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (_, [mut white, mut black]) = club.live_game([&anna, &boris], "russian").await;
    let too_far = explained(&mut white, "c3-e5").await;
    assert_eq!(too_far, "That piece steps only one square.");
    white.play("c3-d4").await;
    black.play("f6-e5").await;
    white.moves(2).await;
    let due = explained(&mut white, "a3-b4").await;
    assert_eq!(due, "You must capture: d4:f6");
    white.act_at(&json!(0), json!({"explain": "c3-e5"}));
    assert!(white.event("explained").await["text"].is_null());
    assert_eq!(white.moves(2).await, "c3-d4 f6-e5");

    let puzzle = club.telegram.board(anna.chat(), &anna, "/puzzle").await;
    let mut solver = club.open(&anna, &puzzle).await;
    assert!(explained(&mut solver, "a1-h2").await.is_string());
    club.finish().await;
}

#[tokio::test]
async fn a_rematch_is_declined_once_and_the_other_side_may_still_offer_one() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (_, [mut white, mut black]) = club.live_game([&anna, &boris], "russian").await;
    play_and_resign(&mut white, &mut black).await;
    white.act("rematch");
    black.until(|state| state["offer"].is_object()).await;
    black.act("decline");
    let is_declined = |state: &Value| state["details"]["rematch_refused_to"] == "white";
    let remark = white.until(is_declined).await["remark"].clone();
    assert_eq!(remark, "Boris declines the rematch.");
    white.act("rematch");
    assert!(white.refusal().await.contains("declined"));

    black.act("rematch");
    white.until(|state| state["offer"].is_object()).await;
    white.act("rematch");
    let has_next = |state: &Value| state["result"]["rematch"].is_string();
    let next = white.until(has_next).await["result"]["rematch"].clone();
    let details = club.app(&anna).open(&next).await.state["details"].take();
    assert_eq!(details["points"], json!(["2", "0"]));
    assert_eq!(details["score"], "Score: Boris 2–0 Anna");
    club.finish().await;
}

#[tokio::test]
async fn a_loss_to_a_strong_level_offers_a_fitting_one_on_the_same_terms() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let board = (club.telegram)
        .board(anna.chat(), &anna, "/play russian 4 white 10+5")
        .await;
    let mut page = club.open(&anna, &board).await;
    page.act("next_level");
    assert!(!page.refusal().await.is_empty());
    page.play("c3-d4").await;
    page.moves(2).await;
    page.act("resign");
    page.result().await;
    let label = page.state["details"]["next_level"].as_str().unwrap();
    let level = label.chars().last().unwrap();
    assert!(level < '4', "{label}");

    page.act("next_level");
    page.act("next_level");
    let next = page.event("open").await["code"].take();
    // The socket closes only after it has read both.
    page.send(&json!("nonsense"));
    assert_eq!(page.close_code().await, 4400);
    assert_eq!(club.app(&anna).games().await.len(), 1);
    let setup = club.app(&anna).open(&next).await.state["setup"].take();
    assert!(setup["title"].to_string().contains("10+5"));
    let opponent = setup["seats"][1]["name"].to_string();
    assert!(opponent.contains(&format!("level {level}")), "{opponent}");
    club.finish().await;
}

#[tokio::test]
async fn a_review_posts_nothing_puts_own_mistakes_first_and_keeps_fair_play() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, mut black]) = club.live_game([&anna, &boris], "russian").await;
    let (app, code) = (club.app(&boris), code(&board));
    let asked = json!({"code": code, "is_waiting": false});
    assert!(
        app.refusal("review", asked.clone())
            .await
            .contains("No hints")
    );
    let moves = "c3-d4 d6-c5 g3-f4 f6-g5 f4-e5 g7-f6 e5:g7 h8:f6 e3-f4 c5:e3";
    for pair in Vec::from_iter(moves.split(' ')).chunks(2) {
        white.play(pair[0]).await;
        black.play(pair[1]).await;
    }
    white.act("resign");
    black.result().await;
    club.bot.database.all_sent().await;
    let before = new_messages(&club);

    let review = reviewed(&app, &code).await;
    let plies = texts(&review["plies"]);
    assert_eq!(plies, texts(&black.state["plies"]));
    assert_eq!(review["shares"].as_array().unwrap().len(), plies.len() + 1);
    assert_eq!(review["bottom"], "black");
    let points = review["points"].as_array().unwrap();
    assert!(!points.is_empty() && points.is_sorted_by_key(|point| point["is_own"] == false));
    for point in points {
        let ply = point["ply"].as_u64().unwrap() as usize;
        assert_eq!(point["is_own"], ply % 2 == 1);
        assert_ne!(point["better"][0]["text"], plies[ply]);
        assert_eq!(point["refutation"][0]["text"], plies[ply]);
        let is_right = |text: &Value| {
            let mut choices = point["choices"].as_array().unwrap().iter();
            choices
                .find(|choice| choice["ply"]["text"] == *text)
                .unwrap()["is_right"]
                == true
        };
        assert!(is_right(&point["better"][0]["text"]) && !is_right(&json!(plies[ply])));
    }
    club.bot.database.all_sent().await;
    assert_eq!(new_messages(&club), before);

    (club.telegram)
        .group_game(Chat::group(2), [&anna, &boris], "russian 5+0")
        .await;
    assert!(app.refusal("review", asked).await.contains("live game"));
    club.finish().await;
}

#[tokio::test]
async fn a_private_game_is_reviewed_and_analysed_by_nobody_else() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let board = (club.telegram)
        .board(anna.chat(), &anna, "/play russian 1 white")
        .await;
    let mut page = club.open(&anna, &board).await;
    page.play("c3-d4").await;
    page.act("resign");
    page.result().await;
    reviewed(&club.app(&anna), &code(&board)).await;
    let asked = json!({"code": code(&board), "is_waiting": false, "ply": 0});
    let stranger = club.app(&boris);
    assert_eq!(stranger.try_call("review", asked.clone()).await.0, 404);
    assert_eq!(stranger.try_call("analyse_game", asked).await.0, 422);
    club.finish().await;
}

async fn analysis(app: &App, code: &Value) -> (Socket, Value) {
    let hello = json!({"credential": app.credential, "code": code});
    let mut socket = Socket::greet(app.bot, &hello).await;
    let first = socket.event("analysis").await;
    (socket, first)
}

async fn titles(app: &App) -> Vec<String> {
    let list = app.call("analyses", json!({"page": 0})).await;
    let listed = list["analyses"].as_array().unwrap().iter();
    (listed.map(|one| one["title"].as_str().unwrap().to_owned())).collect()
}

#[tokio::test]
async fn analysis_returns_to_the_notes_on_a_game_but_not_in_front_of_a_group() {
    let (mut club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (board, [mut white, mut black]) = club.live_game([&anna, &boris], "russian").await;
    play_and_resign(&mut white, &mut black).await;
    white.act("analyse");
    let notes = white.event("open").await["code"].take();
    let (mut socket, first) = analysis(&club.app(&anna), &notes).await;
    let comment = json!({"comment": "my secret plan"});
    socket.send(
        &json!({"type": "analyse", "version": first["version"], "node": 1, "action": comment}),
    );
    while socket.event("analysis").await["reply"].is_null() {}

    club.bot.stop().await;
    club.bot.resume().await;
    let app = club.app(&anna);
    reviewed(&app, &code(&board)).await;
    let again = app.call("analyse_game", json!({"code": code(&board), "ply": 2}));
    assert_eq!(again.await, notes);
    let (_, shown) = analysis(&app, &notes).await;
    assert_eq!(shown["cursor"], 2);
    assert!(
        shown["tree"]["nodes"][1]
            .to_string()
            .contains("my secret plan")
    );
    assert!(shown["tree"]["chart"].is_array());
    assert_eq!(titles(&app).await, ["Anna – Boris"]);

    let last = club
        .telegram
        .shown(board.chat, "result", Posted::is_over)
        .await;
    club.telegram.press(&anna, &last, "Analys").await;
    assert_eq!(titles(&app).await.len(), 2);
    club.finish().await;
}

#[tokio::test]
async fn analyses_are_pasted_named_and_deleted_by_their_owner_alone() {
    let (club, anna) = (Club::start(&[]).await, User::new(1, "Anna"));
    let (app, stranger) = (club.app(&anna), club.app(&User::new(2, "Boris")));
    assert_eq!(titles(&app).await, [""; 0]);
    let paste = |text: &str| json!({"variant": null, "text": text});
    let game = (app.call("new_analysis", paste("1. 32-28 {central} 19-23"))).await;
    let (_, shown) = analysis(&app, &game).await;
    assert_eq!(shown["tree"]["size"], 10);
    assert_eq!(shown["tree"]["nodes"][1]["comment"], "central");
    let position = app.call("new_analysis", paste("W:Wc3:Bh8")).await;
    let (_, shown) = analysis(&app, &position).await;
    assert_eq!(shown["tree"]["start"], json!({"c3": "w", "h8": "b"}));
    for (text, why) in [
        ("1. c3-d4 f6-e5 2. a3-b4", "You must capture"),
        ("1. c3-d4 1-0\n\n1. a3-b4 0-1", "holds 2 games"),
        ("hello", "no draughts game"),
    ] {
        let refusal = app.refusal("new_analysis", paste(text)).await;
        assert!(refusal.contains(why), "{refusal}");
    }

    let named = |name: &str| json!({"code": game, "name": name});
    app.call("rename_analysis", named(" <b>Plan\nA ")).await;
    assert!(titles(&app).await.contains(&"<b>Plan A".to_owned()));
    let (_, shown) = analysis(&app, &game).await;
    assert_eq!(shown["tree"]["title"], "Analysis · <b>Plan A");
    let in_chat = club.telegram.ask(anna.chat(), &anna, "/analyse list").await;
    assert!(in_chat.text.contains("Plan A"));
    let too_long = app.refusal("rename_analysis", named(&"я".repeat(61))).await;
    assert!(too_long.contains("60"));
    for call in ["rename_analysis", "delete_analysis"] {
        stranger.refusal(call, named("mine")).await;
    }
    app.call("rename_analysis", named("")).await;
    app.call("delete_analysis", json!({"code": position})).await;
    assert_eq!(titles(&app).await, ["32-28 19-23"]);
    club.finish().await;
}

#[tokio::test]
async fn a_guest_talks_and_gets_a_review_and_a_hint_with_no_chat() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let invitation = club.invite(&anna, "/challenge russian black").await;
    let (guest, place) = club.guest(&invitation, "Gus").await;
    let (game, host) = (&place["game"], club.app(&anna));
    (club.telegram.ask(anna.chat(), &anna, "/say welcome")).await;
    let lines = eventually("line", async || {
        let lines = guest.call("take_lines", json!({})).await;
        Some(lines).filter(|lines| lines[0].is_object())
    });
    assert_eq!(
        lines.await,
        json!([{"code": game, "author": "Anna", "text": "welcome"}])
    );

    let (mut white, mut black) = (guest.open(game).await, host.open(game).await);
    play_and_resign(&mut white, &mut black).await;
    let review = reviewed(&guest, game.as_str().unwrap()).await;
    assert_eq!(texts(&review["plies"]), ["c3-b4", "b6-a5"]);

    let notes = guest.call("analyse_game", json!({"code": game, "ply": 0}));
    let (mut socket, shown) = analysis(&guest, &notes.await).await;
    let play = json!({"play": 1});
    socket
        .send(&json!({"type": "analyse", "version": shown["version"], "node": 0, "action": play}));
    let against_bot = loop {
        if let Some(reply) = socket.event("analysis").await.get("reply") {
            break reply["code"].clone();
        }
    };
    let mut page = guest.open(&against_bot).await;
    page.act("hint");
    page.until(|state| state["hint"].is_object()).await;
    club.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_phone_premoves_by_jumps_talks_declines_a_rematch_and_opens_the_review() {
    let (rig, [anna, boris, _]) = (start().await, people());
    let terms = "russian B:Wc1,a1,h2:Bd2,d4,f4,h8";
    let board = (rig.telegram)
        .group_game(Chat::group(1), [&anna, &boris], terms)
        .await;
    let page = open(&rig, &anna, &board).await;
    let credential = json!({"telegram": launch_data(&boris, 0)});
    let (app, code) = (App::new(rig.bot.address().await, credential), code(&board));
    let mut black = app.open(&json!(code)).await;

    // Two captures begin with this jump, so only the second tells which is meant.
    page.tap(&["c1", "e3", "g5"]).await;
    page.wait_for("[data-square=g5].premove", "").await;
    black.play("h8-g7").await;
    assert_eq!(black.moves(2).await, "h8-g7 c1:g5");
    page.wait_for("#near .captured[aria-label$=': 2']", r"\+2")
        .await;
    black.play("g7-h6").await;
    page.wait_for("[data-square=g5].movable", "").await;
    page.tap(&["h2", "f4"]).await;
    page.wait_for("#notice", "steps only one square").await;

    let line = json!({"code": code, "words": {"text": "<b>nice"}});
    app.call("say", line).await;
    page.wait_for("#talk.marked", "").await;
    page.click("#talk", "").await;
    page.wait_for(".talk bdi", "^<b>nice$").await;
    page.click(".phrases button", "Thanks").await;
    eventually("phrase", async || {
        let lines = app.call("take_lines", json!({})).await;
        (lines[0]["text"] == "Thanks!").then_some(())
    })
    .await;

    black.act("resign");
    black.result().await;
    black.act("rematch");
    page.wait_for("#notice", "Anna wins.*wants a rematch").await;
    page.fits_its_screen().await;
    page.click("#no", "Decline").await;
    black
        .until(|state| state["details"]["rematch_refused_to"] == "black")
        .await;
    page.click("#review", "Review").await;
    page.wait_for(".accuracy", r"Anna\d+% accuracy").await;
    page.reload().await;
    page.wait_for(".review [data-piece]", "").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}
