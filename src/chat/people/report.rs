//! `/report`, and the buttons that report an opponent's name or line.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, Reported};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Text, View, say, target};
use crate::game::{GameId, PlayerId};
use crate::i18n::tidy;
use crate::service::Refusal;
use crate::service::people::{players, reports};
use crate::store::Result;

const MOST_BUTTONS: usize = 10;

/// Offers the names of the opponents whom `/say` could be for.
pub(in crate::chat) async fn command(cx: &mut Context<'_>) -> Handled {
    let games = match target::listeners(cx).await {
        Err(Stop::Service(Refusal::NobodyToTalkTo)) => Vec::new(),
        games => games?,
    };
    let opponents: Vec<_> = (games.iter())
        .filter_map(|game| Some((game.id, game.seat(!game.side_of(cx.player.id)?).player()?)))
        .take(MOST_BUTTONS)
        .collect();
    if opponents.is_empty() {
        return Err(Stop::Refused(say!(cx.language, "report-nobody")));
    }
    cx.post(&ViewSpec::Report(opponents)).await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, what: &Reported) -> Handled {
    match *what {
        Reported::Name(game) => reports::name(&mut cx.tx, &cx.actor, game).await?,
        Reported::Line(line) => reports::line(&mut cx.tx, &cx.actor, line).await?,
    }
    Ok(cx.tell(say!(cx.language, "live-reported")).await?)
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    opponents: &[(GameId, PlayerId)],
) -> Result<Option<View>> {
    let mut buttons = Vec::new();
    for &(game, opponent) in opponents {
        let name = cx.language.player(&players::get(cx.tx, opponent).await?);
        let tap = CallbackData::Report(Reported::Name(game));
        buttons.push(Button::new(format!("⚠️ {}", tidy(&name, 24)), &tap));
    }
    let text = Text::new(say!(cx.language, "report-which"));
    Ok(Some(View::new(text).rows(2, buttons)))
}
