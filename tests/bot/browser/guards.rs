//! What the browser chat refuses.

use damka::notation::pdn::MAX_BYTES;
use reqwest::{Method, StatusCode};
use serde_json::json;

use super::{ANNAS, start, told};
use crate::stage::{Room, Stage, Who};

#[tokio::test]
async fn only_the_page_itself_may_act() {
    let (bot, browser) = start().await;
    let say = async |origin: Option<&str>| {
        let mut request = browser.deed(Room::Group, Who::Anna, "text");
        if let Some(origin) = origin {
            request = request.header("origin", origin);
        }
        let response = request.json(&json!({ "text": "hello" })).send().await;
        response.unwrap().status()
    };
    let other_port = format!("http://127.0.0.1:{}", bot.address.port() - 1);
    for origin in [
        None,
        Some("null"),
        Some("http://other.example"),
        Some(&other_port),
    ] {
        assert_eq!(say(origin).await, StatusCode::FORBIDDEN, "{origin:?}");
    }
    assert!(browser.entries(Room::Group).await.is_empty());
    assert_eq!(say(Some(&browser.origin())).await, StatusCode::OK);
    assert_eq!(browser.entries(Room::Group).await.len(), 1);
}

#[tokio::test]
async fn a_name_that_another_site_points_here_reads_nothing() {
    let (_bot, browser) = start().await;
    for (host, status) in [
        ("localhost:8080", StatusCode::OK),
        ("[::1]:8080", StatusCode::OK),
        ("other.example", StatusCode::FORBIDDEN),
        ("localhost.other.example:8080", StatusCode::FORBIDDEN),
        ("127.0.0.1.other.example", StatusCode::FORBIDDEN),
    ] {
        for path in ["/", "/rooms/anna", "/changes"] {
            let request = browser.request(Method::GET, path).header("host", host);
            assert_eq!(request.send().await.unwrap().status(), status, "{host}");
        }
    }
}

#[tokio::test]
async fn the_page_may_load_nothing_from_elsewhere_and_may_not_be_framed() {
    let (_bot, browser) = start().await;
    let page = browser.request(Method::GET, "/").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    for rule in ["default-src 'none'", "frame-ancestors 'none'"] {
        assert!(policy.contains(rule), "{policy}");
    }
}

#[tokio::test]
async fn a_user_cannot_speak_in_the_others_private_chat() {
    let (_bot, browser) = start().await;
    browser.say(ANNAS, Who::Boris, "/start").await;
    assert!(browser.faults()[0].starts_with("403"));
    assert!(browser.entries(ANNAS).await.is_empty());
}

#[tokio::test]
async fn an_uploaded_page_comes_back_only_as_a_download() {
    let (_bot, browser) = start().await;
    let page = b"<h1>Hello</h1>";
    browser.upload(ANNAS, Who::Anna, "page.html", page).await;
    let entries = browser.entries(ANNAS).await;
    let request = browser.request(Method::GET, entries[0]["file_url"].as_str().unwrap());
    let file = request.send().await.unwrap();
    assert_eq!(file.headers()["content-type"], "application/octet-stream");
    assert_eq!(file.headers()["content-disposition"], "attachment");
    assert_eq!(file.bytes().await.unwrap(), page.as_slice());
}

#[tokio::test]
async fn a_file_or_a_text_past_its_limit_is_refused_and_not_kept() {
    let (_bot, browser) = start().await;
    browser.say(ANNAS, Who::Anna, &"я".repeat(16_001)).await;
    assert!(browser.faults()[0].contains("Send it as a file"));
    assert!(browser.entries(ANNAS).await.is_empty());

    let huge = vec![b' '; MAX_BYTES + 1];
    browser.upload(ANNAS, Who::Anna, "huge.pdn", &huge).await;
    told(&browser, ANNAS, "5 MB").await;
    assert!(browser.entries(ANNAS).await[0]["file_url"].is_null());

    let understated = browser
        .deed(ANNAS, Who::Anna, "file")
        .query(&[("file", "small.pdn"), ("size", "1")])
        .header("origin", browser.origin());
    let response = understated.body(huge).send().await.unwrap();
    assert_eq!(response.status(), StatusCode::PAYLOAD_TOO_LARGE);
}
