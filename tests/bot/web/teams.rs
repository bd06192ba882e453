//! Team matches: between two platforms in the chat, and in the app through kills.

use serde_json::{Value, json};

use super::calls::App;
use super::club::launch_data;
use super::phone;
use super::tournaments::{plan, win};
use crate::bot::{Bot, eventually};
use crate::discord::Discord;
use crate::stage::{Room, Shown, Stage, Who};
use crate::telegram::fake::{Chat, Posted, Telegram, User};
use crate::telegram::people;

const KINGS: &str = "<b>Kings & co";
/// The fake's name for its server.
const SERVER: &str = "**Kings** @here";

impl Telegram {
    /// Types a command in a group that has a title, and gives the first answer that says `text`.
    async fn ask_in(
        &self,
        (chat, title): (Chat, &str),
        who: &User,
        typed: &str,
        text: &str,
    ) -> Posted {
        let titled = json!({"chat": {"id": chat.id, "type": "supergroup", "title": title}});
        let asked = self.say_with(chat, who, typed, titled)["message_id"].as_i64();
        let fits = |shown: &Posted| Some(shown.id) > asked && shown.text.contains(text);
        self.shown(chat, text, fits).await
    }

    async fn says(&self, chat: Chat, text: &str) -> Posted {
        self.shown(chat, text, |shown| shown.text.contains(text))
            .await
    }
}

impl Discord {
    async fn says(&self, room: Room, text: &str) -> Shown {
        let look = async || {
            let mut messages = self.messages(room).await.into_iter();
            messages.rfind(|shown| shown.text.contains(text))
        };
        eventually(text, look).await
    }

    async fn taps(&self, room: Room, who: Who, message: &Shown, label: &str) {
        let data = &message.button(label).unwrap().data;
        self.tap(room, who, message, data).await;
    }

    async fn tells(&self, who: Who, text: &str) {
        let look = async || {
            self.notices(who)
                .await
                .into_iter()
                .find(|told| told.contains(text))
        };
        eventually(text, look).await;
    }
}

#[tokio::test]
async fn a_telegram_group_plays_a_discord_server_and_each_keeps_the_result() {
    let (discord, telegram) = (Discord::start().await, Telegram::start().await);
    let bot = Bot::start([discord.flags(), telegram.flags()].concat()).await;
    discord.connect(bot.address).await;
    let ([anna, boris, clara], group) = (people(), Chat::supergroup(1));
    let (kings, server) = ((group, KINGS), Room::Group);
    for who in [&anna, &boris, &clara] {
        telegram.ask(who.chat(), who, "/games").await;
    }

    telegram
        .ask_in(kings, &boris, "/tournament team", "An admin offers")
        .await;
    telegram
        .ask_in(kings, &anna, "/tournament team 5", "is one round")
        .await;
    let card = telegram
        .ask_in(kings, &anna, "/tournament team 10+5", "To accept")
        .await;
    let code = card.text.lines().last().unwrap();
    for who in [&anna, &boris, &clara] {
        assert!(
            telegram
                .press(who, &card, "Join")
                .await
                .contains("You are in")
        );
    }
    assert!(
        telegram
            .press(&anna, &card, "Start")
            .await
            .contains("No club has accepted")
    );

    discord.say(server, Who::Boris, code).await;
    discord.tells(Who::Boris, "An admin offers").await;
    discord.say(server, Who::Anna, code).await;
    let theirs = discord.says(server, KINGS).await;
    telegram
        .ask_in(
            (Chat::supergroup(2), "Third"),
            &anna,
            code,
            "Two clubs are in",
        )
        .await;
    assert!(
        telegram
            .press(&anna, &card, "Start")
            .await
            .contains("Each team needs")
    );
    for who in [Who::Anna, Who::Boris] {
        discord.taps(server, who, &theirs, "Join").await;
        discord.tells(who, "You are in").await;
    }

    assert!(
        telegram
            .press(&boris, &card, "Board order")
            .await
            .contains("Only the team's captain")
    );
    telegram.press(&anna, &card, "Board order").await;
    let order = telegram.says(group, "player for board 1").await;
    telegram.press(&anna, &order, "Clara").await;
    telegram.says(group, "1. Clara 📌\n2. Anna\n3. Boris").await;
    let store = &mut bot.database.connect().await;
    let hold = "UPDATE chats SET ready_at = $1 WHERE kind = 'private'";
    sqlx::query(hold)
        .bind(i64::MAX)
        .execute(&mut *store)
        .await
        .unwrap();
    discord.taps(server, Who::Anna, &theirs, "Start").await;
    telegram.says(group, "0–0").await;
    // The first boards give way to games under way, until they have been sent.
    let yielding =
        "SELECT COUNT(*) FROM posts JOIN games ON games.id = subject WHERE posts.priority > 0";
    let are_queued = async || (bot.database.count(yielding).await == 4).then_some(());
    eventually("four first boards", are_queued).await;
    // Later ones give way only to timed games outside events.
    let in_events = "SELECT COUNT(*) FROM games WHERE priority = 0";
    assert_eq!(bot.database.count(in_events).await, 2);
    sqlx::query(hold).bind(0_i64).execute(store).await.unwrap();
    telegram.says(boris.chat(), "you were a reserve").await;
    let [first, second] = [Who::Anna, Who::Boris].map(|who| discord.name(who));
    let boards = format!("1. ⚪ Clara … {}", &first[..2]);
    telegram.says(group, &boards).await;
    telegram.press(&anna, &card, "Cancel").await;
    let question = telegram.says(group, "Cancel the tournament").await;
    assert!(
        telegram
            .press(&anna, &question, "Yes")
            .await
            .contains("too late")
    );

    let has_moves = |board: &Posted| board.labels().any(|label| label == "c3-d4");
    let board = telegram.shown(clara.chat(), "board", has_moves).await;
    telegram.press(&clara, &board, "c3-d4").await;
    let own = Room::Private(Who::Anna);
    discord
        .taps(own, Who::Anna, &discord.says(own, "c3-d4").await, "h6-g5")
        .await;
    telegram.says(clara.chat(), "h6-g5").await;
    discord.say(own, Who::Anna, "/resign").await;
    let live = format!("{KINGS} 2–0 {SERVER}");
    telegram.says(group, &live).await;
    bot.database.all_sent().await;
    assert_eq!(bot.database.count(yielding).await, 0);
    let members = "SELECT COUNT(*) FROM members JOIN chats ON id = chat WHERE kind = 'group'";
    assert_eq!(bot.database.count(members).await, 4, "each is of one club");
    discord.says(server, &live).await;
    discord
        .say(Room::Private(Who::Boris), Who::Boris, "/resign")
        .await;

    let verdict = format!("🥇 {KINGS} won");
    let last = telegram.says(group, &verdict).await;
    assert!(
        last.text.contains(&format!("2. ⚫ Anna 2–0* {second}")),
        "{}",
        last.text
    );
    telegram.press(&boris, &last, "Team matches").await;
    telegram
        .says(
            group,
            &format!("won: 1, drawn: 0, lost: 0\n🥇 4–0 · {SERVER}"),
        )
        .await;
    let last = discord.says(server, &verdict).await;
    discord
        .taps(server, Who::Boris, &last, "Team matches")
        .await;
    discord
        .says(
            server,
            &format!("won: 0, drawn: 0, lost: 1\n🥈 0–4 · {KINGS}"),
        )
        .await;

    // The losers' captain cannot take the points back.
    discord.taps(server, Who::Anna, &last, "Manage").await;
    let menu = eventually("menu", async || {
        let mut messages = discord.messages(server).await.into_iter();
        messages.rfind(|shown| shown.button("Correct a result…").is_some())
    });
    let menu = menu.await;
    discord
        .taps(server, Who::Anna, &menu, "Correct a result…")
        .await;
    let players = discord.says(server, "Whose result").await;
    discord.taps(server, Who::Anna, &players, "Clara").await;
    let results = discord.says(server, "Which result").await;
    discord
        .tap(server, Who::Anna, &results, &results.buttons[0][0].data)
        .await;
    let result = discord.says(server, "1. Clara 2–0").await;
    discord.taps(server, Who::Anna, &result, "0–2").await;
    discord
        .tells(Who::Anna, "only in the other team's favour")
        .await;
    assert_eq!([discord.faults(), telegram.faults()].concat(), [""; 0]);
}

fn names(team: &Value) -> Vec<&str> {
    let lineup = team["lineup"].as_array().unwrap().iter();
    lineup.map(|one| one["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_match_is_arranged_and_played_in_the_app_and_kills_lose_no_result() {
    let mut rig = phone::start().await;
    let ([anna, boris, clara], denis) = (people(), User::new(4, "Denis"));
    let (kings, rooks) = ((Chat::supergroup(1), KINGS), (Chat::supergroup(2), "Rooks"));
    for (club, members) in [(kings, [&boris, &clara]), (rooks, [&clara, &denis])] {
        rig.telegram.ask_in(club, &anna, "/club", "Language").await;
        for member in members {
            rig.telegram.ask_in(club, member, "/help", "/forget").await;
        }
    }
    let address = rig.bot.address().await;
    let [anna, boris, clara, denis, stranger] = [anna, boris, clara, denis, User::new(5, "Eva")]
        .map(|who| App::new(address, json!({"telegram": launch_data(&who, 0)})));
    let clubs = anna.call("tournaments", json!({})).await["clubs"].take();
    let club = |name: &str| {
        let mut clubs = clubs.as_array().unwrap().iter();
        clubs.find(|club| club["name"] == name).unwrap()["code"].clone()
    };

    let offer = |club| json!({"plan": plan("team"), "name": "Derby", "club": club});
    assert!(
        anna.refusal("open_tournament", offer(Value::Null))
            .await
            .contains("between two clubs")
    );
    let code = anna.call("open_tournament", offer(club(KINGS))).await;
    assert_eq!(
        stranger.tournament(&code).await["team_match"]["challenge"],
        Value::Null
    );
    let challenge = boris.tournament(&code).await["team_match"]["challenge"].take();
    let accept = |name| json!({"club": club(name), "challenge": challenge});
    assert!(
        anna.refusal("accept_match", accept(KINGS))
            .await
            .contains("cannot play itself")
    );
    denis.refusal("accept_match", accept("Rooks")).await;
    assert_eq!(anna.call("accept_match", accept("Rooks")).await, code);
    rig.telegram.says(rooks.0, "Derby").await;

    let change = |team, action| json!({"code": code, "team": team, "action": action});
    let join = |team| change(team, json!("join"));
    for (who, team) in [
        (&anna, "home"),
        (&boris, "home"),
        (&clara, "away"),
        (&denis, "away"),
    ] {
        who.call("change_team", join(team)).await;
    }
    assert!(
        clara
            .refusal("change_team", join("home"))
            .await
            .contains("nobody plays for both")
    );
    assert!(
        boris
            .refusal("change_team", join("away"))
            .await
            .contains("between clubs")
    );
    stranger.refusal("change_team", join("home")).await;
    let page = anna.tournament(&code).await;
    let place = change(
        "home",
        json!({"place": page["team_match"]["teams"][0]["lineup"][1]["code"]}),
    );
    boris.refusal("change_team", place.clone()).await;
    anna.call("change_team", place).await;
    assert_eq!(
        names(&anna.tournament(&code).await["team_match"]["teams"][0]),
        ["Boris", "Anna"]
    );

    anna.change(&code, json!("start")).await;
    for (board, players) in [[&boris, &clara], [&denis, &anna]].into_iter().enumerate() {
        rig.bot.kill();
        rig.bot.start().health_becomes(200).await;
        let has_begun = |page: &Value| {
            page["phase"] == "running" && page["team_match"]["boards"][board]["game"].is_string()
        };
        let page = anna.page_when(&code, has_begun).await;
        let board = &page["team_match"]["boards"][board];
        win(&board["game"], players).await;
    }
    rig.bot.kill();
    rig.bot.start().health_becomes(200).await;
    let page = anna
        .page_when(&code, |page| page["phase"] == "finished")
        .await;
    let boards = page["team_match"]["boards"].as_array().unwrap().iter();
    let boards: Vec<_> = boards
        .map(|one| json!([one["names"], one["home_side"], one["points"]]))
        .collect();
    let played = json!([
        [["Boris", "Clara"], "white", [2, 0]],
        [["Anna", "Denis"], "black", [0, 2]]
    ]);
    assert_eq!(json!(boards), played);
    assert_eq!(rig.database.count("SELECT COUNT(*) FROM games").await, 2);

    let matches = async || {
        denis
            .call("club_matches", json!({"club": club("Rooks")}))
            .await
    };
    assert_eq!(
        matches().await["record"],
        "Matches won: 0, drawn: 1, lost: 0"
    );
    anna.change(&code, json!({"correct": [0, [1, 1]]})).await;
    let corrected = matches().await;
    assert_eq!(corrected["record"], "Matches won: 1, drawn: 0, lost: 0");
    assert_eq!(
        corrected["results"],
        json!([{"code": code, "opponents": KINGS, "points": [3, 1]}])
    );
    let events = denis
        .call("club_events", json!({"club": club("Rooks")}))
        .await;
    assert_eq!(events["past"][0]["title"], "Derby");
    stranger
        .refusal("club_matches", json!({"club": club("Rooks")}))
        .await;
    rig.finish();
}
