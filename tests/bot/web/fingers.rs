//! Slips of the finger, and the Telegram app around the page, in a real browser.

use damka::notation::read_fen;
use damka::rules::{Side, Variant};
use serde_json::{Value, json};

use super::phone::{SMALL_PHONE, address, open, start};
use crate::bot::eventually;
use crate::browser::chromium::Chromium;
use crate::telegram::fake::Chat;
use crate::telegram::people;

impl Chromium {
    /// Taps a button, and taps the same spot again as soon as the page has reacted by making
    /// `reacted` true. The page does both, so that a slow machine cannot stretch the gap.
    async fn double_tap(&self, id: &str, reacted: &str) {
        let ready = format!("#{id}:enabled:not([data-settling], [data-settling] *)");
        self.wait_for(&ready, "").await;
        self.evaluate(&format!(
            "new Promise(done => {{
                const button = document.getElementById('{id}');
                const {{x, y, width, height}} = button.getBoundingClientRect();
                const observer = new MutationObserver(() => {{
                    if (!({reacted})) return;
                    observer.disconnect();
                    document.elementFromPoint(x + width / 2, y + height / 2).click?.();
                    button.click();
                    done();
                }});
                observer.observe(document.body, {{subtree: true, childList: true, attributes: true}});
                button.click();
            }})"
        ))
        .await;
    }

    async fn paste_fen(&self, fen: &str) {
        self.evaluate(&format!(
            "(field => {{
                field.value = '{fen}';
                field.dispatchEvent(new InputEvent('input', {{inputType: 'insertFromPaste'}}));
            }})(document.getElementById('fen'))"
        ))
        .await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_double_tap_on_next_puzzle_undo_or_delete_counts_once() {
    let (rig, [anna, ..]) = (start().await, people());
    let board = async |command| rig.telegram.board(anna.chat(), &anna, command).await;
    let page = open(&rig, &anna, &board("/puzzle").await).await;
    page.click("#onward", "Answer").await;
    page.wait_for("#onward", "Next puzzle").await;
    page.double_tap("onward", "button.textContent === 'Answer'")
        .await;
    page.reload().await;
    page.wait_for("#notice", "to play and win").await;

    let game = board("/play russian 1 white untimed W:Wa1,c1,e1:Bd8,f8,h8").await;
    page.go_to(&address(&rig, &anna, &game).await).await;
    let count = "document.querySelectorAll('#moves button').length";
    for (from, to, plies) in [("a1", "b2", 2), ("e1", "f2", 4)] {
        page.wait_for(&format!("[data-square={from}].movable"), "")
            .await;
        page.tap(&[from, to]).await;
        eventually("reply", async || {
            (page.evaluate(count).await == plies).then_some(())
        })
        .await;
    }
    page.double_tap("take-back", &format!("{count} === 2"))
        .await;
    page.reload().await;
    page.wait_for("#moves button", "a1-b2").await;

    page.go_to(&address(&rig, &anna, &board("/analyse").await).await)
        .await;
    page.wait_for("[data-square=c3].movable", "").await;
    page.tap(&["c3", "d4"]).await;
    page.click("#annotate", "").await;
    page.double_tap("delete", "button.className === 'danger'")
        .await;
    page.wait_for("#delete:enabled:not([data-settling])", "from here on")
        .await;
    page.wait_for("#tree button", "c3-d4").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_take_back_drops_the_premove() {
    let (rig, [anna, boris, _]) = (start().await, people());
    let board = rig
        .telegram
        .group_game(Chat::group(1), [&anna, &boris], "russian")
        .await;
    let page = open(&rig, &anna, &board).await;
    page.wait_for("[data-square=c3].movable", "").await;
    page.tap(&["c3", "d4", "g3", "h4"]).await;
    page.wait_for("[data-square=h4].premove", "").await;
    page.click("#take-back", "").await;
    page.wait_for("#notice", "take a move back").await;
    rig.telegram.say(board.chat, &boris, "/undo");

    page.shows(&Variant::Russian.start()).await;
    page.wait_for("[data-square=a3].movable", "").await;
    page.reload().await;
    page.wait_for("[data-square=a3].movable", "").await;
    assert!(page.line(Variant::Russian, Side::White).await.is_empty());
    rig.finish();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_pasted_position_is_edited_and_its_king_is_put_down_before_it_goes_round() {
    let (rig, [anna, ..]) = (start().await, people());
    let page = open(
        &rig,
        &anna,
        &rig.telegram.board(anna.chat(), &anna, "/analyse").await,
    )
    .await;
    page.click("#open-tools", "").await;
    page.click("#set-up", "").await;
    page.paste_fen("W:Wz9:B").await;
    page.wait_for("#alert", "z9").await;
    page.paste_fen("B:WKe1:Bd2,d4,f4,f2,h8").await;
    page.tap(&["a1"]).await;
    page.click("#turns label", "White").await;
    let position = read_fen(Variant::Russian, "W:WKe1,a1:Bd2,d4,f4,f2,h8").unwrap();
    page.shows(&position).await;
    page.click("#accept-position", "").await;

    page.wait_for("[data-square=e1].movable", "").await;
    page.tap(&["e1"]).await;
    page.wait_for("[data-square=e1].picked", "").await;
    page.tap(&["e1"]).await;
    assert_eq!(page.find(".picked", "").await, None);
    page.shows(&position).await;
    page.tap(&["e1", "c3", "e5", "g3", "e1"]).await;
    page.shows(&read_fen(Variant::Russian, "B:WKe1,a1:Bh8").unwrap())
        .await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium and chromedriver"]
async fn a_minimised_mini_app_leaves_the_game_and_a_download_goes_through_telegram() {
    let (rig, [anna, ..]) = (start().await, people());
    let board = rig
        .telegram
        .board(anna.chat(), &anna, "/play russian white")
        .await;
    let address = address(&rig, &anna, &board).await + "&tgWebAppVersion=8.0";
    let page = Chromium::open_sized(&address, SMALL_PHONE).await;
    let has_present = async |players| {
        let count = async || rig.database.count("SELECT COUNT(*) FROM presence").await;
        eventually("presence", async || {
            (count().await == players).then_some(())
        })
        .await;
    };
    for (was_present, is_visible) in [(1, false), (0, true)] {
        has_present(was_present).await;
        let data = json!({"is_visible": is_visible});
        page.evaluate(&format!(
            "Telegram.WebView.receiveEvent('visibility_changed', {data})"
        ))
        .await;
    }
    has_present(1).await;
    assert_eq!(page.evaluate("location.hash").await, "");

    page.click("#resign", "").await;
    page.click("#yes", "Resign").await;
    page.click("#analyse", "").await;
    page.evaluate("window.TelegramWebviewProxy = {postEvent: (type, data) => window[type] = JSON.parse(data)}").await;
    page.click("#open-tools", "").await;
    page.click("#export", "").await;
    page.wait_for("#exported", "").await;
    let asked = page.evaluate("web_app_request_file_download").await;
    assert_eq!(asked["file_name"], "analysis.pdn");
    let (_, path) = asked["url"]
        .as_str()
        .unwrap()
        .split_once("/board/")
        .unwrap();
    let file = rig
        .bot
        .get(&format!("/board/{path}"))
        .await
        .text()
        .await
        .unwrap();
    assert!(file.contains("[GameType"), "{file}");
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}
