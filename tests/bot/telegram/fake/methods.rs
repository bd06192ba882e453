//! The Bot API's methods, apart from `getUpdates`.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use std::time::{Instant, UNIX_EPOCH};

use serde_json::{Value, json};
use url::Url;

use super::content::{article, check_file, ensure, is_token, list, string, units};
use super::model::File;
use super::{Call, Chat, Posted, Refusal, User, World};

pub type Answer = Result<Value, Refusal>;

#[derive(Default)]
pub struct Parameters {
    pub fields: Value,
    pub files: HashMap<String, Arc<[u8]>>,
}

impl Parameters {
    pub fn chat(&self) -> Option<i64> {
        let inline = string(&self.fields["inline_message_id"]).parse().ok();
        self.fields["chat_id"].as_i64().or(inline)
    }
}

impl World {
    pub(super) fn call(&mut self, call: &Call, parameters: &Parameters) -> Answer {
        let fields = &parameters.fields;
        match call.method.as_str() {
            _ if call.is_send() => return self.send(call, parameters),
            "getme" => return Ok(self.me()),
            "getfile" => return self.file_path(string(&fields["file_id"])),
            "getchat" => {
                let chat = self.chat(call)?;
                let may_send = json!({"can_send_photos": !self.photos_barred.contains(&chat.id)});
                return Ok(json!({"id": chat.id, "type": chat.kind, "permissions": may_send}));
            }
            // The person with id 1 has founded every group.
            "getchatadministrators" => {
                let is_group = self.chat(call)?.kind != "private";
                ensure(is_group, "there are no administrators in the private chat")?;
                return Ok(json!([{"status": "creator", "user": User::new(1, "Founder").json()}]));
            }
            // Only an admin can count on an answer about somebody else, and the bot is none.
            "getchatmember" if fields["user_id"] != User::damka().id => {
                return Err(Refusal::fault("CHAT_ADMIN_REQUIRED"));
            }
            "getchatmember" => {
                let special = self.memberships.get(&self.chat(call)?.id).cloned();
                let mut member = special.unwrap_or(json!({"status": "member"}));
                member["user"] = User::damka().json();
                return Ok(member);
            }
            "getwebhookinfo" => {
                let set = self.webhook.clone().unwrap_or_default();
                let mut info = json!({"url": string(&set["url"]), "has_custom_certificate": false,
                                  "allowed_updates": ["message", "a_kind_from_next_year"],
                                  "ip_address": {"v4": "127.0.0.1"},
                                  "pending_update_count": self.updates.len()});
                if self.webhook_servers.is_empty() && !self.updates.is_empty() {
                    self.webhook_error_date = Some(UNIX_EPOCH.elapsed().unwrap().as_secs());
                }
                if let Some(date) = self.webhook_error_date {
                    info["last_error_date"] = date.into();
                    info["last_error_message"] = "Connection refused".into();
                }
                return Ok(info);
            }
            "setwebhook" | "deletewebhook" => self.set_webhook(fields)?,
            "setmycommands" => self.set_menu(fields)?,
            "getmydescription" => return Ok(self.description("description", fields)),
            "getmyshortdescription" => return Ok(self.description("short_description", fields)),
            "setmydescription" => self.set_description("description", 512, fields)?,
            "setmyshortdescription" => self.set_description("short_description", 120, fields)?,
            "setchatmenubutton" => self.menu_button = fields["menu_button"].clone(),
            "answercallbackquery" => {
                ensure(units(string(&fields["text"])) <= 200, "MESSAGE_TOO_LONG")?;
                self.answer(string(&fields["callback_query_id"]), fields)?;
            }
            "answerinlinequery" => {
                ensure(list(&fields["results"]).len() <= 50, "RESULTS_TOO_MUCH")?;
                let mut ids = HashSet::new();
                for result in list(&fields["results"]) {
                    ensure(ids.insert(string(&result["id"])), "RESULT_ID_DUPLICATE")?;
                    article(Chat::elsewhere(0), result)?;
                }
                self.answer(string(&fields["inline_query_id"]), fields)?;
            }
            _ => return Err(Refusal::fault("no such method")),
        }
        Ok(true.into())
    }

    pub(super) fn keep(&mut self, bytes: &Arc<[u8]>) -> String {
        let id = format!("file{}", self.new_id());
        if self.last_id % 64 == 0 {
            self.files.retain(|_, file| file.strong_count() > 0);
        }
        self.files.insert(id.clone(), Arc::downgrade(bytes));
        id
    }

    pub(super) fn file(&self, id: &str) -> Option<Arc<[u8]>> {
        self.files.get(id).and_then(Weak::upgrade)
    }

    fn file_path(&self, id: &str) -> Answer {
        let file = self.file(id);
        let size = file.ok_or_else(|| Refusal::fault("invalid file_id"))?.len();
        ensure(size <= 20 << 20, "file is too big")?;
        Ok(
            json!({"file_id": id, "file_unique_id": id, "file_size": size,
                  "file_path": format!("documents/{id}")}),
        )
    }

    fn me(&self) -> Value {
        let mut me = User::damka().json();
        me["can_join_groups"] = true.into();
        me["can_read_all_group_messages"] = self.privacy_mode_off.into();
        me["supports_inline_queries"] = (!self.inline_mode_off).into();
        me["has_main_web_app"] = self.has_main_web_app.into();
        me
    }

    fn set_webhook(&mut self, fields: &Value) -> Result<(), Refusal> {
        let url = string(&fields["url"]);
        ensure(fields["drop_pending_updates"] != true, "updates were lost")?;
        // A Bot API server of one's own takes plain HTTP.
        if !url.is_empty() && !url.starts_with("http://127.0.0.1:") {
            let url = Url::parse(url).ok().filter(|url| url.scheme() == "https");
            let url = url.ok_or_else(|| {
                Refusal::bad("bad webhook: An HTTPS URL must be provided for webhook")
            })?;
            if !matches!(url.port(), None | Some(80 | 88 | 8443)) {
                return Err(Refusal::bad(
                    "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443",
                ));
            }
        }
        let is_fit = fields["secret_token"]
            .as_str()
            .is_none_or(|secret| is_token(secret, 256));
        ensure(is_fit, "secret token contains unallowed characters")?;
        self.webhook = (!url.is_empty()).then(|| fields.clone());
        Ok(())
    }

    fn description(&self, name: &'static str, fields: &Value) -> Value {
        let key = (name, string(&fields["language_code"]).to_owned());
        json!({name: self.descriptions.get(&key).cloned().unwrap_or_default()})
    }

    fn set_description(
        &mut self,
        name: &'static str,
        most: usize,
        fields: &Value,
    ) -> Result<(), Refusal> {
        let (text, language) = (string(&fields[name]), string(&fields["language_code"]));
        ensure(units(text) <= most, "BOT_DESCRIPTION_INVALID")?;
        self.descriptions
            .insert((name, language.into()), text.into());
        Ok(())
    }

    fn set_menu(&mut self, fields: &Value) -> Result<(), Refusal> {
        ensure(
            list(&fields["commands"]).len() <= 100,
            "BOT_COMMANDS_TOO_MUCH",
        )?;
        for entry in list(&fields["commands"]) {
            let name = string(&entry["command"]);
            let is_plain = name
                .bytes()
                .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'));
            ensure(
                is_plain && (1..=32).contains(&name.len()),
                "BOT_COMMAND_INVALID",
            )?;
            let length = units(string(&entry["description"]));
            ensure(
                (1..=256).contains(&length),
                "BOT_COMMAND_DESCRIPTION_INVALID",
            )?;
        }
        let language = string(&fields["language_code"]).to_owned();
        self.menus.insert(language, fields["commands"].clone());
        Ok(())
    }

    fn answer(&mut self, query: &str, fields: &Value) -> Result<(), Refusal> {
        let Some((who, answer @ None)) = self.answers.get_mut(query) else {
            return Err(Refusal::bad(
                "query is too old and response timeout expired or query ID is invalid",
            ));
        };
        *answer = Some(fields.clone());
        let text = fields["text"].as_str().map(str::to_owned);
        self.notices.entry(*who).or_default().extend(text);
        Ok(())
    }

    fn chat(&self, call: &Call) -> Result<Chat, Refusal> {
        let known = call.chat.and_then(|id| self.chats.get(&id));
        let (chat, _) = known.ok_or_else(|| Refusal::bad("chat not found"))?;
        self.closed.get(&chat.id).cloned().map_or(Ok(*chat), Err)
    }

    fn send(&mut self, call: &Call, parameters: &Parameters) -> Answer {
        let (chat, fields) = (self.chat(call)?, &parameters.fields);
        if let Some(flood) = &mut self.flood {
            flood.admit(chat.id, Instant::now())?;
        }
        let old = if call.method.starts_with("edit") {
            let id = fields["message_id"].as_i64().unwrap_or(0);
            let old = self.open(chat).get(&id).cloned();
            Some(old.ok_or_else(|| Refusal::bad("message to edit not found"))?)
        } else {
            None
        };
        let mut new = match &old {
            Some(old) => old.clone(),
            None => self.new_message(chat, fields)?,
        };
        match call.method.as_str() {
            // With no error, an inline message keeps its picture above the new text.
            "editmessagetext" if chat.is_elsewhere() && new.file.is_some() => {
                new.write(fields, "text")?;
            }
            "sendphoto" | "editmessagemedia" if self.photos_barred.contains(&chat.id) => {
                return Err(Refusal::bad("CHAT_SEND_PHOTOS_FORBIDDEN"));
            }
            "editmessagetext" if new.file.is_some() => {
                return Err(Refusal::bad("there is no text in the message to edit"));
            }
            "sendmessage" | "editmessagetext" => new.write(fields, "text")?,
            "sendphoto" | "sendanimation" | "senddocument" => {
                let kind = &call.method["send".len()..];
                new.file = Some(self.media(chat, kind, &fields[kind], parameters)?);
                new.write(fields, "caption")?;
            }
            "editmessagemedia" => {
                let media = &fields["media"];
                let kind = string(&media["type"]);
                new.file = Some(self.media(chat, kind, &media["media"], parameters)?);
                new.write(media, "caption")?;
            }
            "editmessagecaption" if new.file.is_some() => new.write(fields, "caption")?,
            "editmessagereplymarkup" => {}
            _ => return Err(Refusal::fault("no such method for this message")),
        }
        new.set_buttons(fields)?;
        if old.as_ref() == Some(&new) {
            return Err(Refusal::bad(
                "message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message",
            ));
        }
        let sent = if chat.is_elsewhere() {
            true.into()
        } else {
            new.json()
        };
        self.open(chat).insert(new.id, new);
        Ok(sent)
    }

    fn new_message(&mut self, chat: Chat, fields: &Value) -> Result<Posted, Refusal> {
        ensure(!chat.is_elsewhere(), "the bot is not in that chat")?;
        let topic = fields["message_thread_id"].as_i64();
        if topic.is_some_and(|topic| self.deleted_topics.contains(&topic)) {
            return Err(Refusal::bad("message thread not found"));
        } else if topic.is_some_and(|topic| self.closed_topics.contains(&topic)) {
            return Err(Refusal::bad("TOPIC_CLOSED"));
        }
        // The person may have deleted their message by now.
        let reply = &fields["reply_parameters"];
        let is_optional = reply.is_null() || reply["allow_sending_without_reply"] == true;
        ensure(is_optional, "message to be replied not found")?;
        Ok(Posted {
            reply_to: fields["reply_parameters"]["message_id"].as_i64(),
            ..Posted::blank(Chat { topic, ..chat }, self.new_id())
        })
    }

    fn media(
        &mut self,
        chat: Chat,
        kind: &str,
        source: &Value,
        parameters: &Parameters,
    ) -> Result<File, Refusal> {
        let bytes = match string(source).strip_prefix("attach://") {
            Some(_) if chat.is_elsewhere() => None,
            Some(name) => parameters.files.get(name).cloned(),
            None => self.file(string(source)),
        };
        let bytes =
            bytes.ok_or_else(|| Refusal::fault("wrong file identifier/HTTP URL specified"))?;
        check_file(kind, &bytes)?;
        Ok(File {
            kind: kind.to_owned(),
            id: self.keep(&bytes),
            bytes,
        })
    }
}
