//! Tournaments in the app, by its calls and sockets.

use std::time::Duration;

use serde_json::{Value, json};

use super::calls::App;
use super::club::Club;
use super::socket::{Socket, texts};
use crate::bot::eventually;
use crate::telegram::fake::Chat;
use crate::telegram::people;

pub fn plan(format: &str) -> Value {
    json!({"format": format, "variant": "russian", "clock": "5+3", "length": null,
           "is_balloted": false, "is_casual": false})
}

impl App {
    pub async fn open_tournament(&self, format: &str) -> Value {
        self.call("open_tournament", json!({"plan": plan(format)}))
            .await
    }

    pub async fn tournament(&self, code: &Value) -> Value {
        self.call("tournament", json!({"code": code})).await
    }

    pub async fn change(&self, code: &Value, action: Value) {
        self.call("change_tournament", json!({"code": code, "action": action}))
            .await;
    }

    /// Enters by the link that the tournament's `host` is given.
    pub async fn enter(&self, code: &Value, host: &App) {
        let invitation = json!({"code": invitation(&host.tournament(code).await)});
        self.call("accept_invitation", invitation).await;
    }

    async fn may_not(&self, code: &Value, action: Value) -> String {
        self.refusal("change_tournament", json!({"code": code, "action": action}))
            .await
    }

    async fn listed(&self) -> Vec<Value> {
        let list = self.call("tournaments", json!({})).await;
        list["tournaments"].as_array().unwrap().clone()
    }

    pub async fn page_when(&self, code: &Value, fits: impl Fn(&Value) -> bool) -> Value {
        eventually("such a page", async || {
            Some(self.tournament(code).await).filter(&fits)
        })
        .await
    }

    /// The games of a tournament or, with null, the person's own.
    pub async fn download(&self, tournament: Value) -> String {
        let address = self
            .call("export_games", json!({"tournament": tournament}))
            .await;
        let response = self.fetch(address.as_str().unwrap()).await;
        response.error_for_status().unwrap().text().await.unwrap()
    }

    pub async fn fetch(&self, address: &str) -> reqwest::Response {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = client.get(format!("http://{}/board/{address}", self.bot));
        request.send().await.unwrap()
    }
}

fn invitation(page: &Value) -> &str {
    page["invitation"]
        .as_str()
        .unwrap()
        .rsplit_once('=')
        .unwrap()
        .1
}

async fn guest(club: &Club, page: &Value, name: &str) -> App {
    club.guest(invitation(page), name).await.0
}

async fn watch(club: &Club, code: &Value) -> Socket {
    Socket::greet(club.bot.address, &json!({"code": code})).await
}

/// Both sides move, and then the second of `players` resigns.
pub async fn win(game: &Value, players: [&App; 2]) {
    let mut sockets = [players[0].open(game).await, players[1].open(game).await];
    let first = usize::from(sockets[0].welcome["side"] != sockets[0].state["turn"]);
    for (played, mover) in [first, 1 - first].into_iter().enumerate() {
        sockets[mover].moves(played).await;
        let text = texts(&sockets[mover].state["legal"])[0].to_owned();
        sockets[mover].play(&text).await;
    }
    sockets[1].moves(2).await;
    sockets[1].act("resign");
    sockets[0].result().await;
}

fn column(page: &Value, name: &str) -> Vec<Value> {
    let rows = page["rows"].as_array().unwrap().iter();
    rows.map(|row| row[name].clone()).collect()
}

#[tokio::test]
async fn two_people_and_a_guest_play_a_whole_tournament_with_no_chat() {
    let (mut club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (anna, boris) = (club.app(&anna), club.app(&boris));
    let code = anna.open_tournament("round_robin").await;
    let alone = anna.tournament(&code).await;
    assert_eq!(alone["own"]["may_start"], false);
    boris.enter(&code, &anna).await;
    let gleb = guest(&club, &alone, "Gleb").await;
    assert!(
        boris
            .may_not(&code, "start".into())
            .await
            .contains("Only the host")
    );
    anna.change(&code, "start".into()).await;

    let players = [&anna, &boris, &gleb];
    for round in 1..=3 {
        let mut playing = Vec::new();
        for player in players {
            let page = player.page_when(&code, |page| page["pages"] == round).await;
            let game = page["own"]["game"].clone();
            playing.extend(game.is_string().then_some((game, player)));
        }
        let [(game, winner), (_, loser)] = &playing[..] else {
            panic!("round {round} has {} players", playing.len());
        };
        win(game, [winner, loser]).await;
        let pairings = gleb
            .call("pairings", json!({"code": code, "page": round}))
            .await;
        let played = pairings
            .as_array()
            .unwrap()
            .iter()
            .find(|one| one["games"][0] == *game);
        assert!(played.unwrap()["points"].is_array(), "{pairings}");
        if round == 2 {
            club.bot.stop().await;
            club.bot.resume().await;
        }
        club.bot.time.advance(Duration::from_secs(10));
    }

    let end = gleb
        .page_when(&code, |page| page["phase"] == "finished")
        .await;
    assert_eq!(column(&end, "points"), [4, 2, 0]);
    assert_eq!(column(&end, "name")[..2], ["Anna", "Boris"]);
    assert_eq!(end["own"]["status"], "Your place: 3 of 3. Points: 0.");
    assert_eq!(end["invitation"], Value::Null);
    assert_eq!(anna.listed().await[0]["place"], 1);
    assert_eq!(boris.download(code).await.matches("[Round ").count(), 3);
    assert_eq!(
        club.bot.database.count("SELECT COUNT(*) FROM chats").await,
        0
    );
    club.finish().await;
}

#[tokio::test]
async fn a_watcher_gets_every_board_and_then_only_what_changes() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (anna, boris) = (club.app(&anna), club.app(&boris));
    let code = anna.open_tournament("arena").await;
    boris.enter(&code, &anna).await;
    anna.change(&code, "start".into()).await;
    anna.page_when(&code, |page| page["own"]["game"].is_string())
        .await;

    let mut watcher = watch(&club, &code).await;
    let page = watcher.event("tournament").await;
    assert_eq!(
        (&page["own"], column(&page, "code")),
        (&Value::Null, vec![Value::Null; 2])
    );
    let all = watcher.event("boards").await;
    let board = &all["changed"][0];
    assert_eq!(
        (&all["is_whole"], &board["turn"]),
        (&true.into(), &"white".into())
    );

    let [white, black] = match board["names"][0] == "Anna" {
        true => [&anna, &boris],
        false => [&boris, &anna],
    };
    let mut mover = white.open(&board["code"]).await;
    mover.play("c3-d4").await;
    let moved = loop {
        let news = watcher.event("boards").await;
        assert_eq!(news["is_whole"], false);
        if news["changed"][0]["turn"] == "black" {
            break news["changed"][0]["diagram"].clone();
        }
    };
    assert_eq!(
        &moved["cells"].as_str().unwrap()[32..48],
        "-.-w-.-.w-.-w-w-"
    );
    assert_eq!(moved["last"], json!([35, 42]));

    let mut loser = black.open(&board["code"]).await;
    loser.act("resign");
    loser.result().await;
    assert_eq!(column(&watcher.event("tournament").await, "points"), [2, 0]);
    while watcher.event("boards").await["gone"] != json!([board["code"]]) {}
    club.finish().await;
}

#[tokio::test]
async fn a_host_changes_the_plan_removes_and_cancels_and_nobody_else_can() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (anna, boris) = (club.app(&anna), club.app(&boris));
    let at = |zone| json!({"plan": plan("swiss"), "start": {"time": "19:30", "zone": zone}});
    assert!(
        anna.refusal("open_tournament", at("Atlantis"))
            .await
            .contains("time zone")
    );
    let code = anna.call("open_tournament", at("Europe/Berlin")).await;
    boris.enter(&code, &anna).await;

    let mut arena = plan("arena");
    (arena["length"], arena["clock"]) = (45.into(), "3+2".into());
    assert!(
        boris
            .may_not(&code, json!({"replan": arena}))
            .await
            .contains("Only the host")
    );
    anna.change(&code, json!({"replan": arena})).await;
    let page = anna.tournament(&code).await;
    assert_eq!(page["terms"], "Russian draughts · 3+2 · 45 minutes");
    assert!(page["countdown"].is_u64(), "the starting time is kept");
    arena["clock"] = "0+0".into();
    let bad = json!({"code": code, "action": {"replan": arena}});
    assert_eq!(anna.try_call("change_tournament", bad).await.0, 400);

    let [host, entrant] = [0, 1].map(|row| json!({"remove": page["rows"][row]["code"]}));
    for action in [host, "cancel".into()] {
        assert!(boris.may_not(&code, action).await.contains("Only the host"));
    }
    anna.change(&code, entrant).await;
    assert!(
        boris
            .may_not(&code, "join".into())
            .await
            .contains("removed")
    );
    anna.change(&code, "cancel".into()).await;
    assert_eq!(boris.tournament(&code).await["phase"], "cancelled");
    club.finish().await;
}

#[tokio::test]
async fn a_guest_neither_hosts_nor_inherits_a_tournament() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let anna = club.app(&anna);
    let code = anna.open_tournament("swiss").await;
    let page = anna.tournament(&code).await;
    let (gleb, _) = (
        guest(&club, &page, "Gleb").await,
        guest(&club, &page, "Glasha").await,
    );
    assert_eq!(
        gleb.call("tournaments", json!({})).await["form"],
        Value::Null
    );
    gleb.refusal("open_tournament", json!({"plan": plan("swiss")}))
        .await;
    gleb.refusal("leaderboard", json!({})).await;

    anna.call("forget", json!({})).await;
    assert_eq!(gleb.tournament(&code).await["phase"], "cancelled");
    club.finish().await;
}

#[tokio::test]
async fn members_see_a_clubs_tournament_and_an_admin_manages_it_only_while_vouched_for() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    let (telegram, group) = (&club.telegram, Chat::group(1));
    let (admin, member) = (club.app(&anna), club.app(&vera));
    let card = telegram.ask(group, &boris, "/tournament").await;
    telegram.ask(Chat::group(2), &vera, "/rules").await;
    assert_eq!(member.listed().await, Vec::<Value>::new());
    telegram.press(&vera, &card, "Remove").await;
    let code = member.listed().await[0]["code"].clone();
    assert!(
        member
            .may_not(&code, "cancel".into())
            .await
            .contains("admin")
    );

    // Anna is the group's admin, but Telegram has not been asked yet.
    telegram.ask(group, &anna, "/rules").await;
    admin.may_not(&code, "cancel".into()).await;
    telegram.press(&anna, &card, "Remove").await;
    assert_eq!(admin.tournament(&code).await["own"]["may_manage"], true);
    club.bot.time.advance(Duration::from_mins(61));
    telegram.ask(group, &anna, "/rules").await;
    admin.may_not(&code, "cancel".into()).await;

    // Being an admin of another group counts for nothing.
    telegram.ask(Chat::group(2), &anna, "/club").await;
    admin.may_not(&code, "cancel".into()).await;
    telegram.ask(group, &anna, "/club").await;
    admin.change(&code, "cancel".into()).await;

    club.bot.time.advance(Duration::from_hours(31 * 24));
    assert_eq!(club.app(&vera).listed().await, Vec::<Value>::new());
    club.finish().await;
}

#[tokio::test]
async fn an_address_for_watching_neither_enters_anybody_nor_gives_the_invitation() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    let group = Chat::group(1);
    club.telegram.ask(group, &anna, "/tournament").await;
    club.telegram.ask(group, &boris, "/rules").await;
    let (member, outsider) = (club.app(&boris), club.app(&vera));
    let code = member.listed().await[0]["code"].clone();
    for watcher in [&outsider, &club.stranger()] {
        let page = watcher.tournament(&code).await;
        assert_eq!(page["invitation"], Value::Null);
        assert_ne!(page["own"]["may_join"], true);
    }
    outsider.may_not(&code, "join".into()).await;

    assert_eq!(member.tournament(&code).await["own"]["may_join"], true);
    member.change(&code, "join".into()).await;
    outsider.enter(&code, &member).await;
    outsider.change(&code, "leave".into()).await;
    outsider.change(&code, "join".into()).await;
    club.finish().await;
}

#[tokio::test]
async fn an_entrant_with_no_private_chat_is_paired_once_they_open_the_page() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let card = club
        .telegram
        .ask(Chat::group(1), &anna, "/tournament")
        .await;
    club.telegram.press(&boris, &card, "Join").await;
    let (anna, boris) = (club.app(&anna), club.app(&boris));
    let code = anna.listed().await[0]["code"].clone();
    anna.tournament(&code).await;
    anna.may_not(&code, "start".into()).await;
    boris.tournament(&code).await;
    anna.change(&code, "start".into()).await;
    boris
        .page_when(&code, |page| page["own"]["game"].is_string())
        .await;
    club.finish().await;
}

#[tokio::test]
async fn calls_share_the_table_of_an_open_page_until_the_tournament_changes() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    let (anna, stranger) = (club.app(&anna), club.stranger());
    let code = anna.open_tournament("swiss").await;
    let mut watcher = watch(&club, &code).await;
    watcher.event("tournament").await;
    let mut store = club.bot.database.connect().await;
    sqlx::query("UPDATE entrants SET points = 7")
        .execute(&mut store)
        .await
        .unwrap();
    assert_eq!(column(&stranger.tournament(&code).await, "points"), [0]);
    anna.change(&code, json!({"replan": plan("arena")})).await;
    assert_eq!(column(&stranger.tournament(&code).await, "points"), [7]);
    club.finish().await;
}
