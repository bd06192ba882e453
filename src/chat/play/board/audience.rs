//! How soon each of a game's messages must be updated. A player on the live board is not looking at
//! theirs, so it is updated rarely, which saves the platform's rate limit for others.

use std::time::Duration;

use super::messages;
use crate::game::{Game, PlayerId};
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::play::presence;
use crate::store::Result;
use crate::store::messages::Chat;

/// How far behind a board may fall while all who play on it are on the live board.
const AT_LEISURE: Duration = Duration::from_mins(1);
/// How far behind a message for watchers may fall. At this pace a group's rate limit allows eight.
const FOR_WATCHERS: Duration = Duration::from_secs(30);
/// How long a shared board waits for a reply from the live board, so that one edit carries both moves.
const WAIT_FOR_REPLY: Duration = Duration::from_secs(1);

pub(in crate::chat) struct Audience<'a> {
    game: &'a Game,
    on_live_board: Vec<PlayerId>,
}

impl<'a> Audience<'a> {
    pub(in crate::chat) async fn of(tx: &mut Transaction, game: &'a Game) -> Result<Self> {
        let on_live_board = presence::on_live_board(tx, game).await?;
        Ok(Self {
            game,
            on_live_board,
        })
    }

    /// Whether a person plays that side, and is not on the live board.
    pub(in crate::chat) fn is_in_chat(&self, side: Side) -> bool {
        let player = self.game.seat(side).player();
        player.is_some_and(|player| !self.on_live_board.contains(&player))
    }

    pub(in crate::chat) fn in_chat(&self, sides: &[Side]) -> Vec<Side> {
        let sides = sides.iter().copied();
        sides.filter(|&side| self.is_in_chat(side)).collect()
    }

    /// Whether anybody may be playing on the board in a chat.
    pub(in crate::chat) fn plays_in(&self, chat: &Chat) -> bool {
        match chat.owner {
            Some(owner) => !self.on_live_board.contains(&owner),
            None => !self.has_left_the_chats(),
        }
    }

    fn has_left_the_chats(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_in_chat(side))
    }

    /// Has the game's messages brought up to date, each as soon as it is needed.
    pub(in crate::chat) async fn refresh(&self, tx: &mut Transaction) -> Result<()> {
        let (subject, soon) = (self.game.id.into(), messages::delay(self.game));
        let is_followed = self.game.state.is_followed;
        if self.on_live_board.is_empty() && !is_followed || self.game.is_over() {
            return tx.outbox().refresh(subject, soon).await;
        }
        if self.has_left_the_chats() && !is_followed {
            return tx.outbox().refresh(subject, AT_LEISURE).await;
        }
        for board in tx.outbox().about(subject).await? {
            let chat = tx.chats().get(board.chat).await?;
            let delay = if messages::only_follows(&board) {
                FOR_WATCHERS
            } else if !self.plays_in(&chat) {
                AT_LEISURE
            } else if chat.owner.is_none() && !self.is_in_chat(self.game.turn()) {
                WAIT_FOR_REPLY
            } else {
                soon
            };
            tx.outbox().refresh_one(board.id, delay).await?;
        }
        Ok(())
    }
}
