//! Opening a tournament, entering it by its code, and the buttons under its messages.

use std::time::Duration;

use super::{organiser, reading, teams};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::events::agenda;
use crate::chat::events::spec::EventSpec;
use crate::chat::input::callback_data::{OrganiserPage, Step};
use crate::chat::input::keywords::Keyword;
use crate::chat::input::quoted;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::board::following;
use crate::chat::say;
use crate::chat::study::pdn_files;
use crate::game::{TimeControl, TournamentId};
use crate::rules::Variant;
use crate::service::events::tournaments;
use crate::service::{Error, Refusal};
use crate::store::messages::NewMessage;
use crate::tournament::Refusal::NotEntered;
use crate::tournament::{Format, Plan};

/// The clocks that the host's button cycles through. The first is the default.
const CLOCKS: [TimeControl; 5] = [
    TimeControl::Live {
        minutes: 5,
        increment: 3,
    },
    TimeControl::Live {
        minutes: 10,
        increment: 5,
    },
    TimeControl::Live {
        minutes: 15,
        increment: 10,
    },
    TimeControl::Daily { days: 1 },
    TimeControl::Live {
        minutes: 3,
        increment: 2,
    },
];

pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    let mut rest = words.to_owned();
    let names = quoted::take(&mut rest, cx.language).map_err(Stop::Refused)?;
    let keyword = |known: &[Keyword]| Keyword::among(known, rest.trim());
    match (keyword(&organiser::KEYWORDS), &names[..]) {
        (Some(Keyword::Name), [name]) => {
            organiser::typed(cx, Keyword::Name, Some(&name.text)).await
        }
        (Some(keyword), []) => organiser::typed(cx, keyword, None).await,
        (None, []) if keyword(&[Keyword::List, Keyword::Season]).is_some() => {
            agenda::command(cx).await
        }
        _ => open(cx, words).await,
    }
}

async fn open(cx: &mut Context<'_>, words: &str) -> Handled {
    let language = cx.language;
    let (arguments, details) = reading::read(words, language).map_err(Stop::Refused)?;
    let clock = match arguments.clock {
        Some(None) => return Err(Stop::Refused(say!(language, "tournament-needs-clock"))),
        asked => asked.flatten().or(cx.settings.clock).unwrap_or(CLOCKS[0]),
    };
    let plan = Plan {
        format: arguments.format.unwrap_or(Format::Swiss),
        variant: arguments.variant.unwrap_or(cx.settings.variant),
        clock,
        length: arguments.count,
        is_balloted: arguments.is_balloted,
        is_casual: arguments.is_casual == Some(true),
        starts_at: None,
    };
    cx.make_room().await?;
    let host = cx.actor.clone();
    let id = tournaments::open(&mut cx.tx, &host, plan, details).await?;
    cx.focus_on(id.into()).await?;
    post_card(cx, id).await
}

async fn post_card(cx: &mut Context<'_>, id: TournamentId) -> Handled {
    cx.post_live(id.into(), &ViewSpec::Tournament(id), Duration::ZERO)
        .await
}

/// Enters the person by a tournament's code or link, from any chat. A group gets the tournament's
/// card only if it has none, and the person may organise tournaments there.
pub(in crate::chat) async fn join(cx: &mut Context<'_>, id: TournamentId) -> Handled {
    if tournaments::accept_here(&mut cx.tx, id, &cx.actor).await? {
        cx.make_room().await?;
        return post_card(cx, id).await;
    }
    let entered = enter(cx, id).await?;
    let actor = cx.actor.clone();
    let has_card = !cx.is_private()
        && cx
            .tx
            .outbox()
            .about_in(id.into(), cx.chat.id)
            .await?
            .is_some();
    if !has_card && tournaments::show_here(&mut cx.tx, id, &actor).await? {
        cx.make_room().await?;
        post_card(cx, id).await
    } else {
        Ok(cx.tell(entered).await?)
    }
}

/// Gives what to tell the person.
async fn enter(cx: &mut Context<'_>, id: TournamentId) -> Handled<String> {
    let is_reachable = tournaments::join(&mut cx.tx, id, &cx.actor).await?;
    cx.focus_on(id.into()).await?;
    // A direct message that is refused closes the chat, so that they are not paired unawares.
    if let Some(own) = cx.tx.chats().open_private(cx.player.id).await?
        && cx.tx.chats().get(own).await?.is_unopened()
    {
        let greeting = NewMessage {
            spec: ViewSpec::Notice(say!(cx.language, "tournament-entered")).json(),
            ..NewMessage::default()
        };
        cx.tx.outbox().add(own, greeting).await?;
    }
    Ok(match is_reachable {
        true => say!(cx.language, "tournament-entered"),
        false => say!(cx.language, "tournament-write-first"),
    })
}

/// The value after `now` in a list that wraps around.
fn after<T: Copy + PartialEq>(all: &[T], now: T) -> T {
    all[all
        .iter()
        .position(|&one| one == now)
        .map_or(0, |place| (place + 1) % all.len())]
}

fn replanned(mut plan: Plan, step: &Step) -> Plan {
    match step {
        Step::Format => {
            (plan.format, plan.length) = (after(&Format::INDIVIDUAL, plan.format), None)
        }
        Step::Variant => plan.variant = after(&Variant::MAIN, plan.variant),
        &Step::SetVariant(variant) => plan.variant = variant,
        Step::Clock => plan.clock = after(&CLOCKS, plan.clock),
        &Step::Casual(is_casual) => plan.is_casual = is_casual,
        _ => plan.is_balloted = !plan.is_balloted,
    }
    plan
}

pub(in crate::chat) async fn may_change(cx: &mut Context<'_>, id: TournamentId) -> Handled {
    tournaments::may_manage(&mut cx.tx, id, &cx.actor).await?;
    Ok(())
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    id: TournamentId,
    step: &Step,
) -> Handled {
    let (actor, language) = (cx.actor.clone(), cx.language);
    let tapped = match cx.tapped().await? {
        // A tap can arrive before its message is recorded as sent, and a kill can lose that record.
        None => cx.tx.outbox().about_in(id.into(), cx.chat.id).await?,
        known => known,
    };
    let tapped = tapped
        .filter(|message| message.about == Some(id.into()))
        .ok_or_else(|| cx.dead_button())?;
    if matches!(
        step,
        Step::Cancel | Step::Entrants | Step::EntrantsPage(_) | Step::Remove(_)
    ) {
        tournaments::may_manage(&mut cx.tx, id, &actor).await?;
    } else if matches!(step, Step::Organise(_) | Step::Turn(_)) {
        tournaments::may_amend(&mut cx.tx, id, &actor).await?;
    }
    if *step == Step::Turn(OrganiserPage::Name) {
        // The name that they then type is for this tournament.
        cx.focus_on(id.into()).await?;
    }
    let tx = &mut cx.tx;
    match *step {
        Step::Join => {
            let entered = enter(cx, id).await?;
            cx.tell(entered).await?;
        }
        Step::Leave => {
            tournaments::withdraw(tx, id, &actor).await?;
            cx.tell(say!(language, "tournament-left")).await?;
        }
        Step::Start => return Ok(tournaments::start(tx, id, &actor).await?),
        Step::Format | Step::Variant | Step::Clock | Step::Ballot | Step::Casual(_) => {
            tournaments::replan(tx, id, &actor, |plan| replanned(plan, step)).await?;
        }
        Step::SetVariant(_) => {
            tournaments::replan(tx, id, &actor, |plan| replanned(plan, step)).await?;
            return cx.replace(&ViewSpec::Stripped).await;
        }
        Step::Refresh => {}
        Step::Team(ref key) => return teams::tapped(cx, id, key).await,
        Step::Cancel => return cx.post(&ViewSpec::CancelTournament(id)).await,
        Step::Organise(ref page) => return cx.post(&organiser::page(id, page.clone())).await,
        Step::Turn(ref page) => return cx.replace(&organiser::page(id, page.clone())).await,
        Step::Amend(ref change) => return organiser::amend(cx, id, change).await,
        Step::Pause(is_paused) => tournaments::set_paused(tx, id, &actor, is_paused).await?,
        Step::Csv => {
            return cx
                .post(&ViewSpec::Event(EventSpec::StandingsFile(id)))
                .await;
        }
        Step::Calendar => return cx.post(&ViewSpec::Event(EventSpec::CalendarFile(id))).await,
        Step::CancelForSure | Step::CancelSeries => {
            if *step == Step::CancelSeries {
                tournaments::set_weekly(tx, id, &actor, false).await?;
            }
            tournaments::cancel(tx, id, &actor).await?;
            return cx.replace(&ViewSpec::Stripped).await;
        }
        Step::Entrants => return cx.post(&ViewSpec::TournamentEntrants(id, 0)).await,
        Step::EntrantsPage(page) => {
            return cx.replace(&ViewSpec::TournamentEntrants(id, page)).await;
        }
        Step::Remove(entrant) => return cx.post(&ViewSpec::RemoveEntrant(id, entrant)).await,
        Step::RemoveForSure(entrant) => {
            match tournaments::expel(tx, id, &actor, entrant).await {
                // The message then says that they have already left.
                Ok(()) | Err(Error::Refused(Refusal::Tournament(NotEntered))) => {}
                Err(other) => return Err(other.into()),
            }
            return cx.replace(&ViewSpec::RemoveEntrant(id, entrant)).await;
        }
        Step::Table => return cx.post(&ViewSpec::Tournament(id)).await,
        Step::Pdn => {
            let parts = tournaments::ask_for_export(tx, id, &actor).await?;
            return pdn_files::post(cx, parts, |part| ViewSpec::TournamentPdn(id, part)).await;
        }
        Step::Watch(game) => {
            let game = tournaments::game_to_watch(tx, id, game).await?;
            return following::post(cx, &game).await;
        }
    }
    // An entrant's own card is not redrawn at every change, so a tap brings it up to date.
    Ok(cx
        .tx
        .outbox()
        .refresh_one(tapped.id, Duration::ZERO)
        .await?)
}
