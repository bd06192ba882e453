//! The lists of tournaments: a person's, and a club's.

use serde::{Deserialize, Serialize};

use super::plan::TournamentForm;
use crate::game::Moment;
use crate::i18n::{Language, say};
use crate::preferences::Preferences;
use crate::service::events::tournaments::{self, Listing, Page};
use crate::tournament::{Phase, Season};
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

const PAST_ON_A_PAGE: u32 = 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListedTournament {
    code: String,
    title: String,
    terms: String,
    progress: String,
    players: String,
    is_own: bool,
    is_over: bool,
    is_running: bool,
    is_weekly: bool,
    /// Unix milliseconds.
    starts_at: Option<i64>,
    /// Their own final place, and whether it has a medal.
    place: Option<i64>,
    has_medal: bool,
}

/// Something to open or to choose, such as a club, a season or a player.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NamedCode {
    pub code: String,
    pub name: String,
}

impl NamedCode {
    pub(super) fn of_seasons(cx: &Context, seasons: &[Season], language: Language) -> Vec<Self> {
        let named = |season: &Season| Self {
            code: cx.signer.code(season.id.into()),
            name: language.season(season),
        };
        seasons.iter().map(named).collect()
    }
}

pub(super) fn listed(
    cx: &Context,
    listings: &[Listing],
    language: Language,
    now: Moment,
) -> Vec<ListedTournament> {
    let listed = |one: &Listing| ListedTournament {
        code: cx.signer.code(one.id.into()),
        title: language.short_title(&one.plan, &one.state),
        terms: language.tournament_terms(&one.plan, &one.state),
        progress: language.progress((&one.plan, &one.state), None, now),
        players: say!(language, "app-tour-players", count = one.players),
        is_own: one.is_own,
        is_over: one.state.is_over(),
        is_running: one.state.phase == Phase::Running,
        is_weekly: one.state.weekly.is_some(),
        starts_at: one.plan.starts_at.map(|at| at.0),
        place: one.place,
        has_medal: one.medal.is_some(),
    };
    listings.iter().map(listed).collect()
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListTournaments {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TournamentList {
    /// Newest first.
    tournaments: Vec<ListedTournament>,
    seasons: Vec<NamedCode>,
    clubs: Vec<NamedCode>,
    /// It is there if they may host one.
    form: Option<TournamentForm>,
}

impl Call for ListTournaments {
    const NAME: &str = "tournaments";
    type Reply = TournamentList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<TournamentList> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let (language, now) = (viewer.language, tx.wall_clock());
        let usual = Preferences::load(&mut tx, actor.player).await?;
        let own = tournaments::list(&mut tx, &actor).await?;
        let seasons = tournaments::seasons_of(&mut tx, &own).await?;
        let clubs = tournaments::clubs(&mut tx, &actor).await?.into_iter();
        let clubs = clubs.map(|own| NamedCode {
            code: cx.signer.code(own.chat.into()),
            name: language.club(own.club.name.as_deref()),
        });
        Ok(TournamentList {
            tournaments: listed(cx, &own, language, now),
            seasons: NamedCode::of_seasons(cx, &seasons, language),
            clubs: clubs.collect(),
            form: (!actor.is_guest())
                .then(|| TournamentForm::usual(usual.variant, usual.clock, language)),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetClubEvents {
    club: String,
    /// The `next` of the page before.
    after: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClubEvents {
    name: String,
    /// The zone in which the club's starting times are given.
    zone: String,
    coming: Vec<ListedTournament>,
    seasons: Vec<NamedCode>,
    past: Vec<ListedTournament>,
    next: Option<String>,
    /// It is there if they may open a tournament in the club.
    form: Option<TournamentForm>,
}

impl Call for GetClubEvents {
    const NAME: &str = "club_events";
    type Reply = ClubEvents;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<ClubEvents> {
        let page = Page {
            after: self.after.map(|code| read_id(cx, &code)).transpose()?,
            size: PAST_ON_A_PAGE,
        };
        let (mut tx, actor) = viewer.read(cx).await?;
        let (language, now) = (viewer.language, tx.wall_clock());
        let own = tournaments::club_agenda(&mut tx, &actor, read_id(cx, &self.club)?, page).await?;
        let mut usual = Preferences::load(&mut tx, actor.player).await?;
        usual.follow(&own.club.settings);
        Ok(ClubEvents {
            name: language.club(own.club.name.as_deref()),
            zone: own.club.settings.zone.to_string(),
            coming: listed(cx, &own.agenda.coming, language, now),
            seasons: NamedCode::of_seasons(cx, &own.agenda.seasons, language),
            past: listed(cx, &own.agenda.past, language, now),
            next: own.agenda.next.map(|last| cx.signer.code(last.into())),
            form: (own.is_admin)
                .then(|| TournamentForm::usual(usual.variant, usual.clock, language)),
        })
    }
}
