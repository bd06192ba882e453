//! The calls about a tournament: opening, reading and changing it.

use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};

use super::lists::NamedCode;
use super::page::{Onlooker, TournamentPage};
use super::plan::TournamentPlan;
use crate::game::{Day, TournamentId, Zone};
use crate::i18n::{Language, say};
use crate::priority::Priority;
use crate::service::events::tournaments::{self, Details, SeasonChoice};
use crate::tournament::{Pairing, Start};
use crate::web::api::{Call, Result};
use crate::web::api::{Error, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenTournament {
    plan: TournamentPlan,
    #[serde(default)]
    name: String,
    /// With none, the host starts it.
    start: Option<StartingTime>,
    /// The code of the club in which an admin opens it.
    club: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StartingTime {
    /// `2027-03-14`. With none, the next time that the clocks show `time`.
    date: Option<String>,
    /// `19:30`.
    time: String,
    /// A name from the IANA database. With none, the club's zone.
    zone: Option<String>,
    #[serde(default)]
    is_weekly: bool,
}

/// The start, and whether it is weekly.
fn read_start(start: Option<StartingTime>, language: Language) -> Result<(Option<Start>, bool)> {
    let Some(start) = start else {
        return Ok((None, false));
    };
    let unreadable = || Error::Unreadable(say!(language, "app-tour-bad-time"));
    let date = start.date.map(|date| date.parse::<Date>()).transpose();
    let zone = start
        .zone
        .map(|zone| Zone::named(&zone).ok_or_else(unreadable));
    let read = Start {
        day: date.map_err(|_| unreadable())?.map(Day::Date),
        time: Time::strptime("%H:%M", &start.time).map_err(|_| unreadable())?,
        zone: zone.transpose()?,
    };
    Ok((Some(read), start.is_weekly))
}

impl Call for OpenTournament {
    const NAME: &str = "open_tournament";
    /// Its code.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (start, is_weekly) = read_start(self.start, viewer.language)?;
        let details = Details {
            name: self.name,
            start,
            is_weekly,
            season: None,
        };
        let (mut tx, host) = viewer.begin(cx, Priority::Answer).await?;
        let plan = self.plan.replacing(None);
        let id = match self.club {
            Some(club) => {
                let chat = read_id(cx, &club)?;
                tournaments::open_in_club(&mut tx, &host, chat, plan, details).await?
            }
            None => tournaments::open(&mut tx, &host, plan, details).await?,
        };
        tx.commit().await?;
        Ok(cx.signer.code(id.into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetTournament {
    code: String,
}

impl Call for GetTournament {
    const NAME: &str = "tournament";
    type Reply = TournamentPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<TournamentPage> {
        let id: TournamentId = read_id(cx, &self.code)?;
        let onlooker = Onlooker::of(cx, viewer, id).await?;
        let table = cx.tournament_rooms.table(&cx.service, id).await?;
        Ok(TournamentPage::of(
            &table,
            &onlooker,
            cx.service.wall_clock(),
        ))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ChangeTournament {
    code: String,
    action: TournamentAction,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
    Replan(TournamentPlan),
    /// With the code in an entrant's row.
    Remove(String),
    /// With the code of a candidate.
    Enrol(String),
    Pause(bool),
    /// A pairing's number, and its new points.
    Correct(u32, [u8; 2]),
    Rename(String),
    Schedule(Option<StartingTime>),
    /// No more weeks follow this one.
    EndSeries,
    /// The same, and this one is cancelled.
    CancelSeries,
    /// With a season's code, or none to leave its season.
    Season(Option<String>),
    /// With its name.
    NewSeason(String),
}

impl Call for ChangeTournament {
    const NAME: &str = "change_tournament";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let id = read_id(cx, &self.code)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        match self.action {
            TournamentAction::Join => tournaments::join_listed(&mut tx, id, &actor, None).await?,
            TournamentAction::Leave => tournaments::withdraw(&mut tx, id, &actor).await?,
            TournamentAction::Start => tournaments::start(&mut tx, id, &actor).await?,
            TournamentAction::Cancel => tournaments::cancel(&mut tx, id, &actor).await?,
            TournamentAction::Replan(plan) => {
                tournaments::replan(&mut tx, id, &actor, |old| plan.replacing(Some(old))).await?;
            }
            TournamentAction::Remove(entrant) => {
                tournaments::expel(&mut tx, id, &actor, read_id(cx, &entrant)?).await?;
            }
            TournamentAction::Enrol(player) => {
                tournaments::enrol(&mut tx, id, &actor, read_id(cx, &player)?).await?;
            }
            TournamentAction::Pause(is_paused) => {
                tournaments::set_paused(&mut tx, id, &actor, is_paused).await?;
            }
            TournamentAction::Correct(number, points) => {
                tournaments::correct(&mut tx, id, &actor, number, points).await?;
            }
            TournamentAction::Rename(name) => {
                tournaments::rename(&mut tx, id, &actor, &name).await?
            }
            TournamentAction::Schedule(start) => {
                let (start, is_weekly) = read_start(start, viewer.language)?;
                tournaments::reschedule(&mut tx, id, &actor, start).await?;
                tournaments::set_weekly(&mut tx, id, &actor, is_weekly).await?;
            }
            TournamentAction::EndSeries => {
                tournaments::set_weekly(&mut tx, id, &actor, false).await?
            }
            TournamentAction::CancelSeries => {
                tournaments::set_weekly(&mut tx, id, &actor, false).await?;
                tournaments::cancel(&mut tx, id, &actor).await?;
            }
            TournamentAction::Season(season) => {
                let season = season.map(|code| read_id(cx, &code)).transpose()?;
                let choice = season.map_or(SeasonChoice::None, SeasonChoice::Known);
                tournaments::set_season(&mut tx, id, &actor, choice).await?;
            }
            TournamentAction::NewSeason(name) => {
                tournaments::set_season(&mut tx, id, &actor, SeasonChoice::Named(name)).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetPairings {
    code: String,
    /// From 1.
    page: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownPairing {
    number: u32,
    /// The first mover's first. A bye has only one.
    names: Vec<String>,
    points: Option<[u8; 2]>,
    /// False for points that were given without play.
    is_played: bool,
    is_corrected: bool,
    /// The codes of its games: two if it has a drawn opening.
    games: Vec<String>,
    is_own: bool,
}

impl Call for GetPairings {
    const NAME: &str = "pairings";
    type Reply = Vec<ShownPairing>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<ShownPairing>> {
        let id = read_id(cx, &self.code)?;
        let pairings = tournaments::pairings(&mut cx.service.read().await?, id, self.page).await?;
        // Read after the pairings, so that it has everybody whom they name.
        let table = cx.tournament_rooms.table(&cx.service, id).await?;
        let overview = &table.overview;
        let names = viewer.language.entrants(&overview.players);
        let own = viewer
            .player
            .and_then(|player| overview.tournament.entrant(player));
        let shown = |pairing: Pairing| ShownPairing {
            number: pairing.number,
            is_corrected: overview.tournament.state.correction_of(&pairing).is_some(),
            names: pairing.entrants().map(|at| names[at].clone()).collect(),
            points: pairing.score.map(|score| score.points),
            is_played: pairing.score.is_none_or(|score| score.played),
            games: pairing
                .games()
                .map(|game| cx.signer.code(game.into()))
                .collect(),
            is_own: own.is_some_and(|own| pairing.seat_of(own).is_some()),
        };
        Ok(pairings.into_iter().map(shown).collect())
    }
}

/// The people whom the host or an admin could enter.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetCandidates {
    code: String,
}

impl Call for GetCandidates {
    const NAME: &str = "candidates";
    type Reply = Vec<NamedCode>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<NamedCode>> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let people = tournaments::candidates_for(&mut tx, read_id(cx, &self.code)?, &actor).await?;
        let named = people.iter().zip(viewer.language.entrants(&people));
        let named = named.map(|(player, name)| NamedCode {
            code: cx.signer.code(player.id.into()),
            name,
        });
        Ok(named.collect())
    }
}

/// The seasons in which the host or an admin could put a tournament.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetSeasonChoices {
    code: String,
}

impl Call for GetSeasonChoices {
    const NAME: &str = "season_choices";
    type Reply = Vec<NamedCode>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<NamedCode>> {
        let (id, (mut tx, actor)) = (read_id(cx, &self.code)?, viewer.read(cx).await?);
        tournaments::may_amend(&mut tx, id, &actor).await?;
        let seasons = tournaments::seasons_for(&mut tx, id, actor.player).await?;
        Ok(NamedCode::of_seasons(cx, &seasons, viewer.language))
    }
}
