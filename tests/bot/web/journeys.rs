//! Whole visits to the app in Chromium, by its buttons alone.

use damka::rules::{Side, Variant};
use serde_json::Value;
use url::form_urlencoded::byte_serialize;

use super::club::launch_data;
use super::phone::{Hand, SMALL_PHONE, start};
use crate::bot::eventually;
use crate::browser::chromium::{Chromium, ENTER};
use crate::faults::process::Rig;
use crate::telegram::fake::User;

async fn home(rig: &Rig, who: &User) -> Chromium {
    let data: String = byte_serialize(launch_data(who, 0).as_bytes()).collect();
    let address = format!(
        "http://{}/board/#tgWebAppData={data}",
        rig.bot.address().await
    );
    Chromium::open_sized(&address, SMALL_PHONE).await
}

async fn restart(rig: &mut Rig) {
    rig.bot.kill();
    rig.bot.start().address().await;
}

impl Chromium {
    /// The address in the page's box for sharing, as the browser can reach it.
    async fn shared_link(&self) -> String {
        self.wait_for(".share input", "").await;
        let link = self.evaluate("document.querySelector('.share input').value");
        link.await.as_str().unwrap().replace("https:", "http:")
    }

    async fn running_game(&self) -> Option<Value> {
        self.find("#resign:enabled", "").await?;
        Some(self.evaluate("location.search").await)
    }

    async fn move_first_piece(&self, side: Side) {
        let position = self.line(Variant::Russian, side).await.position();
        self.play(&position, position.legal_moves()[0], Hand::Tap)
            .await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_newcomer_goes_from_home_through_a_game_a_restart_and_its_review() {
    let mut rig = start().await;
    let page = home(&rig, &User::new(1, "Anna")).await;
    page.click("button", "Other terms$").await;
    page.click(".sheet label", "Russian").await;
    page.click(".sheet button", "Start the game").await;
    page.move_first_piece(Side::White).await;
    page.wait_for("#moves li:has(button + button)", "").await;

    page.evaluate("history.back()").await;
    page.wait_for(".item", "level 1.*Your turn").await;
    rig.bot.kill();
    page.click("button", "Levels").await;
    page.wait_for(".state", "No connection").await;
    rig.bot.start();
    page.wait_for(".item", "Bunny").await;
    page.click("#back", "").await;
    page.click(".item", "level 1.*Your turn").await;
    page.play_out(Variant::Russian, Hand::Tap).await;

    page.click("button", "^Review$").await;
    page.wait_for(".accuracy", "Anna\\d+%").await;
    page.reload().await;
    page.wait_for(".accuracy", "Anna\\d+%").await;
    page.click("#to-home", "").await;
    page.click("button", "^Play").await;
    page.wait_for("#resign", "").await;
    assert_eq!(page.errors().await, Vec::<Value>::new());
    rig.finish();
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn two_people_and_a_guest_play_a_tournament_through_a_restart_with_no_chat() {
    let mut rig = start().await;
    let anna = home(&rig, &User::new(1, "Anna")).await;
    anna.click("button", "Tournaments").await;
    anna.click("button", "New tournament").await;
    anna.click(".sheet label", "Round-robin").await;
    anna.click(".sheet label", "^Russian").await;
    anna.click(".sheet label", "^15\\+10").await;
    anna.click(".sheet button", "Create").await;
    let link = anna.shared_link().await;

    let boris = home(&rig, &User::new(2, "Boris")).await;
    boris.wait_for("button", "^Play").await;
    boris.go_to(&link).await;
    boris.click("form button", "").await;
    // His games must find him on any screen.
    boris.wait_for("#content", "You are in").await;
    boris.click("#to-home", "").await;
    let guest = Chromium::open_sized(&link, SMALL_PHONE).await;
    guest.wait_for("#guest-name", "").await;
    guest.type_in("guest-name", &format!("Gus{ENTER}")).await;
    anna.wait_for("#content", "Players: 3").await;
    anna.click("button", "Start the tournament").await;

    let (pages, mut played) = ([&anna, &boris, &guest], Vec::new());
    for round in 0..3 {
        let at_a_new_board = async || {
            let mut seated = Vec::new();
            for page in pages {
                let game = page.running_game().await;
                seated.extend(
                    game.filter(|game| !played.contains(game))
                        .map(|game| (page, game)),
                );
            }
            (seated.len() == 2).then_some(seated)
        };
        let mut seated = eventually("round", at_a_new_board).await;
        played.push(seated[0].1.clone());
        if seated[0]
            .0
            .find("#near[data-side=white]", "")
            .await
            .is_none()
        {
            seated.reverse();
        }
        let [white, black] = [seated[0].0, seated[1].0];
        white.move_first_piece(Side::White).await;
        black.line(Variant::Russian, Side::Black).await;
        if round == 1 {
            restart(&mut rig).await;
            for page in [white, black] {
                page.wait_for("#notice", "No connection").await;
            }
        }
        black.move_first_piece(Side::Black).await;
        white.line(Variant::Russian, Side::White).await;
        black.click("#resign:enabled", "").await;
        black.click("#yes", "Resign").await;
        white.wait_for("#notice", "wins").await;
    }

    for page in pages {
        page.go_to(&link).await;
        page.wait_for("#content", "Final standings").await;
        for name in ["Anna", "Boris", "Gus"] {
            page.wait_for("tbody tr", name).await;
        }
        assert_eq!(page.errors().await, Vec::<Value>::new());
    }
    let sent = rig.database.count("SELECT COUNT(*) FROM posts").await;
    assert_eq!(sent, 0, "no chat took part");
    rig.finish();
}
