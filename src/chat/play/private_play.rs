//! "Play in private": a game leaves a group, whose sends are few, for its players' own chats.

use super::board::messages::{self, Shown};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::say;
use crate::service::people::players;
use crate::service::play::games::Seated;

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, seated: &mut Seated) -> Handled {
    let subject = seated.game.id.into();
    let board = Shown::here(cx, &seated.game).await?;
    let mut own_chats = Vec::new();
    for player in seated.game.players() {
        let Some(chat) = cx.tx.chats().open_private(player).await? else {
            let name = cx.language.player(&players::get(&mut cx.tx, player).await?);
            return Err(Stop::Refused(say!(
                cx.language,
                "private-write-first",
                name = name
            )));
        };
        own_chats.push(chat);
    }
    seated.let_others_follow(&mut cx.tx).await?;
    for chat in own_chats {
        match cx.tx.outbox().about_in(subject, chat).await? {
            Some(old) => messages::move_down(&mut cx.tx, &seated.game, &old).await?,
            None => messages::post_in(&mut cx.tx, &seated.game, chat).await?,
        }
    }
    Ok(board
        .turn_into(&mut cx.tx, &ViewSpec::Following(seated.game.id))
        .await?)
}
