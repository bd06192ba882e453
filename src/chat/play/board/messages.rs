//! Putting a game's board into the outbox.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::output::view_spec::{Panel, ViewSpec};
use crate::game::{Game, PlayerId};
use crate::service::Transaction;
use crate::store::Result;
use crate::store::messages::{Chat, ChatId, NewMessage, OutboxMessage, from_json};

/// How long a board waits for the bot, so that one edit can carry both moves. It outlasts the
/// bot's pause before a quick move.
const WAIT_FOR_BOT: Duration = Duration::from_millis(800);
pub(in crate::chat) const WAIT_FOR_HINT: Duration = Duration::from_secs(1);

/// How long to hold back a game's board.
pub(in crate::chat) fn delay(game: &Game) -> Duration {
    if game.awaits_bot() {
        WAIT_FOR_BOT
    } else {
        Duration::ZERO
    }
}

pub(in crate::chat) fn spec(game: &Game) -> ViewSpec {
    ViewSpec::Board {
        game: game.id,
        panel: Panel::default(),
    }
}

/// Posts a game's board at the bottom of the person's chat.
pub(in crate::chat) async fn post(cx: &mut Context<'_>, game: &Game) -> Handled {
    cx.focus_on(game.id.into()).await?;
    cx.post_board(game.id.into(), &spec(game), delay(game))
        .await
}

/// Whether a message only follows a game that is played elsewhere.
pub(in crate::chat) fn only_follows(message: &OutboxMessage) -> bool {
    matches!(from_json(&message.spec), Ok(ViewSpec::Following(_)))
}

pub(in crate::chat) async fn post_in(
    tx: &mut Transaction,
    game: &Game,
    chat: ChatId,
) -> Result<()> {
    tx.outbox().add(chat, board_message(game)).await
}

fn board_message(game: &Game) -> NewMessage {
    NewMessage {
        subject: Some(game.id.into()),
        spec: spec(game).json(),
        ..NewMessage::default()
    }
}

/// The same, for one of many games that begin at once.
pub(in crate::chat) async fn post_with_round(
    tx: &mut Transaction,
    game: &Game,
    chat: ChatId,
) -> Result<()> {
    let board = NewMessage {
        opens_a_round: true,
        ..board_message(game)
    };
    tx.outbox().add(chat, board).await
}

/// Posts a board in the private chat of a player who has begun a game in the app, so that the game
/// can reach them once the app is closed.
pub(in crate::chat) async fn post_for(
    tx: &mut Transaction,
    game: &Game,
    player: PlayerId,
) -> Result<()> {
    match tx.chats().open_private(player).await? {
        Some(chat) => post_in(tx, game, chat).await,
        None => Ok(()),
    }
}

/// Posts a game's board in the chat and topic of another message. If that message only follows a
/// game played elsewhere, the new one is such a summary too, and not a board.
pub(in crate::chat) async fn post_beside(
    tx: &mut Transaction,
    game: &Game,
    beside: &OutboxMessage,
) -> Result<()> {
    let spec = if only_follows(beside) {
        ViewSpec::Following(game.id)
    } else {
        spec(game)
    };
    let board = NewMessage {
        thread: beside.thread.clone(),
        subject: Some(game.id.into()),
        spec: spec.json(),
        delay: delay(game),
        ..NewMessage::default()
    };
    tx.outbox().add(beside.chat, board).await
}

/// Posts a board again at the bottom of its chat, and takes the buttons off the old one.
pub(in crate::chat) async fn move_down(
    tx: &mut Transaction,
    game: &Game,
    old: &OutboxMessage,
) -> Result<()> {
    post_beside(tx, game, old).await?;
    tx.outbox()
        .supersede(old.id, &ViewSpec::Stripped.json())
        .await
}

/// Moves a game's board to the bottom of some of the chats that show it.
pub(in crate::chat) async fn post_anew(
    tx: &mut Transaction,
    game: &Game,
    wanted_in: impl Fn(&Chat) -> bool,
) -> Result<()> {
    for old in tx.outbox().about(game.id.into()).await? {
        if !only_follows(&old) && wanted_in(&tx.chats().get(old.chat).await?) {
            move_down(tx, game, &old).await?;
        }
    }
    Ok(())
}

/// Posts the result anew in each chat that has only followed the game: an edit would notify nobody.
pub(in crate::chat) async fn announce_result(tx: &mut Transaction, game: &Game) -> Result<()> {
    for old in tx.outbox().about(game.id.into()).await? {
        if only_follows(&old) {
            move_down(tx, game, &old).await?;
        }
    }
    Ok(())
}

/// Counts a new game's players among those who play in a chat.
pub(in crate::chat) async fn enrol(tx: &mut Transaction, game: &Game, chat: ChatId) -> Result<()> {
    for player in game.players() {
        tx.chats().add_member(chat, player).await?;
    }
    Ok(())
}

/// A game's board in one chat, and what it shows besides the game.
pub(in crate::chat) struct Shown {
    message: OutboxMessage,
    pub panel: Panel,
}

impl Shown {
    pub(in crate::chat) async fn find(
        tx: &mut Transaction,
        game: &Game,
        chat: ChatId,
    ) -> Result<Option<Self>> {
        let Some(message) = tx.outbox().about_in(game.id.into(), chat).await? else {
            return Ok(None);
        };
        let ViewSpec::Board { panel, .. } = from_json(&message.spec)? else {
            return Ok(None);
        };
        let panel = panel.at(game.revision);
        Ok(Some(Self { message, panel }))
    }

    /// The board whose button the person has tapped.
    pub(in crate::chat) async fn here(cx: &mut Context<'_>, game: &Game) -> Handled<Self> {
        let found = Self::find(&mut cx.tx, game, cx.chat.id).await?;
        found.ok_or_else(|| cx.dead_button())
    }

    pub(in crate::chat) async fn save(self, tx: &mut Transaction, game: &Game) -> Result<()> {
        let spec = ViewSpec::Board {
            game: game.id,
            panel: self.panel,
        };
        self.turn_into(tx, &spec).await
    }

    pub(in crate::chat) async fn turn_into(
        self,
        tx: &mut Transaction,
        spec: &ViewSpec,
    ) -> Result<()> {
        tx.outbox()
            .rewrite(self.message.id, self.message.subject, &spec.json())
            .await
    }
}
