//! What a platform must offer for the transcripts to be played on it.

use std::net::SocketAddr;

use async_trait::async_trait;

/// The two people of a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Anna,
    Boris,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Room {
    Private(Who),
    Group,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub data: String,
}

/// One of the bot's messages, as a reader sees it: no markup, no escapes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub id: String,
    pub text: String,
    /// The picture, animation or document.
    pub file: Option<Vec<u8>>,
    pub buttons: Vec<Vec<Button>>,
}

/// A platform with a group and two people on it. It outlives restarts of the bot.
///
/// A deed returns once the platform has it; the bot's answer comes later.
#[async_trait]
pub trait Stage: Send + Sync {
    /// The flags that point the bot at this platform.
    fn flags(&self) -> Vec<String>;

    /// Called after each start of the bot, with its HTTP address. Returns when deeds can begin.
    async fn connect(&self, bot: SocketAddr);

    /// The name under which the bot knows a person.
    fn name(&self, who: Who) -> String;

    /// Sets the language of a person's app, which is `en` at first.
    fn set_locale(&self, who: Who, tag: &str);

    /// Types a command with its arguments or, in a private room, a bare move, FEN or game. A
    /// platform that has only slash commands sends the one that means the same.
    async fn say(&self, room: Room, who: Who, text: &str);

    /// Types a text in reply to one of the bot's messages.
    async fn reply_to(&self, _room: Room, _who: Who, _message: &Shown, _text: &str) {
        panic!("this platform passes no replies to a bot");
    }

    async fn upload(&self, room: Room, who: Who, name: &str, bytes: &[u8]);

    /// Presses a button of a message, which may be an old copy. `data` may be forged.
    async fn tap(&self, room: Room, who: Who, message: &Shown, data: &str);

    /// The bot's messages that everybody in the room can see, oldest first.
    async fn messages(&self, room: Room) -> Vec<Shown>;

    /// All that the bot has told a person privately, in answer to taps or commands, oldest first.
    async fn notices(&self, who: Who) -> Vec<String>;

    /// What the real platform would have refused or cut short.
    fn faults(&self) -> Vec<String>;
}
