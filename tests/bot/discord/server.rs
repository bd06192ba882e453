//! A Discord server with the bot on it.

use std::ops::Deref;

use serde_json::json;

use super::Discord;
use crate::bot::{Bot, eventually};
use crate::stage::{Shown, Stage, Who};

pub struct Server {
    pub bot: Bot,
    discord: Discord,
}

impl Deref for Server {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}

pub fn button(message: &Shown, label: &str) -> Option<String> {
    let found = message.buttons.iter().flatten().find(|b| b.label == label);
    found.map(|button| button.data.clone())
}

impl Server {
    pub async fn start() -> Self {
        Self::on(Discord::start().await).await
    }

    pub async fn on(discord: Discord) -> Self {
        Self::with(Bot::start(discord.flags()).await, discord).await
    }

    pub async fn with(bot: Bot, discord: Discord) -> Self {
        discord.connect(bot.address).await;
        Self { bot, discord }
    }

    /// The newest message in a channel that passes a test.
    pub async fn message(&self, channel: u64, what: &str, test: impl Fn(&Shown) -> bool) -> Shown {
        let look = async || self.world().public(channel).into_iter().rfind(&test);
        eventually(what, look).await
    }

    pub async fn offering(&self, channel: u64, label: &str) -> Shown {
        let has_it = |message: &Shown| button(message, label).is_some();
        self.message(channel, label, has_it).await
    }

    /// A private answer that holds these words.
    pub async fn told(&self, who: Who, words: &str) -> String {
        let look = async || {
            self.world()
                .asides(who)
                .into_iter()
                .find(|t| t.contains(words))
        };
        eventually(words, look).await
    }

    /// Starts a game of Russian draughts with Anna as White against Boris, and gives its board.
    pub async fn game(&self, channel: u64) -> Shown {
        self.command(channel, Who::Anna, "challenge", json!({"colour": "white"}))
            .await;
        let offer = self
            .message(channel, "challenge", |m| !m.buttons.is_empty())
            .await;
        self.press(channel, Who::Boris, &offer, &offer.buttons[0][0].data)
            .await;
        self.message(channel, "closed challenge", |m| {
            m.id == offer.id && m.buttons.is_empty()
        })
        .await;
        self.offering(channel, "c3-d4").await
    }

    /// Taps a move once it is on offer, and gives the interaction's token.
    pub async fn play(&self, channel: u64, who: Who, label: &str) -> String {
        let board = self.offering(channel, label).await;
        self.press(channel, who, &board, &button(&board, label).unwrap())
            .await
    }

    /// Checks that Discord had nothing to complain of.
    pub async fn finish(mut self) {
        let tokens: Vec<_> = self.world().interactions.keys().cloned().collect();
        for token in tokens {
            self.answer(&token).await;
        }
        self.bot.stop().await;
        assert_eq!(self.faults(), [""; 0]);
    }
}
