//! Moving a guest's games to a messenger account.

use std::time::Duration;

use serde_json::{Value, json};

use super::calls::App;
use super::club::{Club, leads_to_the_board};
use super::guests::{SHOT, solve};
use crate::telegram::fake::{Chat, Posted, User};
use crate::telegram::people;

async fn stage(guest: &App) -> Value {
    guest.call("guest", json!({})).await["transfer"].take()
}

/// Gives the command that the guest is to send the bot.
async fn begin(guest: &App) -> String {
    guest.call("transfer", json!({"step": "begin"})).await;
    let offered = stage(guest).await;
    offered["code"]["command"].as_str().unwrap().to_owned()
}

/// Has an account confirm, and gives the guest's last step.
pub(super) async fn request(club: &Club, guest: &App, account: &User) -> Value {
    let command = begin(guest).await;
    let question = club.telegram.ask_for_button(account, &command, "Yes").await;
    club.telegram.press(account, &question, "Yes").await;
    json!({"step": "finish", "account": stage(guest).await["account"]})
}

/// A guest, new or known, takes up a challenge as White, and one move is made by each side.
async fn play(club: &Club, host: &User, known: Option<&App>) -> (App, Value) {
    let code = club.invite(host, "/challenge russian black").await;
    let (guest, mut place) = match known {
        Some(guest) => (
            guest.clone(),
            guest.call("accept_invitation", json!({"code": code})).await,
        ),
        None => club.guest(&code, "Gus").await,
    };
    guest.open(&place["game"]).await.play("c3-d4").await;
    club.app(host)
        .open(&place["game"])
        .await
        .play("b6-a5")
        .await;
    (guest, place["game"].take())
}

async fn resign(who: &App, game: &Value) {
    let mut board = who.open(game).await;
    board.act("resign");
    board.result().await;
}

#[tokio::test]
async fn finished_and_running_games_move_but_not_one_against_the_account_itself() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (guest, won) = play(&club, &anna, None).await;
    resign(&club.app(&anna), &won).await;
    let (_, running) = play(&club, &anna, Some(&guest)).await;
    let (_, against_himself) = play(&club, &boris, Some(&guest)).await;
    let mut opponent = club.app(&anna).open(&running).await;

    let finish = request(&club, &guest, &boris).await;
    assert!(
        guest
            .refusal("transfer", finish.clone())
            .await
            .contains("that very account")
    );
    resign(&guest, &against_himself).await;
    let mut page = guest.listen().await;
    guest.call("transfer", finish).await;
    assert_eq!(page.close_code().await, 4401);
    assert_eq!(guest.try_call("guest", json!({})).await.0, 401);
    assert_eq!(
        club.count("SELECT COUNT(*) FROM players WHERE name = 'Gus'")
            .await,
        0
    );

    club.sees(&boris, "are now yours").await;
    let is_new = |board: &Posted| board.text.contains("Anna") && leads_to_the_board(board);
    let board = club
        .telegram
        .shown(boris.chat(), "running game", is_new)
        .await;
    club.telegram.press(&boris, &board, "d4-c5").await;
    opponent.moves(3).await;
    assert!(opponent.state["setup"].to_string().contains("Boris"));
    assert_eq!(club.app(&boris).open(&won).await.welcome["side"], "white");
    assert_eq!(
        club.app(&boris).open(&against_himself).await.welcome["side"],
        "black"
    );
    let tallies = "SELECT COUNT(*) FROM variant_tallies WHERE unrated_won = 2 AND unrated_lost = 0";
    assert_eq!(
        club.count(tallies).await,
        1,
        "Boris has beaten Anna and the guest"
    );
    let stats = club.telegram.ask_for_words(&anna, "/stats", "Stats").await;
    assert!(
        stats.text.contains("Boris") && !stats.text.contains("Guest"),
        "{}",
        stats.text
    );
    club.finish().await;
}

#[tokio::test]
async fn a_code_serves_once_lapses_and_moves_nothing_until_both_sides_agree() {
    let (club, [anna, boris, clara]) = (Club::start(&[]).await, people());
    let (guest, game) = play(&club, &anna, None).await;
    let command = begin(&guest).await;
    let in_public = club.telegram.ask(Chat::group(1), &boris, &command).await;
    assert!(in_public.text.contains("private chat"));

    // Clara has seen the code, and is the quicker.
    let [hers, his] = [
        club.telegram.ask(clara.chat(), &clara, &command).await,
        club.telegram.ask(boris.chat(), &boris, &command).await,
    ];
    assert!(hers.text.contains("Are you Guest Gus, who has one game"));
    assert_eq!(
        stage(&guest).await["stage"],
        "offered",
        "sending it is not yet a yes"
    );
    let mut page = guest.listen().await;
    club.telegram.press(&clara, &hers, "Yes").await;
    page.event("news").await;
    assert!(
        club.telegram
            .press(&boris, &his, "Yes")
            .await
            .contains("has been used")
    );
    let asked = stage(&guest).await;
    assert!(
        asked["text"]
            .as_str()
            .unwrap()
            .contains("Clara” on Telegram")
    );
    assert_eq!(club.app(&clara).games().await.len(), 0);

    // An answer to her request cannot complete another's, or one that has lapsed.
    let for_clara = json!({"step": "finish", "account": asked["account"]});
    guest.call("transfer", json!({"step": "cancel"})).await;
    guest.refusal("transfer", for_clara.clone()).await;
    let for_boris = request(&club, &guest, &boris).await;
    guest.refusal("transfer", for_clara).await;
    club.bot.time.advance(Duration::from_mins(11));
    guest.refusal("transfer", for_boris).await;
    assert_eq!(guest.games().await[0]["code"], game);
    club.app(&anna)
        .refusal("transfer", json!({"step": "begin"}))
        .await;
    club.finish().await;
}

#[tokio::test]
async fn beaten_levels_move_and_so_does_the_homework_that_got_further() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let command = format!("/homework {SHOT}{SHOT}");
    let codes = [
        club.invite(&anna, &command).await,
        club.invite(&anna, &command).await,
    ];
    let ((guest, _), account) = (club.guest(&codes[0], "Gus").await, club.app(&boris));
    for (code, further) in codes.iter().zip([&guest, &account]) {
        guest.call("accept_invitation", json!({"code": code})).await;
        let set = account
            .call("accept_invitation", json!({"code": code}))
            .await;
        solve(further, &set, &["f4-g5", "g3:g7"]).await;
    }
    let won = "INSERT INTO opponent_tallies
        (player, opponent, won, drawn, lost, unrated_won, unrated_drawn, unrated_lost, last_game)
        SELECT player, -3, 0, 0, 0, 1, 0, 0, 0 FROM guests RETURNING unrated_won";
    club.count(won).await;
    let level = async |app: &App| app.call("usual", json!({})).await["level"].take();
    assert_eq!([level(&guest).await, level(&account).await], [4, 1]);

    guest
        .call("transfer", request(&club, &guest, &boris).await)
        .await;
    assert_eq!(level(&account).await, 4);
    let sets = account.call("homework_sets", json!({})).await;
    assert_eq!([&sets[0]["solved"], &sets[1]["solved"]], [1, 1]);
    club.finish().await;
}
