//! A club's events and a season in the app, by its calls.

use serde_json::{Value, json};

use super::calls::App;
use super::club::Club;
use super::tournaments::{plan, win};
use crate::telegram::fake::Chat;
use crate::telegram::people;

async fn file(app: &App, kind: &str, code: &Value) -> String {
    let file = app.call("file", json!({"kind": kind, "code": code})).await;
    let response = app.fetch(file["address"].as_str().unwrap()).await;
    response.error_for_status().unwrap().text().await.unwrap()
}

#[tokio::test]
async fn an_admin_runs_a_clubs_weekly_tournament_and_its_season_from_the_app() {
    let (club, [anna, boris, vera]) = (Club::start(&[]).await, people());
    let (telegram, group) = (&club.telegram, Chat::group(1));
    telegram.ask(group, &anna, "/club").await;
    telegram.ask(group, &boris, "/rules").await;
    let (admin, member, outsider) = (club.app(&anna), club.app(&boris), club.app(&vera));
    let home = admin.call("tournaments", json!({})).await["clubs"][0]["code"].clone();
    outsider.refusal("club_events", json!({"club": home})).await;

    let date = (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(72)).strftime("%F");
    let start = json!({"date": date.to_string(), "time": "19:30", "is_weekly": true});
    let new = json!({"plan": plan("swiss"), "name": "Cup; A,B", "start": start, "club": home});
    assert!(
        member
            .refusal("open_tournament", new.clone())
            .await
            .contains("admins")
    );
    let code = admin.call("open_tournament", new).await;
    telegram
        .shown(group, "the card", |card| card.text.contains("Cup; A,B"))
        .await;
    assert!(
        file(&member, "calendar", &code)
            .await
            .contains(r"SUMMARY:Cup\; A\,B")
    );

    member.refusal("candidates", json!({"code": code})).await;
    let people = admin.call("candidates", json!({"code": code})).await;
    admin
        .change(&code, json!({"enrol": people[0]["code"]}))
        .await;
    member.tournament(&code).await;
    admin.change(&code, "start".into()).await;
    let page = admin
        .page_when(&code, |page| page["own"]["game"].is_string())
        .await;
    win(&page["own"]["game"], [&admin, &member]).await;
    admin
        .page_when(&code, |page| page["phase"] == "finished")
        .await;

    let correction = json!({"code": code, "action": {"correct": [0, [0, 2]]}});
    member
        .refusal("change_tournament", correction.clone())
        .await;
    let impossible = json!({"code": code, "action": {"correct": [0, [2, 2]]}});
    admin.refusal("change_tournament", impossible).await;
    admin.call("change_tournament", correction).await;
    let page = member.tournament(&code).await;
    assert_eq!(
        (&page["own"]["row"], &page["rows"][0]["place"]),
        (&json!(0), &json!(1))
    );
    assert!(
        page["corrections"][0]
            .as_str()
            .unwrap()
            .contains("from 2–0 to 0–2")
    );
    assert!(
        file(&member, "standings", &code)
            .await
            .contains("\r\n1,Boris,2,")
    );

    let season = json!({"code": page["season"]["code"]});
    member.refusal("end_season", season.clone()).await;
    admin.call("end_season", season.clone()).await;
    let table = member.call("season", season.clone()).await;
    assert_eq!(
        (&table["rows"][0]["is_own"], &table["rows"][0]["has_medal"]),
        (&json!(true), &json!(true))
    );
    assert!(
        file(&member, "season", &season["code"])
            .await
            .contains("\r\n1,Boris,2,1,1,1")
    );
    let events = member.call("club_events", json!({"club": home})).await;
    assert_eq!(
        (&events["past"][0]["code"], &events["form"]),
        (&code, &Value::Null)
    );

    // A ticket is for one kind of file.
    let file = admin
        .call("file", json!({"kind": "standings", "code": code}))
        .await;
    let other = file["address"]
        .as_str()
        .unwrap()
        .replace("standings", "calendar");
    assert_eq!(admin.fetch(&other).await.status(), 404);
    club.finish().await;
}
