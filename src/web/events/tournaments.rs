//! The calls about tournaments: listing, opening, reading and changing them.

use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use super::page::{self, Onlooker, TournamentPage};
use super::plan::{TournamentForm, TournamentPlan};
use crate::game::{TournamentId, Zone};
use crate::i18n::say;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::service::events::tournaments::{self, Listing};
use crate::tournament::{Pairing, Phase};
use crate::web::api::{Call, Result};
use crate::web::api::{Error, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListTournaments {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TournamentList {
    /// Newest first.
    tournaments: Vec<ListedTournament>,
    /// It is there if they may host one.
    form: Option<TournamentForm>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedTournament {
    code: String,
    title: String,
    terms: String,
    progress: String,
    players: String,
    is_own: bool,
    is_over: bool,
    is_running: bool,
    /// Unix milliseconds.
    starts_at: Option<i64>,
    /// Their own final place.
    place: Option<i64>,
}

impl Call for ListTournaments {
    const NAME: &str = "tournaments";
    type Reply = TournamentList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<TournamentList> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let (language, now) = (viewer.language, tx.wall_clock());
        let listed = |one: Listing| ListedTournament {
            code: cx.signer.code(one.id.into()),
            title: page::title(&one.plan, language),
            terms: page::terms(&one.plan, language),
            progress: page::progress(&one.plan, &one.state, now, language),
            players: say!(language, "app-tour-players", count = one.players),
            is_own: one.is_own,
            is_over: matches!(one.state.phase, Phase::Finished | Phase::Cancelled),
            is_running: one.state.phase == Phase::Running,
            starts_at: one.plan.starts_at.map(|at| at.0),
            place: one.place,
        };
        let usual = Preferences::load(&mut tx, actor.player).await?;
        Ok(TournamentList {
            tournaments: tournaments::list(&mut tx, &actor)
                .await?
                .into_iter()
                .map(listed)
                .collect(),
            form: (!actor.is_guest())
                .then(|| TournamentForm::usual(usual.variant, usual.clock, language)),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenTournament {
    plan: TournamentPlan,
    /// With none, the host starts it.
    start: Option<StartingTime>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StartingTime {
    /// `19:30`, which means the next time that the clocks show it.
    time: String,
    /// A name from the IANA database.
    zone: String,
}

impl Call for OpenTournament {
    const NAME: &str = "open_tournament";
    /// Its code.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let read = |start: StartingTime| {
            let both = start
                .time
                .parse::<Time>()
                .ok()
                .zip(Zone::named(&start.zone));
            both.ok_or_else(|| Error::Unreadable(say!(viewer.language, "app-tour-bad-time")))
        };
        let (time, zone) = self.start.map(read).transpose()?.unzip();
        let (mut tx, host) = viewer.begin(cx, Priority::Answer).await?;
        let id = tournaments::open(&mut tx, &host, self.plan.replacing(None), time, zone).await?;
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
}

impl Call for ChangeTournament {
    const NAME: &str = "change_tournament";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let id = read_id(cx, &self.code)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        match self.action {
            TournamentAction::Join => tournaments::join_listed(&mut tx, id, &actor).await?,
            TournamentAction::Leave => tournaments::withdraw(&mut tx, id, &actor).await?,
            TournamentAction::Start => tournaments::start(&mut tx, id, &actor).await?,
            TournamentAction::Cancel => tournaments::cancel(&mut tx, id, &actor).await?,
            TournamentAction::Replan(plan) => {
                tournaments::replan(&mut tx, id, &actor, |old| plan.replacing(Some(old))).await?;
            }
            TournamentAction::Remove(entrant) => {
                tournaments::expel(&mut tx, id, &actor, read_id(cx, &entrant)?).await?;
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
    /// The first mover's first. A bye has only one.
    names: Vec<String>,
    points: Option<[u8; 2]>,
    /// False for points that were given without play.
    is_played: bool,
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
