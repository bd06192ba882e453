//! A Bot API server on loopback that keeps chats as people would see them.
//!
//! What Telegram would refuse is refused with Telegram's error. Where that is the bot's own
//! mistake, it is also listed in [`Telegram::faults`]. The module needs nothing else from the tests.

mod content;
mod delivery;
mod flood;
mod methods;
mod model;
mod people;
mod server;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::watch;

use self::flood::Flood;
pub use self::model::{Button, Call, Chat, Posted, Refusal, Trouble, User};

pub const TOKEN: &str = "7000:only-the-fake-takes-this";

type Saboteur = Box<dyn FnMut(&Call) -> Option<Trouble> + Send>;

/// Clones share one server, which runs for as long as the runtime does.
#[derive(Clone)]
pub struct Telegram {
    pub address: SocketAddr,
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
}

#[derive(Default)]
pub struct World {
    /// Those not yet confirmed, oldest first.
    pub updates: VecDeque<Value>,
    pub last_update: i64,
    /// Every call, in the order in which they were answered.
    pub calls: Vec<Call>,
    /// The parameters of `setMyCommands`, by language.
    pub menus: HashMap<String, Value>,
    /// The descriptions, by their field's name and their language.
    pub descriptions: HashMap<(&'static str, String), String>,
    pub menu_button: Value,
    /// The parameters of `setWebhook`.
    pub webhook: Option<Value>,
    /// Where the webhook's updates go, by turns, whatever URL was registered.
    pub webhook_servers: Vec<SocketAddr>,
    pub inline_mode_off: bool,
    pub has_main_web_app: bool,
    pub privacy_mode_off: bool,
    /// What each call for a chat is refused with: the bot is blocked or kicked, or the chat moved.
    pub closed: HashMap<i64, Refusal>,
    /// The groups in which another bot spoke last, and so gets the commands that name no bot.
    pub other_bot_spoke: Vec<i64>,
    pub deleted_topics: Vec<i64>,
    /// Their messages can be edited, but none can be added.
    pub closed_topics: Vec<i64>,
    /// The chats whose admins allow members no photos.
    pub photos_barred: Vec<i64>,
    /// What `getChatMember` says of the bot, where it is not an ordinary member.
    pub memberships: HashMap<i64, Value>,
    /// How many polls got one update at most, for repeating an offset within half a second.
    pub throttled_polls: usize,
    /// When a delivery to the webhook last failed, in Unix seconds.
    webhook_error_date: Option<u64>,
    last_poll: Option<(i64, Instant)>,
    last_id: i64,
    chats: HashMap<i64, (Chat, BTreeMap<i64, Posted>)>,
    /// A file lasts while a message holds it.
    files: HashMap<String, Weak<[u8]>>,
    uploads: Vec<Arc<[u8]>>,
    /// The parameters of the answer to each tap and inline query, once it has come.
    answers: HashMap<String, (i64, Option<Value>)>,
    notices: HashMap<i64, Vec<String>>,
    faults: Vec<String>,
    flood: Option<Flood>,
    saboteur: Option<Saboteur>,
    polls: u64,
}

impl World {
    fn new_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    fn open(&mut self, chat: Chat) -> &mut BTreeMap<i64, Posted> {
        let whole = Chat {
            topic: None,
            ..chat
        };
        let entry = self.chats.entry(chat.id);
        &mut entry.or_insert((whole, BTreeMap::new())).1
    }
}

impl Telegram {
    /// Rate limits are not enforced until [`Self::enforce_rate_limits`]. All other limits are.
    pub async fn start() -> Self {
        let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let telegram = Self {
            address: socket.local_addr().unwrap(),
            world: Arc::default(),
            changed: watch::Sender::default(),
        };
        tokio::spawn(server::serve(socket, telegram.clone()));
        tokio::spawn(delivery::run(telegram.clone()));
        telegram
    }

    pub fn flags(&self) -> Vec<String> {
        vec![
            format!("--telegram-token={TOKEN}"),
            format!("--telegram-api-url=http://{}", self.address),
        ]
    }

    /// The bot's public address: a proxy in front of [`World::webhook_servers`].
    pub fn webhook_url(&self) -> String {
        format!("http://{}/telegram", self.address)
    }

    /// For looking. Changes go through [`Self::change`].
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changed.send_replace(());
        result
    }

    /// Thirty sends a second overall, twenty a minute in a group, about one a second in private.
    pub fn enforce_rate_limits(&self) {
        self.change(|world| world.flood = Some(Flood::default()));
    }

    /// Lets a test choose, call by call, what goes wrong. It replaces the last such choice.
    pub fn sabotage(&self, saboteur: impl FnMut(&Call) -> Option<Trouble> + Send + 'static) {
        self.change(|world| world.saboteur = Some(Box::new(saboteur)));
    }

    /// The bot's messages in a chat, in all its topics, oldest first.
    pub fn messages(&self, chat: Chat) -> Vec<Posted> {
        self.world().open(chat).values().cloned().collect()
    }

    /// The parameters of the answer to a tap or an inline query.
    pub async fn answer(&self, query: &str) -> Value {
        let look = || self.world().answers[query].1.clone();
        self.wait("answer to a query", look).await
    }

    /// The texts with which a person's taps were answered, oldest first.
    pub fn notices(&self, who: &User) -> Vec<String> {
        let notices = &self.world().notices;
        notices.get(&who.id).cloned().unwrap_or_default()
    }

    pub fn faults(&self) -> Vec<String> {
        self.world().faults.clone()
    }

    pub async fn all_confirmed(&self) {
        let look = || self.world().updates.is_empty().then_some(());
        self.wait("confirmation of every update", look).await;
    }

    /// Looks after each change until something is found. The limit only ends a failed test.
    pub async fn wait<T>(&self, what: &str, look: impl FnMut() -> Option<T>) -> T {
        let found = tokio::time::timeout(Duration::from_mins(1), self.until(look)).await;
        found.unwrap_or_else(|_| panic!("no {what}; faults: {:?}", self.faults()))
    }

    async fn until<T>(&self, mut look: impl FnMut() -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        loop {
            if let Some(found) = look() {
                return found;
            }
            changes.changed().await.unwrap();
        }
    }
}
