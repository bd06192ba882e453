//! The app's calls, and the limits on them.

use std::net::SocketAddr;

use reqwest::{Client, StatusCode};
use serde_json::{Value, json};

use super::club::{Club, launch_data};
use super::socket::Socket;
use crate::telegram::fake::User;

/// A person with the app open.
#[derive(Clone)]
pub struct App {
    pub bot: SocketAddr,
    pub credential: Value,
    client: Client,
}

impl App {
    pub fn new(bot: SocketAddr, credential: Value) -> Self {
        let client = Client::builder().no_proxy().build().unwrap();
        Self {
            bot,
            credential,
            client,
        }
    }

    /// The status, and the body if it is JSON.
    pub async fn try_call(&self, name: &str, arguments: Value) -> (StatusCode, Value) {
        let body = json!({"hello": {"credential": self.credential}, "arguments": arguments});
        let request = (self.client).post(format!("http://{}/board/api/{name}", self.bot));
        let response = request.json(&body).send().await.unwrap();
        (response.status(), response.json().await.unwrap_or_default())
    }

    pub async fn call(&self, name: &str, arguments: Value) -> Value {
        let (status, reply) = self.try_call(name, arguments).await;
        assert_eq!(status, 200, "{name}: {reply}");
        reply
    }

    /// The sentence with which a call is refused.
    pub async fn refusal(&self, name: &str, arguments: Value) -> String {
        let (status, reply) = self.try_call(name, arguments).await;
        assert_eq!(status, 422, "{name}: {reply}");
        reply["text"].as_str().unwrap().to_owned()
    }

    /// The socket of a game, a puzzle or a drill.
    pub async fn open(&self, code: &Value) -> Socket {
        Socket::open(
            self.bot,
            &json!({"credential": self.credential, "code": code}),
        )
        .await
    }

    /// The socket of a screen, which gets only news.
    pub async fn listen(&self) -> Socket {
        let mut socket = Socket::greet(self.bot, &json!({"credential": self.credential})).await;
        socket.welcome = socket.event("welcome").await;
        socket
    }

    pub async fn games(&self) -> Vec<Value> {
        let agenda = self.call("agenda", json!({})).await;
        agenda["games"].as_array().unwrap().clone()
    }
}

impl Club {
    pub fn app(&self, who: &User) -> App {
        App::new(self.bot.address, json!({"telegram": launch_data(who, 0)}))
    }
}

#[tokio::test]
async fn a_wrong_sign_in_bad_arguments_and_a_long_body_are_each_refused() {
    let (club, anna) = (Club::start(&[]).await, User::new(1, "Anna"));
    let forged = App::new(club.bot.address, json!({"telegram": "hash=00"}));
    assert_eq!(forged.try_call("agenda", json!({})).await.0, 401);
    let app = club.app(&anna);
    assert_eq!(app.try_call("agenda", json!(7)).await.0, 400);
    let long = json!({"text": "x".repeat(70_000)});
    assert_eq!(app.try_call("agenda", long).await.0, 413);
    assert_eq!(app.games().await, Vec::<Value>::new());
    let players = club.bot.database.count("SELECT COUNT(*) FROM players");
    assert_eq!(players.await, 0, "looking stores nobody");
    club.finish().await;
}

#[tokio::test]
async fn every_socket_of_a_person_hears_of_their_new_game() {
    let (club, anna) = (Club::start(&[]).await, User::new(1, "Anna"));
    let app = club.app(&anna);
    let mut home = app.listen().await;
    let has_chat = async || app.call("agenda", json!({})).await["has_chat"].take();
    assert_eq!(has_chat().await, false);
    let first = club.telegram.board(anna.chat(), &anna, "/play").await;
    home.event("news").await;
    assert_eq!(
        (app.games().await.len(), has_chat().await),
        (1, json!(true))
    );

    let mut board = club.open(&anna, &first).await;
    (club.telegram)
        .board(anna.chat(), &anna, "/play international")
        .await;
    board.event("news").await;
    let games = app.games().await;
    let terms = games[0]["terms"].as_str().unwrap();
    assert!(games.len() == 2 && terms.starts_with("International"));
    club.finish().await;
}
