//! The browser chat as a stage. It makes the requests that the page makes.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Mutex, MutexGuard};

use async_trait::async_trait;
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde_json::{Value, json};

use crate::stage::{Button, Room, Shown, Stage, Who};

#[derive(Default)]
pub struct Browser(Mutex<State>);

#[derive(Default)]
struct State {
    /// The client and the page's origin.
    connection: Option<(Client, String)>,
    locales: HashMap<Who, String>,
    notices: HashMap<Who, Vec<String>>,
    files: HashMap<String, Vec<u8>>,
    faults: Vec<String>,
}

fn user(who: Who) -> &'static str {
    match who {
        Who::Anna => "anna",
        Who::Boris => "boris",
    }
}

fn path(room: Room) -> String {
    match room {
        Room::Private(who) => format!("/rooms/{}", user(who)),
        Room::Group => "/rooms/group".to_owned(),
    }
}

fn string(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

impl Browser {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// A request with no `Origin`.
    pub(super) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let (client, origin) = self.state().connection.clone().expect("a connection");
        client.request(method, format!("{origin}{path}"))
    }

    pub(super) fn origin(&self) -> String {
        self.state().connection.clone().expect("a connection").1
    }

    /// A deed with no `Origin` and no body.
    pub(super) fn deed(&self, room: Room, who: Who, deed: &str) -> RequestBuilder {
        let locale = self.state().locales.get(&who).cloned();
        self.request(Method::POST, &format!("{}/{deed}", path(room)))
            .query(&[("user", user(who)), ("name", &self.name(who))])
            .query(&[("locale", locale.as_deref().unwrap_or("en"))])
    }

    async fn send(&self, who: Who, request: RequestBuilder) {
        let request = request.header("origin", self.origin());
        let response = request.send().await.unwrap();
        let (status, body) = (response.status(), response.text().await.unwrap());
        if status != StatusCode::OK {
            return self.state().faults.push(format!("{status}: {body}"));
        }
        let receipt: Value = serde_json::from_str(&body).unwrap();
        let notice = receipt["notice"].as_str().map(str::to_owned);
        self.state().notices.entry(who).or_default().extend(notice);
    }

    /// Types a text, in reply to the message with an id.
    pub(super) async fn reply(&self, room: Room, who: Who, text: &str, to: Option<&str>) {
        let typed = json!({ "text": text, "reply_to": to });
        self.send(who, self.deed(room, who, "text").json(&typed))
            .await;
    }

    /// All of a room's messages, the people's too, as the page gets them.
    pub(super) async fn entries(&self, room: Room) -> Vec<Value> {
        let response = self.request(Method::GET, &path(room)).send().await.unwrap();
        response.error_for_status().unwrap().json().await.unwrap()
    }

    /// None if an edit has replaced the file since its address was listed.
    async fn file(&self, url: &str) -> Option<Vec<u8>> {
        if let Some(bytes) = self.state().files.get(url) {
            return Some(bytes.clone());
        }
        let response = self.request(Method::GET, url).send().await.ok()?;
        let bytes = response.error_for_status().ok()?.bytes().await.ok()?;
        self.state().files.insert(url.to_owned(), bytes.to_vec());
        Some(bytes.to_vec())
    }

    async fn shown(&self, entry: &Value) -> Option<Shown> {
        let button = |button: &Value| Button {
            label: string(&button["label"]),
            data: string(&button["data"]),
        };
        Some(Shown {
            id: string(&entry["id"]),
            text: items(&entry["text"])
                .map(|span| string(&span["text"]))
                .collect(),
            file: match entry["file_url"].as_str() {
                Some(url) => Some(self.file(url).await?),
                None => None,
            },
            buttons: items(&entry["buttons"])
                .map(|row| items(row).map(button).collect())
                .collect(),
        })
    }
}

#[async_trait]
impl Stage for Browser {
    fn flags(&self) -> Vec<String> {
        Vec::new()
    }

    async fn connect(&self, bot: SocketAddr) {
        let client = Client::builder().no_proxy().build().unwrap();
        self.state().connection = Some((client, format!("http://{bot}")));
    }

    fn name(&self, who: Who) -> String {
        match who {
            Who::Anna => "<b>Anna & _co* @everyone".to_owned(),
            Who::Boris => "Boris".to_owned(),
        }
    }

    fn set_locale(&self, who: Who, tag: &str) {
        self.state().locales.insert(who, tag.to_owned());
    }

    async fn say(&self, room: Room, who: Who, text: &str) {
        self.reply(room, who, text, None).await;
    }

    async fn reply_to(&self, room: Room, who: Who, message: &Shown, text: &str) {
        self.reply(room, who, text, Some(&message.id)).await;
    }

    async fn upload(&self, room: Room, who: Who, name: &str, bytes: &[u8]) {
        let fits = bytes.len() <= damka::notation::pdn::MAX_BYTES;
        let request = self
            .deed(room, who, "file")
            .query(&[("file", name), ("size", &bytes.len().to_string())])
            .body(if fits { bytes.to_vec() } else { Vec::new() });
        self.send(who, request).await;
    }

    async fn tap(&self, room: Room, who: Who, message: &Shown, data: &str) {
        let tapped = json!({ "message": message.id, "data": data });
        self.send(who, self.deed(room, who, "tap").json(&tapped))
            .await;
    }

    async fn messages(&self, room: Room) -> Vec<Shown> {
        for _ in 0..100 {
            let mut messages = Vec::new();
            for entry in self.entries(room).await {
                if entry["author"].is_null() {
                    messages.push(self.shown(&entry).await);
                }
            }
            if let Some(messages) = messages.into_iter().collect() {
                return messages;
            }
        }
        panic!("a listed file is never served")
    }

    async fn notices(&self, who: Who) -> Vec<String> {
        self.state().notices.get(&who).cloned().unwrap_or_default()
    }

    fn faults(&self) -> Vec<String> {
        self.state().faults.clone()
    }
}
