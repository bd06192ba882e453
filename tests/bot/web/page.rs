//! Games on the page, in a real browser, against the real binary.

use damka::notation::write_move;
use damka::rules::{Line, Side, Variant};
use fastrand::Rng;
use serde_json::Value;

use super::club::{LIVE, code};
use super::phone::{Hand, address, open, start};
use crate::bot::Bot;
use crate::browser::chromium::{Chromium, ENTER};
use crate::telegram::fake::{Chat, Posted};
use crate::telegram::people;

const UP: char = '\u{e013}';

async fn whole_games(variant: Variant) {
    let (rig, [anna, ..]) = (start().await, people());
    let command = format!("/play {variant} 3 white 30+3");
    let page = open(
        &rig,
        &anna,
        &rig.telegram.board(anna.chat(), &anna, &command).await,
    )
    .await;
    page.click("#open-menu", "").await;
    page.click("#settings label", "Animation").await;
    page.click("#close-menu", "").await;
    page.play_out(variant, Hand::Tap).await;
    page.fits_its_screen().await;

    let board = rig.telegram.board(anna.chat(), &anna, &command).await;
    page.go_to(&address(&rig, &anna, &board).await).await;
    page.wait_for("[data-piece]", "").await;
    page.play_out(variant, Hand::Drag).await;
    page.click("#onward", "Rematch").await;
    page.wait_for("#near[data-side=black]", "Anna").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn russian_games_are_played_by_tap_and_by_drag() {
    whole_games(Variant::Russian).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn english_games_are_played_by_tap_and_by_drag() {
    whole_games(Variant::English).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn international_games_are_played_by_tap_and_by_drag() {
    whole_games(Variant::International).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_game_against_the_chat_goes_to_its_end_through_a_kill_and_is_watched() {
    let (mut rig, [mut anna, boris, mut clara]) = (start().await, people());
    (anna.name, clara.locale) = ("<img src=x><b>Anna".into(), "ru".into());
    let board = rig
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "russian 30+3")
        .await;
    let page = open(&rig, &anna, &board).await;
    let watcher = Chromium::open_sized(&address(&rig, &clara, &board).await, [667, 320]).await;
    watcher
        .wait_for("#near", "^<img src=x><b>Anna.*Вы зритель")
        .await;

    let (mut line, mut rng) = (Line::new(Variant::Russian.start()), Rng::with_seed(2));
    while line.verdict().is_none() {
        let position = line.position();
        let mv = rng.choice(position.legal_moves()).unwrap();
        match position.turn() {
            Side::White => page.play(&position, mv, Hand::Tap).await,
            Side::Black => drop(rig.telegram.say(
                board.chat,
                &boris,
                &format!("/move {}", write_move(&position, mv)),
            )),
        }
        line.push(mv).unwrap();
        // Straight after a move, so that it may or may not have been stored.
        if line.len() == 7 {
            assert!(!rig.bot.log().contains("auth_date") && !rig.bot.log().contains(&code(&board)));
            rig.bot.kill();
            page.wait_for("#notice", "No connection").await;
            page.wait_for("#near time.unsure", "").await;
            rig.bot.start();
        }
        watcher.shows(&line.position()).await;
        page.shows(&line.position()).await;
    }
    page.wait_for("#notice", "wins|Draw").await;
    rig.telegram
        .shown(board.chat, "result", Posted::is_over)
        .await;
    watcher.click("#previous", "").await;
    watcher.shows(&line.positions()[line.len() - 1]).await;
    for page in [page, watcher] {
        page.fits_its_screen().await;
        assert_eq!(page.find(".seat img, .seat b", "").await, None);
        assert_eq!(page.errors().await, Vec::<Value>::new());
    }
    rig.finish();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn the_keyboard_premoves_a_due_capture_and_resigning_work() {
    let (rig, [anna, boris, _]) = (start().await, people());
    let board = rig
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "russian")
        .await;
    let page = open(&rig, &anna, &board).await;
    let reply = async |after: &str, text: &str| {
        rig.telegram
            .shown(board.chat, after, |board| board.text.contains(after))
            .await;
        rig.telegram
            .say(board.chat, &boris, &format!("/move {text}"));
    };
    page.evaluate("document.querySelector('[data-square=c3]').focus()")
        .await;
    page.press(&[ENTER, UP]).await;
    page.wait_for(":focus[aria-label='d4, empty, move here']", "")
        .await;
    page.press(&[ENTER]).await;

    page.tap(&["d4", "f6"]).await;
    page.wait_for("[data-square=f6].premove", "").await;
    reply("c3-d4", "f6-e5").await;
    page.wait_for("#spoken", "d4 – f6, takes e5").await;
    page.tap(&["a3", "b4"]).await;
    reply("d4:f6", "g7:e5").await;
    reply("a3-b4", "e5-f4").await;
    page.wait_for("[data-square=e3].movable", "").await;
    page.tap(&["b4"]).await;
    page.wait_for("[data-square=e3].due", "").await;
    page.wait_for("#notice", "Capturing is compulsory").await;

    page.click("#resign", "").await;
    page.click("#no", "Cancel").await;
    page.click("#resign", "").await;
    page.click("#yes", "Resign").await;
    page.wait_for("#notice", "Boris wins").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn the_browser_chat_leads_to_it_with_no_settings_and_the_token_leaves_the_address() {
    let bot = Bot::start(Vec::new()).await;
    let page = Chromium::open(&format!("http://{}", bot.address)).await;
    page.wait_for("#start", "Start").await;
    page.type_in("draft", &format!("/puzzle english{ENTER}"))
        .await;
    page.click(".keys button", LIVE).await;
    page.wait_for("#notice", "to play and win").await;
    assert_eq!(page.evaluate("location.hash").await, "");
    page.reload().await;
    page.click("#onward", "Answer").await;
    page.click("#onward", "Next puzzle").await;
    page.wait_for("#notice", "to play and win").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
}
