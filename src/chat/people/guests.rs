//! Guests, as the chats see them: the web link in an invitation, and taking over a guest's games.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::board::messages;
use crate::chat::{Language, Text, say};
use crate::game::{Game, PlayerId};
use crate::service::Transaction;
use crate::service::people::invitations::Link;
use crate::service::people::transfers::{self, Offer, STEP_MINUTES};
use crate::store::Result;
use crate::store::messages::NewMessage;

/// Adds the address at which anybody can take part in a browser, if there is one.
pub(in crate::chat) fn with_link(text: Text, link: Option<Link>, language: Language) -> Text {
    match link.filter(|link| link.admits_guests && !link.url.starts_with('/')) {
        Some(link) => text.line(say!(language, "guest-link")).line(link.url),
        None => text,
    }
}

/// Asks somebody who has sent a guest's code whether that guest is them.
pub(in crate::chat) async fn ask(cx: &mut Context<'_>, offer: Offer) -> Handled {
    let language = cx.chat_language();
    let guest = language.player(&offer.guest);
    let answer = |is_wanted| CallbackData::Transfer(offer.code.clone(), is_wanted).to_string();
    cx.post(&ViewSpec::Question {
        text: say!(
            language,
            "transfer-question",
            guest = guest,
            games = offer.games
        ),
        choices: vec![
            (say!(language, "button-transfer-yes"), answer(true)),
            (say!(language, "button-cancel"), answer(false)),
        ],
    })
    .await
}

pub(in crate::chat) async fn answered(
    cx: &mut Context<'_>,
    code: &str,
    is_wanted: bool,
) -> Handled {
    transfers::answer(&mut cx.tx, &cx.actor, code, is_wanted).await?;
    let language = cx.chat_language();
    cx.replace(&ViewSpec::Notice(match is_wanted {
        true => say!(language, "transfer-now-confirm", minutes = STEP_MINUTES),
        false => say!(language, "transfer-declined"),
    }))
    .await
}

/// Tells an account that a guest's games are now theirs, and posts those that are running.
pub(in crate::chat) async fn transferred(
    tx: &mut Transaction,
    account: PlayerId,
    running: &[Game],
) -> Result<()> {
    let own_chat = tx.chats().private(account).await?;
    if let Some(chat) = own_chat {
        let language = Language::of(&tx.chats().get(chat).await?.language);
        let notice = NewMessage {
            spec: ViewSpec::Notice(say!(language, "transfer-done")).json(),
            ..NewMessage::default()
        };
        tx.outbox().add(chat, notice).await?;
    }
    for game in running {
        let delay = messages::delay(game);
        tx.outbox().refresh(game.id.into(), delay).await?;
        if let Some(chat) = own_chat {
            messages::post_in(tx, game, chat).await?;
        }
    }
    Ok(())
}
