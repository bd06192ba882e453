//! A Bot API server with no limits, which does as little as it can: it shares the bot's cores.

use std::collections::{HashMap, VecDeque};
use std::ops::Deref;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::{Notify, mpsc};

pub const TOKEN: &str = "1:load";
const REPLY_TIMEOUT: Duration = Duration::from_secs(30);

/// A message that the bot has sent or edited.
#[derive(Clone)]
pub struct Shown {
    pub chat: i64,
    pub id: i64,
    /// A picture's caption too.
    pub text: String,
    /// Labels and data.
    pub buttons: Vec<(String, String)>,
    pub has_picture: bool,
    pub has_animation: bool,
    /// Whether it is an analysis board that has no evaluation yet.
    pub awaits_engine: bool,
    /// When its last byte arrived.
    pub at: Instant,
}

pub struct Telegram {
    pub url: String,
    server: Arc<Server>,
    shown: mpsc::UnboundedReceiver<Shown>,
}

/// Where people's updates go.
pub struct Server {
    /// By id, each with how long its download takes.
    files: Mutex<HashMap<String, (Bytes, Duration)>>,
    updates: Mutex<VecDeque<(i64, String)>>,
    arrival: Notify,
    last_id: AtomicI64,
    shown: mpsc::UnboundedSender<Shown>,
}

fn user(id: i64) -> Value {
    json!({"id": id, "is_bot": false, "first_name": format!("Player {id}"), "language_code": "en"})
}

fn message(chat: i64, id: i64, text: &str) -> Value {
    let kind = if chat < 0 { "group" } else { "private" };
    json!({"message_id": id, "date": 1, "chat": {"id": chat, "type": kind}, "text": text})
}

impl Telegram {
    pub async fn start() -> Result<Self> {
        let socket = TcpListener::bind("127.0.0.1:0").await?;
        let url = format!("http://{}", socket.local_addr()?);
        let (sender, shown) = mpsc::unbounded_channel();
        let server = Arc::new(Server {
            files: Mutex::default(),
            updates: Mutex::default(),
            arrival: Notify::new(),
            last_id: AtomicI64::new(1),
            shown: sender,
        });
        let routes = Router::new()
            .fallback(call)
            .layer(DefaultBodyLimit::disable())
            .with_state(server.clone());
        let socket = socket.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(socket, routes).into_future());
        Ok(Self { url, server, shown })
    }

    /// For updates that are sent later.
    pub fn sender(&self) -> Arc<Server> {
        Arc::clone(&self.server)
    }

    pub async fn next(&mut self) -> Result<Shown> {
        let shown = tokio::time::timeout(REPLY_TIMEOUT, self.shown.recv()).await;
        shown.ok().flatten().context("the bot has not answered")
    }
}

impl Deref for Telegram {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl Server {
    pub fn say(&self, chat: i64, from: i64, text: &str) {
        let mut typed = message(chat, self.new_id(), text);
        let length = text.find(' ').unwrap_or(text.len());
        typed["from"] = user(from);
        if text.starts_with('/') {
            typed["entities"] = json!([{"type": "bot_command", "offset": 0, "length": length}]);
        }
        self.push("message", &typed);
    }

    /// Sends a file in private.
    pub fn upload(&self, from: i64, file: Bytes, download_takes: Duration) {
        let id = self.new_id();
        let sent = json!({
            "message_id": id, "date": 1, "chat": {"id": from, "type": "private"}, "from": user(from),
            "document": {
                "file_id": id.to_string(), "file_unique_id": id.to_string(),
                "file_name": "games.pdn", "file_size": file.len(),
            },
        });
        (self.files.lock().unwrap()).insert(id.to_string(), (file, download_takes));
        self.push("message", &sent);
    }

    pub fn tap(&self, chat: i64, from: i64, on: i64, data: &str) {
        let tap = json!({
            "id": self.new_id().to_string(),
            "from": user(from),
            "message": message(chat, on, "board"),
            "chat_instance": "1",
            "data": data,
        });
        self.push("callback_query", &tap);
    }

    fn push(&self, kind: &str, content: &Value) {
        let id = self.new_id();
        let update = format!(r#"{{"update_id":{id},"{kind}":{content}}}"#);
        self.updates.lock().unwrap().push_back((id, update));
        self.arrival.notify_waiters();
    }

    fn new_id(&self) -> i64 {
        self.last_id.fetch_add(1, Ordering::Relaxed)
    }

    async fn updates(&self, fields: &Value) -> String {
        let confirmed = fields["offset"].as_i64().unwrap_or(0);
        let batch = || {
            let mut updates = self.updates.lock().unwrap();
            while updates.pop_front_if(|(id, _)| *id < confirmed).is_some() {}
            let batch = updates.iter().take(100).map(|(_, update)| update.as_str());
            batch.collect::<Vec<_>>().join(",")
        };
        let mut found = batch();
        if found.is_empty() {
            let wait = Duration::from_secs(fields["timeout"].as_u64().unwrap_or(0));
            let _ = tokio::time::timeout(wait, self.arrival.notified()).await;
            found = batch();
        }
        format!("[{found}]")
    }

    fn show(&self, fields: &Value) -> String {
        let chat = fields["chat_id"].as_i64().unwrap_or(0);
        let id = (fields["message_id"].as_i64()).unwrap_or_else(|| self.new_id());
        let rows = fields["reply_markup"]["inline_keyboard"].as_array();
        let buttons = rows.into_iter().flatten().filter_map(Value::as_array);
        let text = |field: &Value| field.as_str().unwrap_or_default().to_owned();
        let buttons = buttons.flatten();
        let _ = self.shown.send(Shown {
            chat,
            id,
            text: text(&fields["text"]),
            buttons: (buttons.map(|b| (text(&b["text"]), text(&b["callback_data"])))).collect(),
            has_picture: fields["has_picture"] == true,
            has_animation: fields["has_animation"] == true,
            awaits_engine: fields["awaits_engine"] == true,
            at: Instant::now(),
        });
        message(chat, id, "board").to_string()
    }
}

async fn call(State(server): State<Arc<Server>>, request: Request) -> Response {
    let path = request.uri().path().to_lowercase();
    let method = path.rsplit('/').next().unwrap_or_default();
    if path.starts_with("/file/") {
        let file = server.files.lock().unwrap().get(method).cloned();
        let (bytes, takes) = file.unwrap_or_default();
        tokio::time::sleep(takes).await;
        return bytes.into_response();
    }
    let fields = fields(request).await.unwrap_or_default();
    let result = match method {
        "getfile" => {
            let id = &fields["file_id"];
            json!({"file_id": id, "file_unique_id": id, "file_path": id}).to_string()
        }
        "getupdates" => server.updates(&fields).await,
        "getme" => json!({
            "id": 1, "is_bot": true, "first_name": "Damka", "username": "damka_bot",
            "can_join_groups": true, "can_read_all_group_messages": false,
            "supports_inline_queries": false, "has_main_web_app": false,
        })
        .to_string(),
        "getchatadministrators" => {
            let founder = -fields["chat_id"].as_i64().unwrap_or(0);
            json!([{"status": "creator", "user": user(founder)}]).to_string()
        }
        "getwebhookinfo" => {
            json!({"url": "", "has_custom_certificate": false, "pending_update_count": 0})
                .to_string()
        }
        method if method.starts_with("send") || method.starts_with("edit") => server.show(&fields),
        _ => "true".to_owned(),
    };
    format!(r#"{{"ok":true,"result":{result}}}"#).into_response()
}

async fn fields(request: Request) -> Result<Value> {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let body = Bytes::from_request(request, &()).await?;
        return Ok(serde_json::from_slice(&body)?);
    }
    let (mut form, mut fields) = (Multipart::from_request(request, &()).await?, json!({}));
    while let Some(field) = form.next_field().await? {
        let name = field.name().unwrap_or_default().to_owned();
        let bytes = field.bytes().await?;
        if bytes.starts_with(b"\x89PNG") {
            fields["has_picture"] = true.into();
        } else if bytes.starts_with(b"GIF8") {
            fields["has_animation"] = true.into();
        } else if matches!(&*name, "media" | "caption" | "text") {
            let caption = String::from_utf8_lossy(&bytes);
            fields["awaits_engine"] = caption.contains("Thinking").into();
            fields["text"] = caption.into();
        } else if matches!(&*name, "chat_id" | "message_id" | "reply_markup") {
            fields[name] = serde_json::from_slice(&bytes)?;
        }
    }
    Ok(fields)
}

impl Shown {
    /// The data of the first button whose label has this in it.
    pub fn button(&self, label: &str) -> Result<&str> {
        let found = self.buttons.iter().find(|(own, _)| own.contains(label));
        let (_, data) = found.with_context(|| format!("no {label:?} under {:?}", self.text))?;
        Ok(data)
    }

    /// Whether its text or a label has this in it.
    pub fn holds(&self, text: &str) -> bool {
        self.text.contains(text) || self.buttons.iter().any(|(label, _)| label.contains(text))
    }

    pub fn word_after(&self, start: &str) -> Result<String> {
        let (_, rest) = self.text.rsplit_once(start).context("the text lacks it")?;
        Ok(rest
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_owned())
    }

    /// The data of the buttons whose labels are so many squares: two for a move, one for a piece.
    pub fn with_squares(&self, squares: usize) -> Vec<String> {
        let is_square = |text: &str| text.len() <= 2 && text.ends_with(char::is_numeric);
        let fits = |label: &str| {
            let parts = || label.split(['-', ':', 'x']);
            parts().all(is_square) && parts().count().min(2) == squares
        };
        let fitting = self.buttons.iter().filter(|(label, _)| fits(label));
        fitting.map(|(_, data)| data.clone()).collect()
    }

    /// Not a notice, nor an old board that is stripped of its buttons when a new one is posted. A board
    /// that has lost its picture still counts, so that the loss is noticed.
    pub fn is_board(&self) -> bool {
        self.has_picture || self.is_over() || !self.with_squares(2).is_empty()
    }

    pub fn is_over(&self) -> bool {
        (self.buttons.iter()).any(|(label, _)| label.contains("Rematch"))
    }
}
