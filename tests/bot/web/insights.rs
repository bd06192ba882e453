//! Insights, by the app's call.

use serde_json::json;

use super::club::Club;
use crate::telegram::people;

#[tokio::test]
async fn insights_are_a_persons_own_and_wait_for_enough_games() {
    let flags = ["--background-review-percent=0"];
    let (club, [anna, boris, stranger]) = (Club::start(&flags).await, people());
    let insights = async |who| club.app(who).call("insights", json!({})).await;
    for _ in 0..5 {
        assert_eq!(insights(&anna).await["sections"], json!([]));
        club.duel([&anna, &boris], "russian white").await;
    }
    let page = insights(&anna).await;
    assert_eq!(
        page["sections"][0]["rows"],
        json!([["White", "100%", "+5 =0 −0"]])
    );
    assert_eq!(
        (&page["is_waiting"], &page["advice"]),
        (&json!(false), &json!(null))
    );
    assert_eq!(insights(&boris).await["sections"][0]["rows"][0][1], "0%");
    assert_eq!(insights(&stranger).await["sections"], json!([]));
    club.finish().await;
}
