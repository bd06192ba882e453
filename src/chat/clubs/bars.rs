//! `/club bar`: who may not enter the club's events.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, ClubKey};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Text, View, say};
use crate::game::PlayerId;
use crate::i18n::tidy;
use crate::service::clubs::{bars, settings as clubs};
use crate::service::{ClubRefusal, Refusal};
use crate::store::Result;

const A_PAGE: u32 = 12;

pub(super) async fn set(
    cx: &mut Context<'_>,
    player: PlayerId,
    is_barred: bool,
    page: u16,
) -> Handled {
    let club = cx.actor.club.as_ref().map(|club| club.id);
    let club = club.ok_or(Refusal::Club(ClubRefusal::NotInAClub))?;
    bars::set(&mut cx.tx, &cx.actor, club, player, is_barred).await?;
    cx.replace(&ViewSpec::Bars(page)).await
}

pub(in crate::chat) async fn view(cx: &mut ViewContext<'_>, page: u16) -> Result<Option<View>> {
    let Some(club) = clubs::of(cx.tx, cx.chat.id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let (people, has_more) = bars::page_in_chat(cx.tx, &club, page, A_PAGE).await?;
    let buttons = people.iter().map(|(player, is_barred)| {
        let (mark, name) = (if *is_barred { "🚫 " } else { "" }, language.player(player));
        let tap = CallbackData::Club(ClubKey::Bar(player.id, !is_barred, page));
        Button::new(format!("{mark}{}", tidy(&name, 24)), &tap)
    });
    let text = Text::titled(say!(language, "live-bars-title")).line(say!(language, "bars-how"));
    let turn = |page| CallbackData::Club(ClubKey::Bars(page));
    Ok(Some(
        View::new(text).rows(3, buttons).pager(page, has_more, turn),
    ))
}
