//! `/games`: a player's games, the running ones first.

use super::game_summary;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, Use};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Text, View, say};
use crate::game::PlayerId;
use crate::service::people::players;
use crate::service::play::views;
use crate::store::Result;

const A_PAGE: u32 = 8;

pub(in crate::chat) async fn turn_page(
    cx: &mut Context<'_>,
    player: PlayerId,
    page: u16,
) -> Handled {
    cx.must_be(player)?;
    cx.replace(&ViewSpec::Games { player, page }).await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    player: PlayerId,
    page: u16,
) -> Result<Option<View>> {
    let language = cx.language;
    let skip = u32::from(page) * A_PAGE;
    let games = views::history(cx.tx, player, skip, A_PAGE + 1).await?;
    let name = language.player(&players::get(cx.tx, player).await?);
    let mut text = Text::titled(say!(language, "games-title", name = name));
    if games.is_empty() {
        let play = Button::run(say!(language, "button-play"), Command::Play, "");
        return Ok(Some(
            View::new(text.paragraph(say!(language, "no-games-yet"))).row([play]),
        ));
    }
    let mut buttons = Vec::new();
    for (own, number) in games.iter().take(A_PAGE as usize).zip(skip + 1..) {
        let (game, side, opponent) = (&own.game, own.side, language.occupant(&own.opponent));
        let date = game.id.made_at().strftime("%d.%m.%Y");
        text = text
            .paragraph(format!(
                "{number}. {} · {opponent}",
                game_summary::state(game, side, language)
            ))
            .line(format!(
                "{} · {date}",
                game_summary::details(game, side, language)
            ));
        buttons.push(Button::new(
            say!(language, "button-number", number = number),
            &CallbackData::Study(game.id.into(), Use::Open),
        ));
    }
    let has_more = games.len() > A_PAGE as usize;
    Ok(Some(View::new(text).rows(4, buttons).pager(
        page,
        has_more,
        |page| CallbackData::Games(player, page),
    )))
}
