//! `/seek`: waiting for a stranger.

use std::time::Duration;

use super::board::messages;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, Opponent, SetupStep};
use crate::chat::output::terms_sheet::Draft;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::game::{PlayerId, TimeControl};
use crate::model::Seek;
use crate::preferences::Preferences;
use crate::rules::Variant;
use crate::service::SeekEnd;
use crate::service::Transaction;
use crate::service::people::focus;
use crate::service::play::seeks::{self, Sought};
use crate::store::Result;

pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    let arguments = Arguments::read(words, Command::Seek, cx.language).map_err(Stop::Refused)?;
    let (variant, clock) = (
        arguments.variant.unwrap_or(cx.settings.variant),
        arguments.clock.unwrap_or(cx.settings.clock),
    );
    let is_casual = arguments.is_casual == Some(true);
    let (player, chat) = (cx.player.id, cx.chat.id);
    cx.make_room().await?;
    let actor = cx.actor.clone();
    let sought = seeks::seek(&mut cx.tx, &actor, variant, clock, is_casual).await;
    match sought? {
        Sought::Found(game) => {
            messages::enrol(&mut cx.tx, &game, chat).await?;
            messages::post(cx, &game).await
        }
        Sought::Waiting(id) => {
            cx.focus_on(id.into()).await?;
            cx.post_live(
                id.into(),
                &ViewSpec::Seek {
                    player,
                    variant,
                    clock,
                    is_casual,
                },
                Duration::ZERO,
            )
            .await
        }
    }
}

pub(in crate::chat) async fn cancel(cx: &mut Context<'_>, player: PlayerId) -> Handled {
    cx.must_be(player)?;
    Ok(seeks::cancel(&mut cx.tx, &cx.actor).await?)
}

pub(in crate::chat) fn view(
    language: Language,
    player: PlayerId,
    variant: Variant,
    clock: Option<TimeControl>,
    is_casual: bool,
) -> View {
    let text = Text::titled(say!(language, "seek-title"))
        .line(language.offered(variant, clock, is_casual));
    let text = text.paragraph(say!(
        language,
        "seek-waiting",
        time = language.span(seeks::lifetime(clock))
    ));
    let usual = Draft::new(
        player,
        Opponent::Stranger,
        &Arguments::default(),
        &Preferences::default(),
    );
    let draft = Draft {
        variant,
        clock,
        is_casual,
        ..usual
    };
    View::new(text)
        .row([Button::run(
            say!(language, "button-bot-meanwhile"),
            Command::Play,
            &format!("{variant} untimed"),
        )])
        .row([
            Button::new(
                say!(language, "button-change"),
                &draft.tap(SetupStep::Reopen),
            ),
            Button::new(
                say!(language, "button-cancel"),
                &CallbackData::CancelSeek(player),
            ),
        ])
}

/// Turns a seek's message into what became of it, and posts the board of the game that it found.
pub(in crate::chat) async fn ended(
    tx: &mut Transaction,
    seek: &Seek,
    end: SeekEnd<'_>,
) -> Result<()> {
    if let (SeekEnd::Found(game), None) = (end, seek.origin) {
        messages::post_for(tx, game, seek.player).await?;
    }
    for message in tx.outbox().about(seek.id.into()).await? {
        let language = Language::of(&tx.chats().get(message.chat).await?.language);
        let text = match end {
            SeekEnd::Found(game) => {
                // Two who wait in the same group share one board.
                if tx
                    .outbox()
                    .about_in(game.id.into(), message.chat)
                    .await?
                    .is_none()
                {
                    messages::post_beside(tx, game, &message).await?;
                }
                tx.chats().add_member(message.chat, seek.player).await?;
                focus::advance(tx, seek.player, seek.id.into(), game.id.into()).await?;
                say!(language, "seek-found")
            }
            SeekEnd::Cancelled => say!(language, "seek-cancelled"),
            SeekEnd::InAnotherGame => say!(language, "seek-in-another-game"),
            SeekEnd::Expired => say!(language, "seek-expired"),
        };
        tx.outbox()
            .rewrite(message.id, None, &ViewSpec::Notice(text).json())
            .await?;
    }
    Ok(())
}
