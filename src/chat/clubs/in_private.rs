//! Answering in somebody's private chat a button that they have tapped in a group.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::say;
use crate::store::messages::{ChatId, NewMessage};

/// The person's chat with the bot. On Telegram only they can open it, so they may be told to send
/// `code` there.
pub(super) async fn chat(cx: &mut Context<'_>, code: &str) -> Handled<ChatId> {
    let chat = cx.tx.chats().open_private(cx.player.id).await?;
    chat.ok_or_else(|| Stop::Refused(say!(cx.language, "homework-write-to-me", code = code)))
}

pub(super) async fn post_in_private(cx: &mut Context<'_>, code: &str, spec: &ViewSpec) -> Handled {
    if cx.is_private() {
        return cx.post(spec).await;
    }
    let chat = chat(cx, code).await?;
    let message = NewMessage {
        spec: spec.json(),
        ..NewMessage::default()
    };
    cx.tx.outbox().add(chat, message).await?;
    Ok(cx.tell(say!(cx.language, "homework-sent")).await?)
}
