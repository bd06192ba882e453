//! A class in the app, with guests for pupils.

use serde_json::{Value, json};

use super::calls::App;
use super::club::Club;
use super::guests::{SHOT, solve};
use crate::telegram::people;

/// A new class's code, and that of its link.
async fn class(coach: &App) -> (Value, String) {
    let code = coach
        .call(
            "create_class",
            json!({"name": "Juniors", "zone": "Europe/Berlin"}),
        )
        .await;
    let page = coach.call("class", json!({"code": code})).await;
    let (_, link) = page["coach"]["link"]
        .as_str()
        .unwrap()
        .rsplit_once('=')
        .unwrap();
    (code, link.to_owned())
}

fn act(code: &Value, action: Value) -> Value {
    json!({"code": code, "action": action})
}

#[tokio::test]
async fn guests_join_are_paired_and_only_their_coach_sees_them() {
    let (club, [anna, boris, _]) = (Club::start(&[]).await, people());
    let (coach, stranger) = (club.app(&anna), club.app(&boris));
    let (code, link) = class(&coach).await;
    let invitation = club
        .stranger()
        .call("invitation", json!({"code": link}))
        .await;
    assert!(invitation["terms"].to_string().contains("The coach sees"));
    let (gus, place) = club.guest(&link, "Gus").await;
    assert_eq!(place, json!({"screen": "class", "code": code}));
    let (hal, _) = club.guest(&link, "Hal").await;
    let (ida, _) = club.guest(&link, "Ida").await;

    let (page, week) = (json!({"code": code}), json!({"code": code, "weeks_ago": 0}));
    let pair = act(&code, json!({"type": "pair"}));
    let idas = ida.call("class", page.clone()).await["pupil"].clone();
    assert_eq!(idas["shares"], false);
    let remove_ida = act(&code, json!({"type": "remove", "pupil": idas["code"]}));
    for outsider in [&gus, &stranger] {
        for (name, arguments) in [
            ("roster", &week),
            ("class_boards", &page),
            ("act_in_class", &pair),
            ("act_in_class", &remove_ida),
        ] {
            assert_eq!(
                outsider.try_call(name, arguments.clone()).await.0,
                422,
                "{name}"
            );
        }
    }
    assert_eq!(stranger.try_call("class", page.clone()).await.0, 422);

    let away = json!({"type": "present", "pupil": idas["code"], "is_present": false});
    ida.call("act_in_class", act(&code, away)).await;
    coach.call("act_in_class", pair.clone()).await;
    assert!(coach.refusal("act_in_class", pair).await.contains("No two"));
    assert_eq!(
        [
            gus.games().await.len(),
            hal.games().await.len(),
            ida.games().await.len()
        ],
        [1, 1, 0]
    );
    let boards = coach.call("class_boards", page.clone()).await;
    let game = &boards["running"][0]["code"];
    let mut watched = coach.open(game).await;
    gus.call("forget", json!({})).await;
    watched.result().await;
    let boards = coach.call("class_boards", page).await;
    assert!(
        boards["finished"][0][1]
            .as_str()
            .unwrap()
            .contains("Guest Hal")
    );

    ida.call("act_in_class", remove_ida).await;
    let roster = coach.call("roster", week).await;
    assert_eq!(roster["pupils"].as_array().unwrap().len(), 1);
    club.finish().await;
}

#[tokio::test]
async fn a_part_of_a_book_is_set_and_its_results_list_everybody() {
    let (club, [anna, ..]) = (Club::start(&[]).await, people());
    club.telegram.ask(anna.chat(), &anna, &SHOT.repeat(3)).await;
    let coach = club.app(&anna);
    let (code, link) = class(&coach).await;
    let (gus, _) = club.guest(&link, "Gus").await;
    club.guest(&link, "Hal").await;

    let form = coach.call("homework_form", json!({"class": code})).await;
    let material = json!({"kind": "book", "book": form["books"][0]["code"], "part": [2, 3]});
    let order =
        json!({"class": code, "name": "Shots", "last_day": "", "zone": "", "material": material});
    let set = json!({"code": coach.call("set_homework", order).await["code"]});
    assert_eq!(
        gus.call("home", json!({})).await["waiting"][0]["title"],
        "Shots"
    );
    let mut board = gus
        .open(&gus.call("solve_homework", set.clone()).await)
        .await;
    board.act_at(&json!(0), json!({"move": "f4-e5"}));
    let is_refuted = |state: &Value| state["remark"].to_string().contains('❌');
    board.until(is_refuted).await;
    solve(&gus, &set, &["f4-g5", "g3:g7"]).await;

    let results = coach
        .call("homework", json!({"code": set["code"], "page": 0}))
        .await;
    assert_eq!(
        results["class"]["pupils"],
        json!([
            {"name": "Guest Gus", "score": "☑️⬜ 1/2", "wrong_moves": ["#2: 1. f4-e5"]},
            {"name": "Guest Hal", "score": "— not begun", "wrong_moves": []},
        ])
    );
    assert_eq!(
        results["class"]["most_missed"][0]["title"],
        "#2: missed by 1 of 1"
    );
    let file = json!({"kind": "homework", "code": set["code"]});
    assert!(
        gus.refusal("file", file.clone())
            .await
            .contains("Only whoever set")
    );
    assert!(
        coach.call("file", file).await["name"]
            .as_str()
            .unwrap()
            .ends_with(".csv")
    );
    club.finish().await;
}
