//! The REST API.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::form::{EPHEMERAL, Form, check_choices, check_commands, list};
use super::{
    ATTACH_FILES, CREATE_THREADS, Call, ENTRY_POINT, GROUP, GUILD, LOUNGE, Message,
    SEND_IN_THREADS, SEND_MESSAGES, THREAD, TOKEN, VIEW_CHANNEL, World, account, channel,
    message_json,
};
use crate::stage::{Room, Shown, Who};
use crate::telegram::fake::Telegram;

/// Discord's is about five calls in five seconds. This one keeps tests short.
pub const CHANNEL_LIMIT: usize = 2;
const WINDOW: Duration = Duration::from_secs(1);
pub const DEADLINE: Duration = Duration::from_secs(3);

type Shared = State<Arc<Mutex<World>>>;
/// A status, an error code and a message.
type Refusal = (u16, u32, String);

fn refusal(status: u16, code: u32, message: &str) -> Refusal {
    (status, code, message.to_owned())
}

pub async fn serve(socket: TcpListener, world: Arc<Mutex<World>>) {
    let download = async |State(world): Shared, Path(id): Path<u64>| {
        let file = world.lock().unwrap().uploads.get(&id).cloned();
        file.ok_or(StatusCode::NOT_FOUND)
    };
    let routes = Router::new()
        .route("/attachments/{id}", get(download))
        .route("/discord", any(public_address))
        .route("/api/v10/{*path}", any(call));
    axum::serve(socket, routes.with_state(world)).await.unwrap();
}

/// The proxy in front of the bot. It passes a request's headers, and the answer's back.
async fn public_address(State(world): Shared, mut headers: HeaderMap) -> Response {
    let bot = {
        let world = world.lock().unwrap();
        world.bot.filter(|_| !world.is_proxy_down)
    };
    let Some(bot) = bot else {
        return StatusCode::BAD_GATEWAY.into_response();
    };
    headers.remove("content-length");
    let request = Telegram::client().post(format!("http://{bot}/discord"));
    match request.headers(headers).send().await {
        Ok(answer) => (answer.status(), answer.headers().clone()).into_response(),
        Err(_) => StatusCode::BAD_GATEWAY.into_response(),
    }
}

async fn call(State(world): Shared, Path(path): Path<String>, request: Request) -> Response {
    let (method, headers) = (request.method().to_string(), request.headers().clone());
    let Some(form) = read_form(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let route = format!("{method} /{path}");
    let mut world = world.lock().unwrap();
    let mishap = world
        .mishaps
        .iter()
        .position(|m| route.starts_with(&m.route));
    let response = match mishap.and_then(|index| world.mishaps.remove(index)) {
        Some(mishap) => (status(mishap.status), mishap.body).into_response(),
        None => world.answer(&method, &path, &headers, &form),
    };
    let (status, at) = (response.status().as_u16(), Instant::now());
    world.calls.push(Call { route, status, at });
    response
}

fn status(number: u16) -> StatusCode {
    StatusCode::from_u16(number).unwrap()
}

async fn read_form(request: Request) -> Option<Form> {
    let mut form = Form::default();
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let body = Bytes::from_request(request, &()).await.ok()?;
        form.json = serde_json::from_slice(&body).unwrap_or_default();
        return Some(form);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        if part.name() == Some("payload_json") {
            form.json = serde_json::from_slice(&part.bytes().await.ok()?).ok()?;
        } else {
            form.files.push(part.bytes().await.ok()?.into());
        }
    }
    Some(form)
}

impl World {
    fn answer(&mut self, method: &str, path: &str, headers: &HeaderMap, form: &Form) -> Response {
        let path: Vec<_> = path.split('/').collect();
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        if !header("user-agent").is_some_and(|agent| agent.starts_with("DiscordBot (")) {
            self.faults.push("a call had no proper user agent".into());
        }
        let mut limits = HeaderMap::new();
        if self.limits_channels && path[0] == "channels" {
            // Each of a channel's routes has its own bucket, and they differ in method or length.
            let (left, refill) = self.spend(format!("{method} {} {}", path[1], path.len()));
            let Some(left) = left else {
                let body = json!({"message": "Slow down", "retry_after": refill, "global": false});
                return (status(429), Json(body)).into_response();
            };
            limits.insert("x-ratelimit-remaining", left.into());
            limits.insert(
                "x-ratelimit-reset-after",
                refill.to_string().parse().unwrap(),
            );
        }
        let is_allowed = matches!(path[0], "interactions" | "webhooks")
            || path == ["gateway"]
            || header("authorization") == Some(&format!("Bot {TOKEN}"));
        let outcome = if is_allowed {
            self.route(method, &path, form)
        } else {
            Err(refusal(401, 0, "401: Unauthorized"))
        };
        match outcome {
            Ok(Value::Null) => (limits, StatusCode::NO_CONTENT).into_response(),
            Ok(body) => (limits, Json(body)).into_response(),
            Err((number, code, message)) => {
                let body = Json(json!({"code": code, "message": message}));
                (status(number), limits, body).into_response()
            }
        }
    }

    /// The calls left in a bucket, if this one fits, and the seconds until it refills.
    fn spend(&mut self, bucket: String) -> (Option<usize>, f64) {
        let now = Instant::now();
        let (refill, used) = self.windows.entry(bucket).or_insert((now, 0));
        if *refill <= now {
            (*refill, *used) = (now + WINDOW, 0);
        }
        *used += 1;
        (
            CHANNEL_LIMIT.checked_sub(*used),
            (*refill - now).as_secs_f64(),
        )
    }

    fn route(&mut self, method: &str, path: &[&str], form: &Form) -> Result<Value, Refusal> {
        match (method, path) {
            ("GET", ["applications", "@me"]) => {
                // A bot asks this first, so a connection that is left is its predecessor's.
                self.gateway.drop_connection();
                Ok(self.application.clone())
            }
            ("PATCH", ["applications", "@me"]) => {
                self.application["description"] = form.json["description"].clone();
                Ok(self.application.clone())
            }
            ("GET", ["gateway", "bot"]) => Ok(self.gateway.description()),
            ("GET", ["gateway"]) => Ok(json!({"url": self.gateway.url})),
            ("GET", ["applications", _, "commands"]) => Ok(self.commands.clone().into()),
            ("PUT", ["applications", _, "commands"]) => {
                let commands = list(&form.json);
                let has_entry = |all: &[Value]| all.iter().any(|one| one["type"] == ENTRY_POINT);
                if has_entry(&self.commands) && !has_entry(commands) {
                    return Err(refusal(
                        400,
                        50240,
                        "You cannot remove this app's Entry Point command",
                    ));
                }
                check_commands(commands).map_err(|rule| self.malformed(&rule))?;
                (self.commands, self.greeted) = (commands.to_vec(), true);
                Ok(form.json.clone())
            }
            ("POST", ["interactions", _, token, "callback"]) => self.callback(token, &form.json),
            (_, ["webhooks", _, token, rest @ ..]) => self.webhook(method, token, rest, form),
            ("GET", ["guilds", guild]) => Ok(json!({"id": guild, "name": "**Kings** @here"})),
            ("GET", ["guilds", guild, "roles", role]) if guild == role => {
                let granted = VIEW_CHANNEL | SEND_MESSAGES;
                Ok(json!({"id": role, "name": "@everyone", "permissions": granted.to_string()}))
            }
            ("POST", ["users", "@me", "channels"]) => {
                let recipient = form.json["recipient_id"]
                    .as_str()
                    .and_then(|id| id.parse().ok());
                let is_meant = |who: &Who| recipient == Some(account(*who));
                let who = [Who::Anna, Who::Boris].into_iter().find(is_meant);
                let who = who.ok_or_else(|| self.malformed("no such recipient"))?;
                let id = channel(Room::Private(who));
                self.direct_channels.insert(id, who);
                Ok(json!({"id": id.to_string(), "type": 1}))
            }
            ("GET", ["channels", channel]) => self.describe(channel.parse().unwrap(), form),
            ("POST", ["channels", channel, "messages"]) => {
                let channel = channel.parse().unwrap();
                let send = if self.is_thread(channel) {
                    SEND_IN_THREADS
                } else {
                    SEND_MESSAGES
                };
                self.demand(channel, send, form)?;
                self.create(channel, None, form)
            }
            ("POST", ["channels", channel, "messages", id, "threads"]) => {
                let (channel, name) = (channel.parse().unwrap(), form.json["name"].as_str());
                self.demand(channel, CREATE_THREADS, form)?;
                if ![GROUP, LOUNGE].contains(&channel) {
                    return Err(self.malformed("only a server's channel can hold a thread"));
                }
                let is_there = self.public(channel).iter().any(|shown| shown.id == *id);
                let name =
                    name.filter(|name| is_there && (1..=100).contains(&name.chars().count()));
                let name =
                    name.ok_or_else(|| self.malformed("a thread needs a message and a name"))?;
                match self.threads.insert(id.parse().unwrap(), name.to_owned()) {
                    None => Ok(json!({"id": id, "type": 11})),
                    Some(_) => Err(refusal(400, 160_004, "A thread has already been created")),
                }
            }
            ("PATCH", ["channels", channel, "messages", id]) => {
                let channel = channel.parse().unwrap();
                self.demand(channel, 0, form)?;
                let is_there = self.public(channel).iter().any(|shown| shown.id == *id);
                self.edit(is_there.then_some(id), form)
            }
            _ => Err(self.malformed(&format!("no such route: {method} {path:?}"))),
        }
    }

    /// Only a server's channel has permission overwrites. A thread has none of its own.
    fn describe(&self, channel: u64, form: &Form) -> Result<Value, Refusal> {
        self.demand(channel, 0, form)?;
        let id = channel.to_string();
        if self.is_thread(channel) {
            return Ok(json!({"id": id, "type": 11, "parent_id": GROUP.to_string()}));
        }
        let hidden = self.private_channels.contains(&channel).then(|| {
            json!({"id": GUILD.to_string(), "type": 0, "allow": "0", "deny": VIEW_CHANNEL.to_string()})
        });
        Ok(json!({"id": id, "type": 0, "permission_overwrites": Vec::from_iter(hidden)}))
    }

    fn malformed(&mut self, rule: &str) -> Refusal {
        self.faults.push(rule.to_owned());
        refusal(400, 50035, "Invalid Form Body")
    }

    fn demand(&self, channel: u64, mut needed: u64, form: &Form) -> Result<(), Refusal> {
        needed |= if form.files.is_empty() {
            0
        } else {
            ATTACH_FILES
        };
        if let Some(who) = self.direct_channels.get(&channel) {
            match self.refusing_direct_messages.contains(who) {
                true => Err(refusal(403, 50007, "Cannot send messages to this user")),
                false => Ok(()),
            }
        } else if ![GROUP, LOUNGE].contains(&channel) && !self.is_thread(channel) {
            Err(refusal(404, 10003, "Unknown Channel"))
        } else if self.permissions & VIEW_CHANNEL == 0
            || channel == THREAD && self.is_thread_private
        {
            Err(refusal(403, 50001, "Missing Access"))
        } else if self.permissions & needed != needed {
            Err(refusal(403, 50013, "Missing Permissions"))
        } else {
            Ok(())
        }
    }

    /// Takes an interaction's first answer.
    pub(super) fn callback(&mut self, token: &str, answer: &Value) -> Result<Value, Refusal> {
        let asked = &self.interactions[token];
        let (who, channel, kind) = (asked.who, asked.channel, asked.payload["type"].as_u64());
        if asked.answer.is_some() {
            if !asked.repeated {
                self.faults.push("an interaction was answered twice".into());
            }
            return Err(refusal(
                400,
                40060,
                "Interaction has already been acknowledged.",
            ));
        } else if asked.at.elapsed() > DEADLINE {
            return Err(refusal(404, 10062, "Unknown interaction"));
        }
        let form = Form {
            json: answer["data"].clone(),
            files: Vec::new(),
        };
        let original = match (kind, answer["type"].as_u64()) {
            (Some(2 | 3), Some(4)) => {
                let created = self.create(channel, reader(who, &form), &form)?;
                created["id"].as_str().map(str::to_owned)
            }
            (Some(2 | 3), Some(5)) => {
                let placeholder = self.blank(channel, reader(who, &form));
                self.messages.push(placeholder.clone());
                Some(placeholder.shown.id)
            }
            (Some(3), Some(6)) => asked.payload["message"]["id"].as_str().map(str::to_owned),
            (Some(4), Some(8)) => {
                check_choices(&form.json["choices"]).map_err(|rule| self.malformed(&rule))?;
                None
            }
            kinds => return Err(self.malformed(&format!("an unfit answer: {kinds:?}"))),
        };
        let asked = self.interactions.get_mut(token).unwrap();
        (asked.answer, asked.original) = (Some(answer.clone()), original);
        Ok(Value::Null)
    }

    fn webhook(
        &mut self,
        method: &str,
        token: &str,
        path: &[&str],
        form: &Form,
    ) -> Result<Value, Refusal> {
        let asked = &self.interactions[token];
        if asked.expired {
            return Err(refusal(401, 50027, "Invalid Webhook Token"));
        } else if asked.answer.is_none() {
            return Err(refusal(404, 10015, "Unknown Webhook"));
        }
        let (who, channel, original) = (asked.who, asked.channel, asked.original.clone());
        match (method, path) {
            ("POST", []) => self.create(channel, reader(who, form), form),
            ("PATCH", ["messages", "@original"]) => self.edit(original.as_deref(), form),
            ("PATCH", ["messages", id]) => self.edit(Some(id), form),
            ("DELETE", ["messages", "@original"]) => {
                self.delete(&original.unwrap_or_default());
                Ok(Value::Null)
            }
            _ => Err(self.malformed(&format!("no such webhook route: {method} {path:?}"))),
        }
    }

    fn blank(&mut self, channel: u64, only_for: Option<Who>) -> Message {
        let id = self.new_id().to_string();
        Message {
            shown: Shown {
                id,
                ..Shown::default()
            },
            channel,
            only_for,
            loading: true,
            pings: Vec::new(),
            is_menu: false,
        }
    }

    fn create(
        &mut self,
        channel: u64,
        only_for: Option<Who>,
        form: &Form,
    ) -> Result<Value, Refusal> {
        let message = form.apply(self.blank(channel, only_for));
        let message = message.map_err(|rule| self.malformed(&rule))?;
        let json = message_json(&message.shown.id, channel, only_for.is_some());
        self.messages.push(message);
        Ok(json)
    }

    fn edit(&mut self, id: Option<&str>, form: &Form) -> Result<Value, Refusal> {
        let index = self.messages.iter().position(|m| Some(&*m.shown.id) == id);
        let index = index.ok_or_else(|| refusal(404, 10008, "Unknown Message"))?;
        let message = form.apply(self.messages[index].clone());
        let message = message.map_err(|rule| self.malformed(&rule))?;
        let json = message_json(
            &message.shown.id,
            message.channel,
            message.only_for.is_some(),
        );
        self.messages[index] = message;
        Ok(json)
    }
}

/// The only person who will see an answer, if it is ephemeral.
fn reader(who: Who, form: &Form) -> Option<Who> {
    let flags = form.json["flags"].as_u64().unwrap_or(0);
    (flags & EPHEMERAL != 0).then_some(who)
}
