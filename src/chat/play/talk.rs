//! `/say`: a line to an opponent who is in another chat. Also muting and blocking them.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, Reported};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Span, Text, View, question, say, target};
use crate::game::{GameId, Id, PlayerId};
use crate::model::{Block, TalkLine};
use crate::service::Transaction;
use crate::service::people::blocks;
use crate::service::play::talk;
use crate::store::Result;
use crate::store::messages::NewMessage;

pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    talk::must_fit(words)?;
    match &target::listeners(cx).await?[..] {
        [only] => send(cx, only.id, words).await,
        games => {
            let draft = talk::draft(&mut cx.tx, &cx.actor, words).await?;
            let whom = question::whom(cx, games, draft).await?;
            cx.post(&whom).await
        }
    }
}

/// The answer to the question of whom a line is for.
pub(in crate::chat) async fn chosen(
    cx: &mut Context<'_>,
    draft: Id<TalkLine>,
    game: GameId,
) -> Handled {
    let text = talk::take_draft(&mut cx.tx, &cx.actor, draft).await?;
    send(cx, game, &text).await?;
    cx.replace(&ViewSpec::Stripped).await
}

async fn send(cx: &mut Context<'_>, game: GameId, text: &str) -> Handled {
    cx.meant = Some(game.into());
    if is_played_only_here(cx, game).await? {
        return Err(Stop::Refused(say!(cx.language, "say-here")));
    }
    talk::say(&mut cx.tx, &cx.actor, game, text).await?;
    Ok(cx.tell(say!(cx.language, "say-sent")).await?)
}

async fn is_played_only_here(cx: &mut Context<'_>, game: GameId) -> Result<bool> {
    let boards = cx.tx.outbox().about(game.into()).await?;
    Ok(!cx.is_private() && matches!(&boards[..], [only] if only.chat == cx.chat.id))
}

/// Posts a line in the private chat of the person whom it is for, unless their app takes it first.
pub(in crate::chat) async fn deliver(
    tx: &mut Transaction,
    line: Id<TalkLine>,
    game: GameId,
    to: PlayerId,
) -> Result<()> {
    let Some(chat) = tx.chats().open_private(to).await? else {
        return Ok(());
    };
    let message = NewMessage {
        spec: ViewSpec::Line(line).json(),
        about: Some(game.into()),
        delay: talk::pass_to_chat(tx, line, to).await?,
        ..NewMessage::default()
    };
    tx.outbox().add(chat, message).await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    line: Id<TalkLine>,
) -> Result<Option<View>> {
    let language = cx.language;
    Ok(talk::read(cx.tx, cx.reader, line).await?.map(|said| {
        // As code, so that no client makes a command or a link of a stranger's words.
        let text = Text::new("💬 ")
            .then(Span::Bold(language.player(&said.author)))
            .then(": ")
            .then(Span::Code(language.words(&said.words)));
        View::new(text).row([
            Button::new(
                say!(language, "button-mute"),
                &CallbackData::Mute(said.game),
            ),
            Button::new(
                say!(language, "button-block"),
                &CallbackData::Block(said.game),
            ),
            Button::new(
                say!(language, "button-report"),
                &CallbackData::Report(Reported::Line(line)),
            ),
        ])
    }))
}

pub(in crate::chat) async fn toggle_block(
    cx: &mut Context<'_>,
    game: GameId,
    block: Block,
) -> Handled {
    let now = blocks::toggle(&mut cx.tx, &cx.actor, game, block).await?;
    let state = now.map_or("none", <&str>::from);
    Ok(cx
        .tell(say!(cx.language, "block-state", state = state))
        .await?)
}
