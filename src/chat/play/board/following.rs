//! What a group shows of a game that is played elsewhere: a picture and a line for watchers,
//! brought up to date at leisure.

use std::time::Duration;

use super::view::trails;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::live_board;
use crate::chat::{Art, Span, Text, View, say};
use crate::game::{Game, GameId};
use crate::i18n::names::{disc, numbered};
use crate::render::Frame;
use crate::service::play::views::GameView;
use crate::store::Result;

/// Lets the person's chat follow a game. In a player's own chat, that is their board.
pub(in crate::chat) async fn post(cx: &mut Context<'_>, game: &Game) -> Handled {
    cx.make_room().await?;
    let is_own = cx.is_private() && game.side_of(cx.player.id).is_some();
    let spec = if is_own {
        super::messages::spec(game)
    } else {
        ViewSpec::Following(game.id)
    };
    cx.post_board(game.id.into(), &spec, Duration::ZERO).await
}

pub(in crate::chat) async fn view(cx: &mut ViewContext<'_>, id: GameId) -> Result<Option<View>> {
    let Some(GameView { game, players, .. }) = GameView::load(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let (language, line, names) = (cx.language, &game.line, cx.language.names(&players));
    let first = line.variant().first_mover();
    let pair = [first, !first].map(|side| format!("{} {}", disc(side), names[side.index()]));
    let status = match game.state.ending {
        Some(ending) => Span::Bold(language.result(ending, &names)),
        None => Span::Plain(say!(language, "played-in-private")),
    };
    let last_moves =
        (!line.is_empty()).then(|| numbered(line, line.len().saturating_sub(2)..line.len()));
    let mut frame = Frame::new(game.position());
    (frame.bottom, frame.trails) = (first, trails(line, line.len(), 1));
    let view = View::new(Text::new(pair.join(" – ")).lines(last_moves).line(status))
        .art(Art::Board(frame));
    Ok(Some(match game.is_over() {
        true => view.row(super::view::study_buttons(id.into(), language)),
        false => view.row([live_board::button(id.into(), language)]),
    }))
}
