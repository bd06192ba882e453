//! The page, in a real browser.

use serde_json::{Value, json};

use super::chromium::{Chromium, DOWN, ENTER};
use crate::bot::Bot;

const KEY: &str = ".keys button:not([aria-busy])";
/// A move's label, or a piece's.
const MOVE: &str = "^[a-h][1-8]([-:][a-h][1-8])*$";

async fn open() -> (Bot, Chromium) {
    let bot = Bot::start(Vec::new()).await;
    let page = Chromium::open(&format!("http://{}", bot.address)).await;
    page.wait_for("#start", "Start").await;
    (bot, page)
}

async fn say(page: &Chromium, text: &str) {
    page.type_in("draft", &format!("{text}{ENTER}")).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_game_is_played_to_its_end_through_a_reload_and_a_restart() {
    let (mut bot, page) = open().await;
    say(&page, "/play russian 2 white").await;
    page.click(KEY, "^c3-d4$").await;
    page.reload().await;
    page.click(KEY, MOVE).await;
    bot.stop().await;
    page.wait_for("#offline", "No connection").await;
    bot.resume().await;
    page.wait_for("main:has(#offline[hidden])", "").await;

    for taps in 0.. {
        assert!(taps < 500, "the game does not end");
        page.wait_for(KEY, &format!("{MOVE}|Rematch")).await;
        if page.find(KEY, "Rematch").await.is_some() {
            break;
        }
        // The last move may end the game before this click. The caption then takes it.
        let target = format!("{KEY}, .bot .body");
        page.click(&target, &format!("{MOVE}|wins|Draw[: ]")).await;
    }
    page.wait_for(".bot .body", "wins|Draw").await;
    assert_eq!(page.find(KEY, MOVE).await, None);
    let boards = "Promise.all([...document.querySelectorAll('.bot img')]
        .map(image => image.decode().then(() => image.naturalWidth > 0)))";
    assert_eq!(page.evaluate(boards).await, json!([true]));
    let widths = "[document.body.scrollWidth, document.getElementById('scroller').scrollWidth]";
    assert_eq!(page.evaluate(widths).await, json!([390, 390]));
    assert_eq!(page.errors().await, Vec::<Value>::new());
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn the_menu_uploads_invitations_and_russian_work_and_text_stays_text() {
    let (bot, page) = open().await;
    say(&page, "<img src=/icon.svg><b>bold</b>").await;
    page.wait_for(".own .body", "^<img src=/icon.svg><b>bold</b>")
        .await;

    let file = bot.database.dir.path().join("game.pdn");
    std::fs::write(&file, "[White \"<i>Ivanov</i>\"] 1. c3-d4 f6-e5 *").unwrap();
    page.type_in("file", file.to_str().unwrap()).await;
    page.wait_for(".bot .body", "<i>Ivanov</i>").await;
    assert_eq!(page.find(".body i, .body img", "").await, None);

    // The second command of the menu is /challenge.
    say(&page, &format!("/{DOWN}")).await;
    page.click(".link", "invitation").await;
    page.wait_for("#users [aria-pressed=true]", "Boris").await;
    page.wait_for(".bot .body", "to move").await;

    page.click("#rooms button", "Group").await;
    page.type_in("language", "Русский").await;
    page.click("#start", "Начать").await;
    page.wait_for(".bot .body", "шашки").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_board_fits_the_screen_with_all_its_buttons() {
    let (_bot, page) = open().await;
    say(&page, "/play international white W:WK46,31,32,33,35:B1").await;
    page.wait_for(KEY, "Resign").await;
    let fits = "(() => {
        const [board, screen] = ['.pictured', '#scroller'].map(part => document.querySelector(part).getBoundingClientRect());
        return board.top >= screen.top && board.bottom <= screen.bottom;
    })()";
    assert_eq!(page.evaluate(fits).await, json!(true));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn the_first_page_leads_to_the_app_as_the_chosen_user() {
    let (_bot, page) = open().await;
    page.click("#users button", "Boris").await;
    page.click("#app", "Open the app").await;
    page.click("body:not(:has(#thread)) button", "^Play").await;
    page.wait_for("body:has([data-square])", "Boris").await;
}

/// Clicks a key at one spot of the screen, at a set time, and says whether the page took the click.
async fn is_pressed_at(page: &Chromium, label: &str, milliseconds: u32) -> bool {
    page.wait_for(KEY, label).await;
    let click = format!(
        "(() => {{
            const key = [...document.querySelectorAll('{KEY}')].find(key => key.innerText.includes('{label}'));
            const click = new MouseEvent('click', {{ detail: 1, clientX: 200, clientY: 400 }});
            key.dispatchEvent(Object.defineProperty(click, 'timeStamp', {{ value: {milliseconds} }}));
            return key.hasAttribute('aria-busy');
        }})()"
    );
    page.evaluate(&click).await == json!(true)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_double_tap_does_not_press_what_comes_under_the_finger() {
    let (_bot, page) = open().await;
    say(&page, "/play russian white").await;
    assert!(is_pressed_at(&page, "Resign", 10_000).await);
    assert!(!is_pressed_at(&page, "Yes", 10_150).await);
    assert!(is_pressed_at(&page, "Yes", 11_000).await);
    page.wait_for(KEY, "Rematch").await;
}
