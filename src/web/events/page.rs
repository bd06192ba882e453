//! A tournament's page, as one person sees it.

use serde::Serialize;

use super::lists::NamedCode;
use super::plan::TournamentForm;
use super::team_page::MatchPart;
use crate::game::{Moment, PlayerId, TournamentId};
use crate::i18n::{Language, say};
use crate::service;
use crate::service::events::tournaments::{Rights, Table, Visitor};
use crate::service::people::links::Signer;
use crate::tournament::{Format, Phase, Standing, Tournament};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct TournamentPage {
    /// Of two pages, the one with the higher number is the newer.
    version: i64,
    title: String,
    terms: String,
    #[cfg_attr(test, ts(type = r#""open" | "running" | "finished" | "cancelled""#))]
    phase: Phase,
    progress: String,
    /// Milliseconds until it starts or, once it has, until an arena's time is up.
    countdown: Option<u64>,
    remarks: Vec<String>,
    /// What the organisers have corrected, oldest first.
    corrections: Vec<String>,
    season: Option<NamedCode>,
    /// The name as it was given, if it has one.
    name: Option<String>,
    start: Option<PlannedStart>,
    is_weekly: bool,
    is_paused: bool,
    /// Each one's short name, and its full one.
    tie_breaks: Vec<(String, String)>,
    rows: Vec<TournamentRow>,
    /// How many pages of pairings there are: its rounds, unless it is an arena.
    pages: u32,
    is_arena: bool,
    team_match: Option<MatchPart>,
    /// Its club's zone, in which a new starting time is read. None outside a club.
    club_zone: Option<String>,
    /// The address at which others enter, while they still can.
    invitation: Option<String>,
    /// None for somebody who is not signed in.
    own: Option<OwnPart>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlannedStart {
    /// Unix milliseconds.
    at: i64,
    /// `2027-03-14T19:30` in the club's zone. Outside a club, the page uses its device's.
    in_club: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TournamentRow {
    name: String,
    place: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_medal: bool,
    points: u32,
    tie_breaks: Vec<u64>,
    /// The points of their latest games, oldest first.
    recent: Vec<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_out: bool,
    /// What names them in a request to remove them. Only those who may do that get it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnPart {
    row: Option<usize>,
    status: Option<String>,
    /// The game that they are playing in it.
    game: Option<String>,
    may_join: bool,
    may_leave: bool,
    may_start: bool,
    may_manage: bool,
    may_amend: bool,
    may_pause: bool,
    /// It is there if they may change the plan.
    form: Option<TournamentForm>,
}

/// Who is looking at the page.
pub(super) struct Onlooker<'a> {
    pub language: Language,
    pub signer: &'a Signer,
    /// None for somebody who is not signed in.
    visitor: Option<Visitor>,
}

impl<'a> Onlooker<'a> {
    pub(super) async fn of(
        cx: &'a Context,
        viewer: &Viewer,
        id: TournamentId,
    ) -> service::Result<Self> {
        let visitor = match &viewer.sign_in {
            Some(who) => Some(Visitor::arrive(&cx.service, who, id).await?),
            None => None,
        };
        Ok(Self {
            language: viewer.language,
            signer: &cx.signer,
            visitor,
        })
    }
}

impl TournamentPage {
    pub(super) fn of(table: &Table, onlooker: &Onlooker<'_>, now: Moment) -> Self {
        let Onlooker {
            language, signer, ..
        } = *onlooker;
        let tournament = &table.overview.tournament;
        let (plan, state) = (&tournament.plan, &tournament.state);
        let visitor = onlooker.visitor.as_ref();
        let own = visitor.map(|visitor| (visitor.actor.player, table.rights(visitor, now)));
        let invitation = visitor.and_then(|visitor| table.invitation(visitor, now));
        let may_remove = own.is_some_and(|(_, rights)| rights.manage);
        let names = language.entrants(&table.overview.players);
        let leads = |team| visitor.is_some_and(|visitor| visitor.leads.contains(&team));
        let row = |standing: &Standing| {
            let entrant = &tournament.entrants[standing.entrant];
            TournamentRow {
                name: names[standing.entrant].clone(),
                place: standing.place,
                has_medal: entrant.medal().is_some(),
                points: standing.points,
                tie_breaks: standing.tie_breaks.clone(),
                recent: entrant
                    .form
                    .recent
                    .iter()
                    .map(|score| score.points[0])
                    .collect(),
                is_out: entrant.withdrawn,
                code: (may_remove && !entrant.withdrawn && entrant.team.is_none_or(leads))
                    .then(|| signer.code(entrant.player.into())),
            }
        };
        let tie_break = |&tie_break| {
            let name: &str = Into::into(tie_break);
            (
                say!(language, "tie-break-short", name = name),
                say!(language, "tie-break", name = name),
            )
        };
        let remarks = [
            (!tournament.is_team_match()).then(|| {
                say!(
                    language,
                    "tournament-host",
                    host = language.player(&table.host)
                )
            }),
            plan.is_balloted
                .then(|| say!(language, "ballot-in-tournament")),
            language.repeat(state),
            language.shortfall(state),
            (invitation.is_none() && table.takes_newcomers(now))
                .then(|| say!(language, "app-tour-by-invitation")),
        ];
        let correction = |one| language.correction(one, |entrant| names[entrant].clone());
        let start = |at: Moment| PlannedStart {
            at: at.0,
            in_club: (table.club_zone.as_ref())
                .map(|zone| zone.at(at).strftime("%Y-%m-%dT%H:%M").to_string()),
        };
        Self {
            version: table.version,
            title: language.short_title(plan, state),
            terms: language.tournament_terms(plan, state),
            phase: state.phase,
            progress: language.progress((plan, state), None, now),
            countdown: state
                .countdown(plan, now)
                .map(|wait| wait.as_millis() as u64),
            corrections: state.corrections.iter().map(correction).collect(),
            season: table.overview.season.as_ref().map(|season| NamedCode {
                code: signer.code(season.id.into()),
                name: language.season(season),
            }),
            name: state.name.clone(),
            start: plan.starts_at.map(start),
            is_weekly: state.weekly.is_some(),
            is_paused: state.is_paused(now),
            remarks: remarks.into_iter().flatten().collect(),
            tie_breaks: plan.format.tie_breaks().iter().map(tie_break).collect(),
            rows: table.standings.iter().map(row).collect(),
            pages: table.pages(),
            team_match: MatchPart::of(table, visitor, (language, signer), now),
            is_arena: plan.format == Format::Arena,
            club_zone: table.club_zone.as_ref().map(ToString::to_string),
            invitation: invitation.map(str::to_owned),
            own: own.map(|(player, rights)| OwnPart::of(table, onlooker, player, rights)),
        }
    }
}

impl OwnPart {
    fn of(table: &Table, onlooker: &Onlooker<'_>, player: PlayerId, rights: Rights) -> Self {
        let (tournament, language) = (&table.overview.tournament, onlooker.language);
        let entrant = tournament.entrant(player);
        let pairing =
            entrant.and_then(|at| tournament.running().find(|one| one.seat_of(at).is_some()));
        let pairing = pairing.filter(|_| !tournament.is_over());
        Self {
            row: table
                .standings
                .iter()
                .position(|row| Some(row.entrant) == entrant),
            status: match pairing {
                Some(waiting) if waiting.is_waiting() => {
                    Some(say!(language, "app-tour-game-waits"))
                }
                Some(_) => None,
                None => status(tournament, player, language),
            },
            game: pairing.and_then(|pairing| Some(onlooker.signer.code(pairing.game?.into()))),
            may_join: rights.join,
            may_leave: rights.leave,
            may_start: rights.start,
            may_manage: rights.manage,
            may_amend: rights.amend,
            may_pause: rights.pause,
            form: rights
                .replan
                .then(|| TournamentForm::of(&tournament.plan, language)),
        }
    }
}

/// Where somebody stands who has no game in the tournament just now.
fn status(tournament: &Tournament, player: PlayerId, language: Language) -> Option<String> {
    if tournament.state.barred.contains(&player) {
        return Some(say!(language, "tournament-barred"));
    }
    let entrant = &tournament.entrants[tournament.entrant(player)?];
    Some(match tournament.state.phase {
        Phase::Cancelled => return None,
        Phase::Finished if tournament.is_team_match() => return None,
        Phase::Finished => say!(
            language,
            "tournament-your-place",
            place = entrant.place?,
            count = tournament.entrants.len(),
            points = entrant.points
        ),
        _ if entrant.withdrawn => say!(language, "app-tour-you-are-out"),
        Phase::Open | Phase::Running => say!(language, "app-tour-you-are-in"),
    })
}
