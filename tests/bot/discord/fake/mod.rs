//! Discord on loopback: a REST server, a gateway, and two people's apps. It refuses what Discord
//! would refuse, and can be told to fail.

mod app;
mod form;
mod gateway;
mod rest;

use std::collections::{HashMap, HashSet, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use aws_lc_rs::signature::{Ed25519KeyPair, KeyPair};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use self::gateway::Gateway;
use crate::stage::{Room, Shown, Who};

pub const TOKEN: &str = "fake-discord-token";
pub const APPLICATION: u64 = 900;
const GUILD: u64 = 901;
pub const GROUP: u64 = 910;
pub const THREAD: u64 = 911;
/// A second channel of the server.
pub const LOUNGE: u64 = 912;
/// The type of the command that launches an Activity.
pub const ENTRY_POINT: u64 = 4;

pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const CREATE_THREADS: u64 = 1 << 35;
const MANAGE_SERVER: u64 = 1 << 5;
pub const SEND_IN_THREADS: u64 = 1 << 38;

pub struct Discord {
    world: Arc<Mutex<World>>,
    /// Signs interactions, if they go by HTTP.
    key: Option<Ed25519KeyPair>,
    http: reqwest::Client,
    _servers: JoinSet<()>,
}

#[derive(Default)]
pub struct World {
    pub api_url: String,
    pub gateway: Gateway,
    pub application: Value,
    pub commands: Vec<Value>,
    pub messages: Vec<Message>,
    /// By token.
    pub interactions: HashMap<String, Interaction>,
    pub calls: Vec<Call>,
    pub faults: Vec<String>,
    /// The bot's permissions on the server.
    pub permissions: u64,
    /// Whether a channel takes only [`rest::CHANNEL_LIMIT`] calls of a kind in each window.
    pub limits_channels: bool,
    /// Whether the thread is a private one that the bot has not joined.
    pub is_thread_private: bool,
    /// The channels that `@everyone` may not view. Their threads are hidden with them.
    pub private_channels: HashSet<u64>,
    /// The names of the threads that the bot has opened in the group, by id.
    pub threads: HashMap<u64, String>,
    /// Those whose privacy settings refuse a direct message that they have not asked for.
    pub refusing_direct_messages: Vec<Who>,
    /// Whether the proxy in front of the bot's endpoint is down.
    pub is_proxy_down: bool,
    /// The direct-message channels that exist: those that the bot or their person has opened.
    direct_channels: HashMap<u64, Who>,
    mishaps: VecDeque<Mishap>,
    windows: HashMap<String, (Instant, usize)>,
    uploads: HashMap<u64, Vec<u8>>,
    locales: HashMap<Who, String>,
    bot: Option<SocketAddr>,
    /// Whether a bot has registered its commands since the last `connect`.
    greeted: bool,
    last_id: u64,
}

#[derive(Clone, Default)]
pub struct Message {
    pub shown: Shown,
    pub channel: u64,
    pub only_for: Option<Who>,
    /// Whether it is still the "thinking…" placeholder.
    pub loading: bool,
    pub pings: Vec<Who>,
    /// Whether it has ever had buttons, which a notice never has.
    pub is_menu: bool,
}

pub struct Interaction {
    pub payload: Value,
    /// The first answer.
    pub answer: Option<Value>,
    pub expired: bool,
    who: Who,
    channel: u64,
    at: Instant,
    original: Option<String>,
    repeated: bool,
}

#[derive(Clone)]
pub struct Call {
    /// Such as `PATCH /channels/910/messages/1001`.
    pub route: String,
    pub status: u16,
    pub at: Instant,
}

struct Mishap {
    route: String,
    status: u16,
    body: String,
}

impl Discord {
    pub async fn start() -> Self {
        let rest = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let sockets = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let world = Arc::new(Mutex::new(World {
            api_url: format!("http://{}", rest.local_addr().unwrap()),
            gateway: Gateway::at(sockets.local_addr().unwrap()),
            application: json!({
                "id": APPLICATION.to_string(), "name": "Damka", "description": "", "flags": 0,
                "verify_key": "ab".repeat(32), "bot_public": true, "bot_require_code_grant": false,
                "guild": {"id": "5", "name": "Help"}, "team": {"id": "6"},
            }),
            permissions: VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES | SEND_IN_THREADS,
            last_id: 1000,
            ..World::default()
        }));
        let mut servers = JoinSet::new();
        servers.spawn(rest::serve(rest, Arc::clone(&world)));
        servers.spawn(gateway::serve(sockets, Arc::clone(&world)));
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        Self {
            world,
            key: None,
            http: reqwest::Client::builder().no_proxy().build().unwrap(),
            _servers: servers,
        }
    }

    /// A Discord that sends interactions to the bot's HTTP endpoint.
    pub async fn start_over_http() -> Self {
        let (mut discord, key) = (Self::start().await, Ed25519KeyPair::generate().unwrap());
        let mut world = discord.world();
        world.application["verify_key"] = hex::encode(key.public_key().as_ref()).into();
        world.application["interactions_endpoint_url"] =
            format!("{}/discord", world.api_url).into();
        drop(world);
        discord.key = Some(key);
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }
}

impl World {
    /// Fails the next call whose route begins with `route`.
    pub fn fail(&mut self, route: &str, status: u16, body: impl ToString) {
        self.mishaps.push_back(Mishap {
            route: route.to_owned(),
            status,
            body: body.to_string(),
        });
    }

    /// Lets fifteen minutes pass for every interaction so far.
    pub fn expire_tokens(&mut self) {
        for interaction in self.interactions.values_mut() {
            interaction.expired = true;
        }
    }

    pub fn delete(&mut self, id: &str) {
        self.messages.retain(|message| message.shown.id != id);
    }

    /// The messages that everybody in a channel can read.
    pub fn public(&self, channel: u64) -> Vec<Shown> {
        self.messages
            .iter()
            .filter(|m| m.channel == channel && m.only_for.is_none() && !m.loading)
            .map(|message| message.shown.clone())
            .collect()
    }

    /// The same, and the menus that only one person there can.
    pub fn with_menus(&self, channel: u64) -> Vec<Shown> {
        self.messages
            .iter()
            .filter(|m| m.channel == channel && (m.only_for.is_none() || m.is_menu) && !m.loading)
            .map(|message| message.shown.clone())
            .collect()
    }

    pub fn asides(&self, who: Who) -> Vec<String> {
        self.messages
            .iter()
            .filter(|message| message.only_for == Some(who) && !message.is_menu && !message.loading)
            .map(|message| message.shown.text.clone())
            .collect()
    }

    pub fn calls_to(&self, route: &str) -> Vec<Call> {
        let calls = self.calls.iter().filter(|c| c.route.starts_with(route));
        calls.cloned().collect()
    }

    fn is_thread(&self, channel: u64) -> bool {
        channel == THREAD || self.threads.contains_key(&channel)
    }

    fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

pub fn channel(room: Room) -> u64 {
    match room {
        Room::Group => GROUP,
        Room::Private(who) => 920 + account(who),
    }
}

pub fn account(who: Who) -> u64 {
    who as u64 + 1
}

fn name(who: Who) -> &'static str {
    match who {
        Who::Anna => "**Anna_ <@2> @everyone `[a](b)",
        Who::Boris => "Boris",
    }
}

fn user(who: Who) -> Value {
    json!({
        "id": account(who).to_string(), "username": format!("{who:?}").to_lowercase(),
        "global_name": name(who), "discriminator": "0",
        "avatar_decoration_data": {"asset": "a_00", "sku_id": null},
    })
}

fn bot_user() -> Value {
    json!({
        "id": APPLICATION.to_string(), "username": "damka", "discriminator": "0", "bot": true,
        "mfa_enabled": false,
    })
}

fn message_json(id: &str, channel: u64, is_ephemeral: bool) -> Value {
    json!({
        "id": id, "channel_id": channel.to_string(), "author": bot_user(), "content": "", "type": 0,
        "timestamp": "2026-01-01T00:00:00+00:00", "tts": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false,
        "flags": if is_ephemeral { form::EPHEMERAL } else { 0 },
    })
}

impl Discord {
    /// The addresses behind the buttons that only one person has been shown.
    pub fn links(&self, who: Who) -> Vec<String> {
        let world = self.world();
        let own = world
            .messages
            .iter()
            .filter(|message| message.only_for == Some(who));
        let buttons = own.flat_map(|message| message.shown.buttons.iter().flatten());
        buttons.map(|button| button.data.clone()).collect()
    }
}
