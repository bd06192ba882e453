//! `/events`: what is coming and what has been, with the way to each tournament and season.

use std::time::Duration;

use super::spec::EventSpec;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, EventsKey};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::{Moment, TournamentId, Zone};
use crate::i18n::tidy;
use crate::service::clubs::settings as clubs;
use crate::service::events::tournaments::{self, Listing, Page};
use crate::store::Result;
use crate::tournament::{Phase, SeasonId};

/// With the coming ones, their numbers fill three rows of buttons.
const PAST_ON_A_PAGE: u32 = 5;
const MOST_COMING: usize = 10;
const MOST_SEASONS: usize = 3;

fn button(label: String, key: EventsKey) -> Button {
    Button::new(label, &CallbackData::Events(key))
}

pub(in crate::chat) async fn command(cx: &mut Context<'_>) -> Handled {
    cx.post(&ViewSpec::Event(EventSpec::Agenda(None))).await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, key: EventsKey) -> Handled {
    let actor = cx.actor.clone();
    match key {
        EventsKey::Matches => cx.post(&ViewSpec::Event(EventSpec::Matches)).await,
        EventsKey::Latest => cx.replace(&ViewSpec::Event(EventSpec::Agenda(None))).await,
        EventsKey::After(last) => {
            cx.replace(&ViewSpec::Event(EventSpec::Agenda(Some(last))))
                .await
        }
        EventsKey::Open(id) => {
            let card = ViewSpec::Tournament(id);
            if tournaments::pick(&mut cx.tx, cx.reader, id).await? {
                return cx.post(&card).await;
            }
            cx.make_room().await?;
            cx.post_live(id.into(), &card, Duration::ZERO).await
        }
        EventsKey::Season(id) => post_season(cx, id, EventSpec::Season(id)).await,
        EventsKey::SeasonFile(id) => post_season(cx, id, EventSpec::SeasonFile(id)).await,
        EventsKey::EndSeason(id) => {
            tournaments::may_change_season(&mut cx.tx, id, &actor).await?;
            post_season(cx, id, EventSpec::EndSeason(id)).await
        }
        EventsKey::EndSeasonForSure(id) => {
            tournaments::end_season(&mut cx.tx, id, &actor).await?;
            cx.replace(&ViewSpec::Event(EventSpec::Season(id))).await
        }
    }
}

async fn post_season(cx: &mut Context<'_>, id: SeasonId, spec: EventSpec) -> Handled {
    match tournaments::sees_season(&mut cx.tx, cx.reader, id).await? {
        true => cx.post(&ViewSpec::Event(spec)).await,
        false => Err(cx.dead_button()),
    }
}

pub(super) async fn view(
    cx: &mut ViewContext<'_>,
    after: Option<TournamentId>,
) -> Result<Option<View>> {
    let (language, now, size) = (cx.language, cx.tx.wall_clock(), PAST_ON_A_PAGE);
    let agenda = tournaments::agenda(cx.tx, cx.reader, Page { after, size }).await?;
    let zone = (clubs::of(cx.tx, cx.chat.id).await?).map(|club| club.settings.zone);
    let coming = &agenda.coming[..agenda.coming.len().min(MOST_COMING)];
    let mut text = Text::titled(say!(language, "events-title"));
    let mut numbers = Vec::new();
    for (title, listed) in [
        (say!(language, "events-coming"), coming),
        (say!(language, "events-past"), &agenda.past[..]),
    ] {
        if !listed.is_empty() {
            text = text.paragraph(Span::Bold(title));
        }
        for one in listed {
            let number = numbers.len() + 1;
            text = text.line(format!(
                "{number}. {}",
                line(one, zone.as_ref(), now, language)
            ));
            // A bare number would look like a square.
            numbers.push(button(format!("🏟 {number}"), EventsKey::Open(one.id)));
        }
    }
    if numbers.is_empty() {
        text = text.paragraph(say!(language, "events-none"));
    }
    let seasons = agenda.seasons.iter().take(MOST_SEASONS).map(|season| {
        let label = format!("🏆 {}", tidy(&language.season(season), 40));
        button(label, EventsKey::Season(season.id))
    });
    let latest = after.map(|_| button(say!(language, "button-events-latest"), EventsKey::Latest));
    let older = (agenda.next).map(|last| {
        button(
            say!(language, "button-events-older"),
            EventsKey::After(last),
        )
    });
    let new = Button::run(
        say!(language, "button-new-tournament"),
        Command::Tournament,
        "",
    );
    let matches = zone.map(|_| button(say!(language, "live-team-matches"), EventsKey::Matches));
    let last_row = latest.into_iter().chain(older).chain([new]).chain(matches);
    Ok(Some(
        View::new(text).rows(5, numbers).row(seasons).row(last_row),
    ))
}

fn line(one: &Listing, zone_here: Option<&Zone>, now: Moment, language: Language) -> String {
    let (plan, state) = (&one.plan, &one.state);
    let when = match plan.starts_at {
        Some(start) if state.phase == Phase::Finished => {
            let zone = zone_here
                .or(state.zone.as_ref())
                .cloned()
                .unwrap_or_default();
            zone.at(start).strftime("%d.%m.%Y").to_string()
        }
        _ => language.progress((plan, state), zone_here, now),
    };
    let repeats = if state.weekly.is_some() { " 🔁" } else { "" };
    let players = say!(language, "app-tour-players", count = one.players);
    format!(
        "{}{repeats} · {when} · {players}",
        language.tournament(plan, state)
    )
}
