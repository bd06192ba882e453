//! A club's games, as a list and as PDN files.

use std::collections::HashMap;

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, ClubKey};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::study::{pdn_files, showing, viewer};
use crate::chat::{Button, Command, Text, View, say};
use crate::game::{GameId, Moment};
use crate::i18n::names::with_score;
use crate::service::clubs::{club_games, settings as clubs};
use crate::service::study::exports::Part;
use crate::store::Result;

const A_PAGE: u32 = 8;

pub(in crate::chat) async fn open(cx: &mut Context<'_>, game: GameId) -> Handled {
    let actor = cx.actor.clone();
    let study = club_games::open(&mut cx.tx, &actor, game).await?;
    cx.focus_on(study.subject).await?;
    viewer::open(cx, &study).await
}

pub(in crate::chat) async fn export(cx: &mut Context<'_>) -> Handled {
    let actor = cx.actor.clone();
    let parts = club_games::ask_for_export(&mut cx.tx, &actor).await?;
    pdn_files::post(cx, parts, ViewSpec::ClubPdn).await
}

pub(in crate::chat) async fn list_view(
    cx: &mut ViewContext<'_>,
    page: u16,
) -> Result<Option<View>> {
    let Some(club) = clubs::of(cx.tx, cx.chat.id).await? else {
        return Ok(None);
    };
    let (language, skip) = (cx.language, u32::from(page) * A_PAGE);
    let games = club_games::page(cx.tx, &club, skip, A_PAGE + 1).await?;
    let mut text = Text::titled(say!(language, "club-games-title"))
        .lines(games.is_empty().then(|| say!(language, "no-games-yet")));
    let mut buttons = Vec::new();
    for (study, number) in games.iter().zip(skip + 1..=skip + A_PAGE) {
        let id: GameId = study.subject.as_id();
        let (line, variant) = (study.line(), study.line().variant());
        let pairing = showing::pairing(&showing::names(study, cx.tx, language).await?, line);
        let when = if study.running().is_some() {
            say!(language, "club-game-running")
        } else {
            let label = say!(language, "button-number", number = number);
            buttons.push(Button::new(label, &CallbackData::Club(ClubKey::Game(id))));
            let began = Moment(id.made_at().as_millisecond());
            club.settings.zone.at(began).date().to_string()
        };
        let title = with_score(pairing, study.outcome(), variant);
        let variant = language.variant(variant);
        text = text.line(format!("{number}. {title} · {variant} · {when}"));
    }
    let file = say!(language, "button-club-pdn");
    let view = View::new(text)
        .rows(4, buttons)
        .pager(page, games.len() > A_PAGE as usize, |page| {
            CallbackData::Club(ClubKey::Games(page))
        })
        .row([
            Button::run(file, Command::Club, Keyword::Pdn.name()),
            Button::new(
                say!(language, "button-back"),
                &CallbackData::Club(ClubKey::Menu),
            ),
        ]);
    Ok(Some(view))
}

pub(in crate::chat) async fn pdn_view(
    cx: &mut ViewContext<'_>,
    part: Part,
) -> Result<Option<View>> {
    let Some(club) = clubs::of(cx.tx, cx.chat.id).await? else {
        return Ok(None);
    };
    let file = pdn_files::File {
        title: say!(cx.language, "club-games-title"),
        stem: "damka-club".to_owned(),
        part,
        games: club_games::export(cx.tx, &club, part).await?,
        zone: club.settings.zone,
        names: HashMap::new(),
    };
    file.view(cx).await.map(Some)
}
