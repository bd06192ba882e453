//! A team match between two new clubs, from its challenge to its final score.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::script::{Client, open_games};
use crate::crowds::stranger;
use crate::telegram::Shown;

pub struct TeamMatch {
    /// Each club's card, the home club's first.
    cards: [Shown; 2],
    /// The clubs' members in turn.
    pub players: Vec<i64>,
    /// One player of each running game.
    pub movers: Vec<i64>,
}

impl TeamMatch {
    /// Everybody opens their chat with the bot, and enters.
    pub async fn gather(client: &mut Client, boards: usize) -> Result<Self> {
        let [host, guest] = [stranger(), stranger()];
        let offer = client.ask(-host, host, "/tournament team 60+0", "/join ");
        let offer = offer.await?.shown;
        let accept = format!("/join {}", offer.word_after("/join ")?);
        let cards = [
            offer,
            client.ask(-guest, guest, &accept, "Join").await?.shown,
        ];
        let players: Vec<_> = (0..2 * boards).map(|_| stranger()).collect();
        for (&player, card) in players.iter().zip(cards.iter().cycle()) {
            client.say(player, player, "/games").await;
            client.tap(player, card, "Join").await?;
        }
        for &player in &players {
            client.next(player, |_| true).await?;
        }
        // A chat's events are handled in order, so these answers follow the last entries.
        for admin in [host, guest] {
            client.ask(-admin, admin, "/help", "/forget").await?;
        }
        let movers = Vec::new();
        Ok(Self {
            cards,
            players,
            movers,
        })
    }

    pub fn home_group(&self) -> i64 {
        self.cards[0].chat
    }

    /// Somebody enters the home team, and leaves it again. Gives the wait for the card.
    pub async fn enter(&self, client: &mut Client) -> Result<Duration> {
        let (card, captain) = (&self.cards[0], -self.home_group());
        let answer = client.press(captain, card, "Join", "Join").await?;
        client.press(captain, card, "Leave", "Join").await?;
        Ok(answer.wait)
    }

    pub async fn start(&mut self, client: &mut Client) -> Result<()> {
        let (group, card) = (self.home_group(), &self.cards[0]);
        self.cards[0] = client
            .press(-group, card, "Start", "All boards")
            .await?
            .shown;
        self.movers = open_games(client, &self.players).await?;
        ensure!(
            2 * self.movers.len() == self.players.len(),
            "a board is missing"
        );
        Ok(())
    }

    pub async fn list_boards(&self, client: &mut Client) -> Result<Duration> {
        // The bot ignores a tap that repeats the same person's last.
        let answer = client.press(stranger(), &self.cards[0], "All boards", "👁");
        Ok(answer.await?.wait)
    }

    /// Ends the games that still run, and waits until both groups and all players have the score.
    pub async fn finish(&mut self, client: &mut Client) -> Result<()> {
        for player in self.movers.drain(..) {
            client.resign(player).await;
        }
        let groups = self.cards.each_ref().map(|card| card.chat);
        for chat in [&groups[..], &self.players[..]].concat() {
            client.next_with(chat, "Final score").await?;
        }
        Ok(())
    }

    pub async fn play(client: &mut Client, boards: usize) -> Result<Self> {
        let mut played = Self::gather(client, boards).await?;
        played.start(client).await?;
        played.finish(client).await?;
        Ok(played)
    }
}
