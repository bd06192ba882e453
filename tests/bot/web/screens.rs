//! The app's screens in Chromium, on the narrowest phone.

use serde_json::{Value, json};
use url::form_urlencoded::byte_serialize;

use super::club::{Club, launch_data};
use crate::browser::chromium::Chromium;
use crate::telegram::fake::User;

/// Elements that stick out of the screen, and controls whose text sticks out of them.
const OVERFLOWING: &str =
    "[...document.querySelectorAll('#screen *, dialog[open] *')].filter(node => {
    const {left, right} = node.getBoundingClientRect();
    const isControl = node.matches('.action, .choices span, #content');
    return node.checkVisibility() && !node.closest('.unseen, .board')
        && (left < -0.5 || right > 320.5 || (isControl && node.scrollWidth > node.clientWidth + 1));
}).map(node => node.outerHTML.slice(0, 120))";

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_screen_fits_320_pixels_in_every_language_and_names_stay_text() {
    let club = Club::start(&[]).await;
    let anna = User::new(1, "Anna");
    let rival = User::new(2, "<img src=x>Щщщщщщщщщщщщщщщщщщщщщщщщщщщщщ");
    club.duel([&anna, &rival], "").await;
    let app = club.app(&anna);
    app.call("change_setting", json!({"language": "ru"})).await;
    let (open, running) = (
        app.open_tournament("arena").await,
        app.open_tournament("swiss").await,
    );
    for code in [&open, &running] {
        club.app(&rival).enter(code, &app).await;
    }
    app.change(&running, "start".into()).await;
    app.page_when(&running, |page| page["phase"] == "running")
        .await;

    let data: String = byte_serialize(launch_data(&anna, 0).as_bytes()).collect();
    let site = format!("http://{}/board/?screen=", club.bot.address);
    let page = Chromium::open_sized(&format!("{site}learn#tgWebAppData={data}"), [320, 553]).await;
    // Her live game opens by itself, once.
    page.wait_for("#far", "<img").await;
    let [open, running] =
        [open, running].map(|code| format!("tournament&code={}", code.as_str().unwrap()));
    let screens = [
        ("learn", ".item", "Бить обязательно"),
        ("rules", ".rule p", "Шашка|шашк"),
        ("home", "button", "Играть"),
        ("classes", "button", ""),
        ("insights", "p", ""),
        ("history", ".item", "<img"),
        ("profile", ".item", "<img"),
        ("leaderboards", ".ranked .item", "<img"),
        ("puzzles", "button", "Решить"),
        ("drills", ".item", "Дальше"),
        ("settings", "button", "Удалить"),
        (&open, ".item", "<img"),
        (&running, ".tour-boards button", "<img"),
        (&format!("{running}&tab=table"), ".tour-table", "<img"),
        (&format!("{running}&tab=rounds"), ".tour-pairing", "<img"),
        ("tournaments", ".item", "Тур 1"),
    ];
    for language in ["uk", "uz", "pt", "es", "it", "nl", "fr", "ru"] {
        app.call("change_setting", json!({"language": language}))
            .await;
        for (screen, selector, text) in screens {
            page.go_to(&format!("{site}{screen}")).await;
            page.wait_for(
                &format!("[lang={language}] {selector}"),
                if language == "ru" { text } else { "" },
            )
            .await;
            assert_eq!(
                page.evaluate(OVERFLOWING).await,
                json!([]),
                "{screen} in {language}"
            );
        }
    }

    page.click("button", "Новый турнир").await;
    page.click("dialog label", "Арена").await;
    page.click("dialog label", "45").await;
    assert_eq!(page.evaluate(OVERFLOWING).await, json!([]));
    page.click("dialog button", "Создать").await;
    page.wait_for(".tour-head", "45 мин").await;
    page.click("#back", "").await;
    page.wait_for(".item", "45 мин").await;

    // The bot plays nobody who has a live game against a person.
    let mut live = app.open(&app.games().await[0]["code"]).await;
    live.act("resign");
    live.result().await;
    page.go_to(&format!("{site}learn")).await;
    page.click(".item", "Первая партия").await;
    page.wait_for("#far", "Цыплёнок").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    club.finish().await;
}
