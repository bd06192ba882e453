//! What the host and the admins do from the organiser's menu, or by a word after `/tournament`.

use jiff::civil::Time;

use super::organiser_view::date_of;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::events::spec::EventSpec;
use crate::chat::input::callback_data::{Amendment, OrganiserPage};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::say;
use crate::game::{Day, TournamentId};
use crate::service::events::tournaments::{self, Overview, Page, SeasonChoice};
use crate::service::{ClubRefusal, Error, Refusal};
use crate::tournament::{Phase, Start, Tournament};

/// The words after `/tournament` that manage one.
pub(super) const KEYWORDS: [Keyword; 8] = [
    Keyword::Cancel,
    Keyword::Remove,
    Keyword::Enter,
    Keyword::Correct,
    Keyword::Pause,
    Keyword::Resume,
    Keyword::Off,
    Keyword::Name,
];

pub(super) fn page(id: TournamentId, page: OrganiserPage) -> ViewSpec {
    ViewSpec::Event(EventSpec::Organiser(id, page))
}

/// A word that only opens a question does so for each tournament here that the person may manage.
/// One that acts needs to know which is meant, and otherwise posts their menus.
pub(super) async fn typed(cx: &mut Context<'_>, keyword: Keyword, name: Option<&str>) -> Handled {
    let (actor, meant) = (cx.actor.clone(), managed(cx, keyword).await?);
    let focused = meant.iter().find(|&&id| cx.player.focus == Some(id.into()));
    let only = focused.or(meant.first().filter(|_| meant.len() == 1));
    if let Some(&id) = only {
        let tx = &mut cx.tx;
        let acted = match (keyword, name) {
            (Keyword::Name, Some(name)) => Some(tournaments::rename(tx, id, &actor, name).await?),
            (Keyword::Off, _) => Some(tournaments::set_weekly(tx, id, &actor, false).await?),
            (Keyword::Pause | Keyword::Resume, _) => {
                Some(tournaments::set_paused(tx, id, &actor, keyword == Keyword::Pause).await?)
            }
            _ => None,
        };
        if acted.is_some() {
            return cx.post(&page(id, OrganiserPage::Menu)).await;
        }
    }
    for id in meant {
        cx.post(&match keyword {
            Keyword::Cancel => ViewSpec::CancelTournament(id),
            Keyword::Remove => ViewSpec::TournamentEntrants(id, 0),
            Keyword::Enter => page(id, OrganiserPage::Candidates(0)),
            Keyword::Correct => page(id, OrganiserPage::Players(0)),
            _ => page(id, OrganiserPage::Menu),
        })
        .await?;
    }
    Ok(())
}

/// The tournaments here that a word can mean, and that the person may manage. Never none.
async fn managed(cx: &mut Context<'_>, keyword: Keyword) -> Handled<Vec<TournamentId>> {
    let actor = cx.actor.clone();
    let fits = |Tournament { state, .. }: &Tournament| match keyword {
        Keyword::Pause | Keyword::Resume => state.phase == Phase::Running,
        Keyword::Correct => state.pairings_made > 0,
        Keyword::Off => state.weekly.is_some(),
        _ => true,
    };
    let mut here = Vec::new();
    for id in tournaments::managed_here(&mut cx.tx, &actor).await? {
        let overview = Overview::load(&mut cx.tx, id).await?;
        here.extend(overview.filter(|one| fits(&one.tournament)).map(|_| id));
    }
    if keyword == Keyword::Correct && here.is_empty() {
        let last = Page {
            after: None,
            size: 1,
        };
        let agenda = tournaments::agenda(&mut cx.tx, cx.reader, last).await?;
        here.extend(agenda.past.iter().map(|listed| listed.id));
    }
    let mut refusal = Stop::Refused(say!(cx.language, "tournament-none-here"));
    let mut allowed = Vec::new();
    for id in here {
        match tournaments::may_amend(&mut cx.tx, id, &actor).await {
            Ok(()) => allowed.push(id),
            Err(
                not_theirs @ Error::Refused(Refusal::Club(
                    ClubRefusal::OnlyHostOrAdmins | ClubRefusal::OnlyCaptains,
                )),
            ) => {
                refusal = not_theirs.into();
            }
            Err(other) => return Err(other.into()),
        }
    }
    if allowed.is_empty() {
        Err(refusal)
    } else {
        Ok(allowed)
    }
}

/// Makes a change that was tapped in the menu, and turns the menu to the page that follows it.
pub(super) async fn amend(cx: &mut Context<'_>, id: TournamentId, change: &Amendment) -> Handled {
    let (actor, dead_button) = (cx.actor.clone(), cx.dead_button());
    let (tx, actor) = (&mut cx.tx, &actor);
    let mut next = OrganiserPage::Menu;
    match *change {
        Amendment::Start(day, hour, minute) => {
            let both = date_of(day).zip(Time::new(hour, minute, 0, 0).ok());
            let (date, time) = both.ok_or(dead_button)?;
            let (day, zone) = (Some(Day::Date(date)), None);
            tournaments::reschedule(tx, id, actor, Some(Start { day, time, zone })).await?;
        }
        Amendment::NoStart => tournaments::reschedule(tx, id, actor, None).await?,
        Amendment::Weekly(is_weekly) => tournaments::set_weekly(tx, id, actor, is_weekly).await?,
        Amendment::Pause(is_paused) => tournaments::set_paused(tx, id, actor, is_paused).await?,
        Amendment::Enrol(player) => {
            tournaments::enrol(tx, id, actor, player).await?;
            next = OrganiserPage::Candidates(0);
        }
        Amendment::Correct(number, first, second) => {
            tournaments::correct(tx, id, actor, number, [first, second]).await?;
        }
        Amendment::Season(season) => {
            tournaments::set_season(tx, id, actor, SeasonChoice::Known(season)).await?;
        }
        Amendment::NewSeason => tournaments::set_season(tx, id, actor, SeasonChoice::New).await?,
        Amendment::NoSeason => tournaments::set_season(tx, id, actor, SeasonChoice::None).await?,
    }
    cx.replace(&page(id, next)).await
}
