//! `/top`: the leaderboard of a chat or a server, and that of all who have asked to be on it.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, VariantsFor};
use crate::chat::input::keywords::{Keyword, take_keyword};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Span, Text, View, say};
use crate::model::{Field, Standing};
use crate::rules::Variant;
use crate::service::clubs::leaderboards::{self, FEWEST_OPPONENTS};
use crate::service::clubs::settings as clubs;
use crate::service::people::players;
use crate::store::Result;

pub(in crate::chat) async fn open(cx: &mut Context<'_>, arguments: &str) -> Handled {
    let mut words = arguments.to_owned();
    let known = [Keyword::All, Keyword::Join, Keyword::Leave];
    let keyword = take_keyword(&mut words, cx.language, &known).map_err(Stop::Refused)?;
    let named = Arguments::read(&words, Command::Top, cx.language).map_err(Stop::Refused)?;
    let spec = match (keyword, named.variant) {
        (None, Some(variant)) => ViewSpec::Top(variant),
        (None, None) => ViewSpec::Top(
            leaderboards::variant_played_in(&mut cx.tx, cx.chat.id, cx.settings.variant).await?,
        ),
        (Some(Keyword::All), named) => ViewSpec::TopOfAll(named.unwrap_or(cx.settings.variant)),
        (Some(choice), _) => return set_listed(cx, choice == Keyword::Join).await,
    };
    cx.post(&spec).await
}

pub(in crate::chat) async fn set_listed(cx: &mut Context<'_>, is_listed: bool) -> Handled {
    if cx.event.from.is_anonymous {
        return Err(Stop::Refused(say!(cx.language, "crowd")));
    }
    leaderboards::set_listed(&mut cx.tx, &cx.actor, is_listed).await?;
    let notice = match is_listed {
        true => say!(cx.language, "top-joined"),
        false => say!(cx.language, "top-left"),
    };
    Ok(cx.tell(notice).await?)
}

async fn table(
    cx: &mut ViewContext<'_>,
    title: String,
    field: Field,
    variant: Variant,
) -> Result<Text> {
    let language = cx.language;
    let mut lines = Vec::new();
    let board = leaderboards::of(cx.tx, field, variant).await?;
    for Standing { player, rating } in board.placed {
        let place = ["🥇", "🥈", "🥉"].get(lines.len()).map_or_else(
            || format!("{}.", lines.len() + 1),
            |&medal| medal.to_owned(),
        );
        let name = language.player(&players::get(cx.tx, player).await?);
        lines.push(format!("{place} {name} · {}", rating.points()));
    }
    lines.extend(lines.is_empty().then(|| say!(language, "top-empty")));
    let rule = say!(language, "top-rule", opponents = FEWEST_OPPONENTS);
    let mut text = Text::titled(title).lines(lines);
    if !board.unsettled.is_empty() {
        text = text.paragraph(Span::Bold(say!(language, "top-unsettled")));
    }
    for Standing { player, rating } in board.unsettled {
        let name = language.player(&players::get(cx.tx, player).await?);
        text = text.line(format!("{name} · {}?", rating.points()));
    }
    Ok(text.paragraph(rule))
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    variant: Variant,
) -> Result<Option<View>> {
    let (language, chat) = (cx.language, cx.chat.id);
    let game = language.game(variant);
    let title = match clubs::of(cx.tx, chat).await? {
        Some(club) if club.is_server => say!(language, "top-title-server", game = game),
        _ => say!(language, "top-title", game = game),
    };
    let text = table(cx, title, Field::Around(chat), variant).await?;
    let all = Button::new(
        say!(language, "button-top-all"),
        &CallbackData::TopOfAll(variant),
    );
    let view = View::new(text).row(VariantsFor::Top.others(variant, language));
    Ok(Some(view.row([all])))
}

pub(in crate::chat) async fn view_of_all(
    cx: &mut ViewContext<'_>,
    variant: Variant,
) -> Result<Option<View>> {
    let language = cx.language;
    let title = say!(language, "top-title-all", game = language.game(variant));
    let text = table(cx, title, Field::Listed, variant).await?;
    let listing = |label, is_listed| Button::new(label, &CallbackData::Listed(variant, is_listed));
    let view = View::new(text.line(say!(language, "top-opt-in")))
        .row(VariantsFor::TopOfAll.others(variant, language))
        .row([
            listing(say!(language, "button-top-join"), true),
            listing(say!(language, "button-top-leave"), false),
        ])
        .row([Button::new(
            say!(language, "button-back"),
            &CallbackData::Top(variant),
        )]);
    Ok(Some(view))
}
