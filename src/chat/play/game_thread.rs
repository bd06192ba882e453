//! A thread for each game, on a Discord server that has chosen it.
//!
//! The channel gets a line that names the players. Once that has been sent, a thread is opened
//! under it, and only then is the board posted: in the thread or, failing that, in the channel.

use super::board::messages;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::output::view::NewThread;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::study::showing;
use crate::chat::{ChatKind, Span, Text, View, say};
use crate::game::{Game, GameId};
use crate::service::clubs::settings as clubs;
use crate::service::study::studies::Study;
use crate::service::subjects::{self, Board};
use crate::service::{Reader, Transaction};
use crate::store::Result;
use crate::store::messages::{Chat, NewMessage, new_id};

/// Posts a new game's board in the person's chat, or sees to a thread for it.
pub(in crate::chat) async fn post_new_game(cx: &mut Context<'_>, game: &Game) -> Handled {
    let is_wanted = (cx.actor.club.as_ref()).is_some_and(|club| club.settings.thread_per_game);
    if !is_wanted || !cx.event.venue.may_open_threads {
        return messages::post(cx, game).await;
    }
    cx.focus_on(game.id.into()).await?;
    cx.post(&ViewSpec::GameThread(game.id)).await
}

async fn has_group_board(tx: &mut Transaction, game: GameId) -> Result<bool> {
    for board in tx.outbox().about(game.into()).await? {
        if tx.chats().get(board.chat).await?.kind == ChatKind::Group {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(in crate::chat) async fn view(cx: &mut ViewContext<'_>, id: GameId) -> Result<Option<View>> {
    let Some(study) = Study::load(cx.tx, cx.reader, id.into()).await? else {
        return Ok(None);
    };
    let (language, variant) = (cx.language, study.line().variant());
    let name = showing::pairing(
        &showing::names(&study, cx.tx, language).await?,
        study.line(),
    );
    let text = Text::new(Span::Bold(name.clone()))
        .then(format!(" · {}", language.game(variant)))
        .line(say!(language, "game-in-thread"));
    let mut view = View::new(text);
    if !has_group_board(cx.tx, id).await? {
        view.opens_thread = Some(NewThread { game: id, name });
    }
    Ok(Some(view))
}

/// Posts a game's board in the thread at an address, or in the channel if none could be opened.
pub(crate) async fn post_in_thread(
    tx: &mut Transaction,
    game: GameId,
    channel: &Chat,
    thread: Option<String>,
) -> Result<()> {
    let found = subjects::lock(tx, Reader::of_chat(channel), game.into()).await?;
    let Some(Board::Game(game)) = found else {
        return Ok(());
    };
    if has_group_board(tx, game.id).await? {
        return Ok(());
    }
    let chat = match thread {
        None => channel.id,
        Some(address) => match tx.chats().find(channel.platform, &address).await? {
            Some(known) => known.id,
            None => {
                let thread = Chat {
                    id: new_id(),
                    address,
                    closed: false,
                    ..channel.clone()
                };
                tx.chats().save(&thread).await?;
                clubs::add_thread(tx, channel.id, thread.id).await?;
                thread.id
            }
        },
    };
    let board = NewMessage {
        subject: Some(game.id.into()),
        spec: messages::spec(&game).json(),
        ..NewMessage::default()
    };
    tx.outbox().add(chat, board).await
}
