//! People's apps: what they type and tap becomes interactions.

use std::net::SocketAddr;
use std::time::{Duration, Instant, SystemTime};

use async_trait::async_trait;
use serde_json::{Map, Value, json};

use super::form::list;
use super::rest::DEADLINE;
use super::{
    APPLICATION, Discord, GROUP, GUILD, Interaction, LOUNGE, MANAGE_SERVER, Message, THREAD, TOKEN,
    bot_user, channel, message_json, name, user,
};
use crate::bot::eventually;
use crate::stage::{Room, Shown, Stage, Who};

/// How the answers begin that Discord requires, and that no other platform shows.
const FORMALITIES: [&str; 4] = ["Done.", "Готово.", "This is slow", "Сохранение затянулось"];

impl Discord {
    /// Runs a slash command. Like each deed here, it gives the interaction's token.
    pub async fn command(&self, channel: u64, who: Who, name: &str, options: Value) -> String {
        let data = self.command_data(name, &options);
        self.interact(channel, who, json!({"type": 2, "data": data}))
            .await
    }

    pub async fn press(&self, channel: u64, who: Who, message: &Shown, data: &str) -> String {
        let data = json!({"custom_id": data, "component_type": 2});
        let is_it = |m: &Message| m.shown.id == message.id && m.only_for.is_some();
        let is_ephemeral = self.world().messages.iter().any(is_it);
        let message = message_json(&message.id, channel, is_ephemeral);
        self.interact(
            channel,
            who,
            json!({"type": 3, "data": data, "message": message}),
        )
        .await
    }

    /// What the app offers for a move that is being typed.
    pub async fn completions(&self, channel: u64, who: Who, typed: &str) -> Vec<String> {
        let mut data = self.command_data("move", &json!({"move": typed}));
        data["options"][0]["focused"] = true.into();
        let token = self
            .interact(channel, who, json!({"type": 4, "data": data}))
            .await;
        let answer = self.answer(&token).await;
        let choices = list(&answer["data"]["choices"]).iter();
        choices
            .map(|c| c["value"].as_str().unwrap().to_owned())
            .collect()
    }

    pub async fn answer(&self, token: &str) -> Value {
        let look = async || self.world().interactions[token].answer.clone();
        eventually("answer to an interaction", look).await
    }

    /// Delivers an interaction a second time.
    pub async fn repeat(&self, token: &str) {
        self.world().interactions.get_mut(token).unwrap().repeated = true;
        self.deliver(token).await;
    }

    /// A request to the bot's endpoint that bears the signature of `signed`, made `age` seconds ago.
    pub fn request(&self, signed: &str, age: u64) -> reqwest::RequestBuilder {
        let timestamp = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() - age;
        let key = self.key.as_ref().expect("interactions go by HTTP");
        let signature = key.sign(format!("{timestamp}{signed}").as_bytes());
        self.unsigned_request()
            .header("x-signature-ed25519", hex::encode(signature.as_ref()))
            .header("x-signature-timestamp", timestamp)
            .body(signed.to_owned())
    }

    pub fn unsigned_request(&self) -> reqwest::RequestBuilder {
        let bot = self.world().bot.expect("the bot is connected");
        self.http.post(format!("http://{bot}/discord"))
    }

    /// The declared options of a command.
    fn declared(&self, name: &str) -> Option<Vec<Value>> {
        let world = self.world();
        let command = world.commands.iter().find(|c| c["name"] == name)?;
        Some(list(&command["options"]).to_vec())
    }

    /// A user or an attachment is given whole, and is sent as its id.
    fn command_data(&self, name: &str, given: &Value) -> Value {
        let declared = self.declared(name).unwrap_or_default();
        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (option, mut value) in given.as_object().into_iter().flatten() {
            let found = declared.iter().find(|declared| declared["name"] == *option);
            let kind = &found.unwrap_or_else(|| panic!("/{name} has no {option}"))["type"];
            if let Some(id) = value["id"].as_str() {
                resolved[if kind == 6 { "users" } else { "attachments" }][id] = value.clone();
                value = &value["id"];
            }
            options.push(json!({"name": option, "type": kind, "value": value}));
        }
        json!({"id": "1", "type": 1, "name": name, "options": options, "resolved": resolved})
    }

    async fn interact(&self, channel: u64, who: Who, mut payload: Value) -> String {
        let token = {
            let mut world = self.world();
            let id = world.new_id();
            let token = format!("interaction-token-{id}");
            let mut fields = json!({
                "id": id.to_string(), "application_id": APPLICATION.to_string(), "token": token,
                "version": 1, "locale": world.locales.get(&who).map_or("en-US", String::as_str),
                "attachment_size_limit": 10 << 20, "entitlements": [],
                "authorizing_integration_owners": {"0": GUILD.to_string()},
                "channel": {"id": channel.to_string(), "type": 1},
            });
            let is_thread = world.is_thread(channel);
            if is_thread || [GROUP, LOUNGE].contains(&channel) {
                fields["channel"]["type"] = match is_thread {
                    true if channel == THREAD && world.is_thread_private => 12,
                    true => 11,
                    false => 0,
                }
                .into();
                fields["channel"]["name"] = if channel == GROUP {
                    "draughts"
                } else {
                    "lounge"
                }
                .into();
                // A channel's parent is its category.
                fields["channel"]["parent_id"] =
                    if is_thread { GROUP } else { 909 }.to_string().into();
                fields["guild_id"] = GUILD.to_string().into();
                fields["guild"] = json!({"id": GUILD.to_string()});
                fields["app_permissions"] = world.permissions.to_string().into();
                fields["member"] = json!({"user": user(who), "roles": [], "deaf": false, "mute": false, "flags": 0});
                let granted = if who == Who::Anna { MANAGE_SERVER } else { 0 };
                fields["member"]["permissions"] = granted.to_string().into();
            } else {
                world.direct_channels.insert(channel, who);
                fields["user"] = user(who);
                fields["app_permissions"] = "0".into();
            }
            let all = payload.as_object_mut().unwrap();
            all.append(fields.as_object_mut().unwrap());
            let interaction = Interaction {
                payload,
                answer: None,
                expired: false,
                who,
                channel,
                at: Instant::now(),
                original: None,
                repeated: false,
            };
            world.interactions.insert(token.clone(), interaction);
            token
        };
        self.deliver(&token).await;
        token
    }

    async fn deliver(&self, token: &str) {
        let payload = self.world().interactions[token].payload.clone();
        if self.key.is_none() {
            return self
                .world()
                .gateway
                .dispatch("INTERACTION_CREATE", &payload);
        }
        // Discord does not try again. An interaction left unanswered shows among the faults.
        if let Ok(response) = self.request(&payload.to_string(), 0).send().await
            && let Ok(body) = response.bytes().await
            && let Ok(answer) = serde_json::from_slice(&body)
        {
            drop(self.world().callback(token, &answer));
        }
    }

    /// Sorts typed words into a command's options. The last before `opening` takes what fits no other.
    fn options(declared: &[Value], arguments: &str) -> Value {
        let (mut options, mut rest) = (Map::new(), Vec::new());
        let has = |name: &str| declared.iter().any(|option| option["name"] == name);
        for word in arguments.split(' ') {
            let value = word.parse::<u8>().map_or(word.into(), Value::from);
            let offers = |o: &&Value| list(&o["choices"]).iter().any(|c| c["value"] == value);
            let named = match word {
                "@anna" => Some(user(Who::Anna)),
                "@boris" => Some(user(Who::Boris)),
                "@damka" => Some(bot_user()),
                _ => None,
            };
            if let Some(option) = declared.iter().find(offers) {
                options.insert(option["name"].as_str().unwrap().to_owned(), value);
            } else if let Some(person) = named.filter(|_| has("opponent")) {
                options.insert("opponent".to_owned(), person);
            } else if has("time") && word.len() > 2 && word.contains('+') {
                options.insert("time".to_owned(), value);
            } else if has("games") && value.is_number() {
                options.insert("games".to_owned(), value);
            } else {
                rest.push(word);
            }
        }
        let rest = rest.join(" ");
        let last = (declared.iter())
            .rfind(|option| option["name"] != "opening" && option["name"] != "mode");
        if let Some(last) = last.filter(|_| !rest.is_empty()) {
            options.insert(last["name"].as_str().unwrap().to_owned(), rest.into());
        }
        options.into()
    }
}

#[async_trait]
impl Stage for Discord {
    fn flags(&self) -> Vec<String> {
        let world = self.world();
        let mut flags = vec![
            format!("--discord-token={TOKEN}"),
            format!("--discord-api-url={}", world.api_url),
            format!("--discord-gateway-url={}", world.gateway.url),
        ];
        let key = world.application["verify_key"].as_str();
        flags.extend(
            self.key
                .as_ref()
                .and(key)
                .map(|key| format!("--discord-public-key={key}")),
        );
        flags
    }

    async fn connect(&self, bot: SocketAddr) {
        let is_ready = || {
            let world = self.world();
            world.greeted && (self.key.is_some() || world.gateway.is_connected())
        };
        // The compiler cannot show that `eventually` is `Send`, as this method must be.
        let started = Instant::now();
        while !is_ready() {
            assert!(started.elapsed().as_secs() < 30, "no connection to Discord");
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        let mut world = self.world();
        (world.bot, world.greeted) = (Some(bot), false);
    }

    fn name(&self, who: Who) -> String {
        name(who).to_owned()
    }

    fn set_locale(&self, who: Who, tag: &str) {
        self.world().locales.insert(who, tag.to_owned());
    }

    async fn say(&self, room: Room, who: Who, text: &str) {
        let is_code =
            |text: &str| text.len() == 9 && text.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_game = text.contains(['[', '.']) || text.starts_with("W:") || text.starts_with("B:");
        let (name, arguments) = match text.strip_prefix('/') {
            Some(typed) => typed.split_once([' ', '\n']).unwrap_or((typed, "")),
            None if room == Room::Group => return,
            None if is_code(text) => ("join", text),
            None if is_game => ("open", text),
            None => ("move", text),
        };
        let name = if name == "start" && is_code(arguments) {
            "join"
        } else {
            name
        };
        let options = Self::options(&self.declared(name).unwrap_or_default(), arguments);
        self.command(channel(room), who, name, options).await;
    }

    async fn upload(&self, room: Room, who: Who, name: &str, bytes: &[u8]) {
        let file = {
            let mut world = self.world();
            let id = world.new_id();
            world.uploads.insert(id, bytes.to_vec());
            let url = format!("{}/attachments/{id}", world.api_url);
            json!({"id": id.to_string(), "filename": name, "size": bytes.len(), "url": url, "proxy_url": url})
        };
        self.command(channel(room), who, "open", json!({"file": file}))
            .await;
    }

    async fn tap(&self, room: Room, who: Who, message: &Shown, data: &str) {
        self.press(channel(room), who, message, data).await;
    }

    async fn messages(&self, room: Room) -> Vec<Shown> {
        self.world().with_menus(channel(room))
    }

    async fn notices(&self, who: Who) -> Vec<String> {
        let mut notices = self.world().asides(who);
        notices.retain(|text| !FORMALITIES.iter().any(|start| text.starts_with(start)));
        notices
    }

    fn faults(&self) -> Vec<String> {
        let world = self.world();
        let late = world
            .interactions
            .values()
            .filter(|asked| asked.answer.is_none() && asked.at.elapsed() > DEADLINE)
            .map(|asked| format!("no answer in time to {}", asked.payload["data"]));
        world.faults.iter().cloned().chain(late).collect()
    }
}
