//! The fake as a stage for the shared transcripts.

use std::net::SocketAddr;
use std::sync::Mutex;

use async_trait::async_trait;
use serde_json::json;

use super::fake::{Chat, Posted, Telegram, User};
use crate::stage::{Button, Room, Shown, Stage, Who};

pub struct TelegramStage {
    telegram: Telegram,
    people: Mutex<[User; 2]>,
}

impl TelegramStage {
    pub async fn new() -> Self {
        let anna = User {
            name: "<b>Anna & _co* @everyone".to_owned(),
            ..User::new(1, "Anna")
        };
        Self {
            telegram: Telegram::start().await,
            people: Mutex::new([anna, User::new(2, "Boris")]),
        }
    }

    fn user(&self, who: Who) -> User {
        self.people.lock().unwrap()[who as usize].clone()
    }

    fn posted(&self, room: Room, message: &Shown) -> Posted {
        Posted {
            text: message.text.clone(),
            ..Posted::blank(self.chat(room), message.id.parse().unwrap())
        }
    }

    fn chat(&self, room: Room) -> Chat {
        match room {
            Room::Private(who) => self.user(who).chat(),
            Room::Group => Chat::supergroup(1),
        }
    }
}

fn shown(posted: Posted) -> Shown {
    let row = |row: Vec<super::fake::Button>| {
        let buttons = row.into_iter().map(|button| Button {
            label: button.label,
            data: button.data,
        });
        buttons.collect()
    };
    Shown {
        id: posted.id.to_string(),
        text: posted.text,
        file: posted.file.map(|file| file.bytes.to_vec()),
        buttons: posted.buttons.into_iter().map(row).collect(),
    }
}

#[async_trait]
impl Stage for TelegramStage {
    fn flags(&self) -> Vec<String> {
        self.telegram.flags()
    }

    /// Updates wait for the bot, so there is nothing to wait for.
    async fn connect(&self, _: SocketAddr) {}

    fn name(&self, who: Who) -> String {
        self.user(who).name
    }

    fn set_locale(&self, who: Who, tag: &str) {
        tag.clone_into(&mut self.people.lock().unwrap()[who as usize].locale);
    }

    async fn say(&self, room: Room, who: Who, text: &str) {
        self.telegram.say(self.chat(room), &self.user(who), text);
    }

    async fn reply_to(&self, room: Room, who: Who, message: &Shown, text: &str) {
        let reply = json!({"reply_to_message": self.posted(room, message).json()});
        self.telegram
            .say_with(self.chat(room), &self.user(who), text, reply);
    }

    async fn upload(&self, room: Room, who: Who, name: &str, bytes: &[u8]) {
        self.telegram
            .upload(self.chat(room), &self.user(who), name, bytes);
    }

    async fn tap(&self, room: Room, who: Who, message: &Shown, data: &str) {
        let tapped = self.posted(room, message);
        self.telegram.tap(&self.user(who), &tapped, data);
    }

    async fn messages(&self, room: Room) -> Vec<Shown> {
        let messages = self.telegram.messages(self.chat(room));
        messages.into_iter().map(shown).collect()
    }

    async fn notices(&self, who: Who) -> Vec<String> {
        self.telegram.notices(&self.user(who))
    }

    fn faults(&self) -> Vec<String> {
        self.telegram.faults()
    }
}
