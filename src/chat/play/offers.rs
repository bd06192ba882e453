//! The buttons for resigning and for a rematch.

use super::board::messages::{self, Shown};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::{ChatKind, say};
use crate::game::Game;
use crate::service::play::games::Seated;

pub(in crate::chat) async fn ask_to_confirm(cx: &mut Context<'_>, seated: &Seated) -> Handled {
    let mut shown = Shown::here(cx, &seated.game).await?;
    shown.panel.resigning = Some(seated.side);
    Ok(shown.save(&mut cx.tx, &seated.game).await?)
}

pub(in crate::chat) async fn confirm(
    cx: &mut Context<'_>,
    seated: &mut Seated,
    resigns: bool,
) -> Handled {
    let mut shown = Shown::here(cx, &seated.game).await?;
    match (resigns, shown.panel.resigning.take() == Some(seated.side)) {
        (true, true) => Ok(seated.resign(&mut cx.tx).await?),
        (true, false) => Err(Stop::Refused(say!(cx.language, "not-your-question"))),
        // The opponent may dismiss it too, or it could hide their own buttons for good.
        (false, _) => Ok(shown.save(&mut cx.tx, &seated.game).await?),
    }
}

pub(in crate::chat) async fn rematch(cx: &mut Context<'_>, seated: &mut Seated) -> Handled {
    match seated.rematch(&mut cx.tx).await? {
        Some(game) => show_rematch(cx, &game).await,
        None => Ok(()),
    }
}

pub(in crate::chat) async fn retry_drill(cx: &mut Context<'_>, seated: &mut Seated) -> Handled {
    match seated.retry_drill(&mut cx.tx).await? {
        Some(game) => show_rematch(cx, &game).await,
        None => Ok(()),
    }
}

async fn show_rematch(cx: &mut Context<'_>, game: &Game) -> Handled {
    messages::enrol(&mut cx.tx, game, cx.chat.id).await?;
    match cx.chat.kind {
        // An inline chat is one message, and the observer has made it the new board.
        ChatKind::Inline => Ok(()),
        _ => messages::post(cx, game).await,
    }
}
