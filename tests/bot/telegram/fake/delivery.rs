//! Delivery to a webhook: in order within a chat, and again until it is acknowledged.

use std::collections::HashSet;
use std::net::SocketAddr;
use std::time::Duration;

use serde_json::Value;
use tokio::task::JoinSet;

use super::Telegram;
use super::content::string;

const MOST_CONNECTIONS: usize = 100;

fn chat_of(update: &Value) -> Option<i64> {
    let chat = |message: &Value| message["chat"]["id"].as_i64();
    chat(&update["message"]).or(chat(&update["callback_query"]["message"]))
}

impl Telegram {
    /// A client for servers on loopback.
    pub fn client() -> reqwest::Client {
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        reqwest::Client::builder().no_proxy().build().unwrap()
    }

    /// The request by which Telegram would hand a body to a server.
    pub fn knock(&self, client: &reqwest::Client, server: SocketAddr) -> reqwest::RequestBuilder {
        let webhook = self.world().webhook.clone().unwrap_or_default();
        let request = client.post(format!("http://{server}/telegram"));
        request.header(
            "X-Telegram-Bot-Api-Secret-Token",
            string(&webhook["secret_token"]),
        )
    }
}

pub async fn run(telegram: Telegram) {
    let client = Telegram::client();
    let (mut busy, mut deliveries, mut turn) = (HashSet::new(), JoinSet::new(), 0);
    loop {
        let next = telegram.until(|| {
            let world = telegram.world();
            world
                .webhook
                .as_ref()
                .filter(|_| busy.len() < MOST_CONNECTIONS)?;
            let servers = &world.webhook_servers;
            let server = *servers.get(turn % servers.len().max(1))?;
            let mut waiting = world.updates.iter();
            let update = waiting.find(|update| !busy.contains(&chat_of(update)))?;
            Some((server, update.clone()))
        });
        tokio::select! {
            (server, update) = next => {
                turn += 1;
                busy.insert(chat_of(&update));
                let request = telegram.knock(&client, server).json(&update);
                deliveries.spawn(deliver(telegram.clone(), request, update));
            }
            Some(Ok(chat)) = deliveries.join_next() => drop(busy.remove(&chat)),
        }
    }
}

async fn deliver(
    telegram: Telegram,
    request: reqwest::RequestBuilder,
    update: Value,
) -> Option<i64> {
    if request
        .send()
        .await
        .is_ok_and(|response| response.status().is_success())
    {
        let id = &update["update_id"];
        telegram.change(|world| world.updates.retain(|other| other["update_id"] != *id));
    } else {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    chat_of(&update)
}
