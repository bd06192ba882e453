//! `/forget`: erasing what the bot knows of a person.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Art, Button, Language, Text, View, say};
use crate::game::{Game, PlayerId};
use crate::notation::{read_fen, write_fen};
use crate::render::Frame;
use crate::rules::{Side, Variant};
use crate::service::Transaction;
use crate::store::{Result, StoreError};

/// How many of a chat's latest puzzles may still be within reach of a thumb.
const PUZZLES_IN_SIGHT: u32 = 20;

use crate::service::people::forgetting;
use crate::service::training::puzzles;

pub(in crate::chat) fn view(cx: &ViewContext<'_>, player: PlayerId) -> View {
    let (language, days) = (cx.language, forgetting::days_in_backups(cx.tx));
    View::new(
        Text::titled(say!(language, "forget-title"))
            .paragraph(say!(language, "forget-question"))
            .paragraph(language.stays_in_backups(days)),
    )
    .row([
        Button::new(
            say!(language, "button-forget-yes"),
            &CallbackData::Forget(player, true),
        ),
        Button::new(
            say!(language, "button-cancel"),
            &CallbackData::Forget(player, false),
        ),
    ])
}

pub(in crate::chat) async fn confirm(
    cx: &mut Context<'_>,
    player: PlayerId,
    sure: bool,
) -> Handled {
    cx.must_be(player)?;
    if !sure {
        return cx
            .replace(&ViewSpec::Notice(say!(
                cx.chat_language(),
                "forget-cancelled"
            )))
            .await;
    }
    forgetting::forget(&mut cx.tx, &cx.actor).await?;
    cx.replace(&ViewSpec::Notice(say!(cx.chat_language(), "forgotten")))
        .await
}

/// Closes the boards that will have no game, or no chat, behind them once a player is erased.
pub(in crate::chat) async fn close_boards(
    tx: &mut Transaction,
    player: PlayerId,
    resigned: &[Game],
) -> Result<()> {
    let own_chat = tx.chats().private(player).await?;
    for game in resigned {
        let closed = ViewSpec::Closed {
            variant: game.line.variant(),
            fen: write_fen(&game.position()),
            bottom: game.side_of(player).unwrap_or(Side::White),
        };
        for board in tx.outbox().about(game.id.into()).await? {
            if game.bot().is_some() || Some(board.chat) == own_chat {
                tx.outbox().rewrite(board.id, None, &closed.json()).await?;
            }
        }
    }
    let Some(chat) = own_chat else {
        return Ok(());
    };
    for open in puzzles::open_in(tx, chat, PUZZLES_IN_SIGHT).await? {
        if let Some(board) = tx.outbox().about_in(open.into(), chat).await? {
            tx.outbox()
                .rewrite(board.id, None, &ViewSpec::Stripped.json())
                .await?;
        }
    }
    Ok(())
}

pub(in crate::chat) fn closed_board(
    language: Language,
    variant: Variant,
    fen: &str,
    bottom: Side,
) -> Result<View> {
    let mut frame = Frame::new(read_fen(variant, fen).map_err(StoreError::broken)?);
    (frame.bottom, frame.must_capture) = (bottom, Default::default());
    Ok(View::new(Text::new(say!(language, "board-closed"))).art(Art::Board(frame)))
}
