//! A tournament as the app shows it: in a person's list, and on a page that follows it.
//!
//! Anybody who has a tournament's address may see its page, as they may watch its games. To enter
//! it, or to be given its invitation, they must have it in their [`list`].

use super::entries::{can_reach, join_for};
use super::locked::Locked;
use super::rights::{administers, led_by};
use super::tables::{Overview, TABLE_ROWS};
use super::team_tables::TeamProfile;
use super::teams;
use crate::game::{Moment, PlayerId, TournamentId, Zone};
use crate::model::{GameVersion, Player};
use crate::priority::Priority;
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::people::invitations::{self, Link};
use crate::service::people::sign_ins::SignIn;
use crate::service::{GameService, Refusal, Result, Transaction};
use crate::store;
pub(crate) use crate::store::Listing;
use crate::tournament::{Board, Format, Pairing, Phase, Standing, Team, Tournament};

/// How many of a person's past tournaments are listed, and how many of their clubs'.
const MOST_LISTED: u32 = 30;
/// An arena has no rounds to speak of, so its games are shown this many at a time.
const ARENA_PAGE: u32 = 30;

/// A person's own tournaments, and the recent ones of their clubs, newest first.
pub(crate) async fn list(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<Listing>> {
    own_list(tx, actor.player).await
}

pub(super) async fn own_list(
    tx: &mut Transaction,
    player: PlayerId,
) -> store::Result<Vec<Listing>> {
    let since = membership::counts_since(tx);
    tx.db.listings().of(player, since, MOST_LISTED).await
}

async fn is_listed(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> store::Result<bool> {
    Ok(list(tx, actor).await?.iter().any(|listed| listed.id == id))
}

/// Enters somebody from a tournament's page, with no invitation.
pub(crate) async fn join_listed(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    team: Option<Team>,
) -> Result<()> {
    match is_listed(tx, id, actor).await? {
        true => join_for(tx, id, actor, team).await.map(drop),
        false => Err(Refusal::NotFound.into()),
    }
}

/// Somebody who is signed in, on a tournament's page.
pub(crate) struct Visitor {
    pub actor: Actor,
    /// Whether they administer its club.
    is_admin: bool,
    /// Whether it is in their [`list`].
    is_listed: bool,
    /// In a team match, the teams whose clubs they are in, and those that they lead.
    may_play_for: Vec<Team>,
    pub leads: Vec<Team>,
}

impl Visitor {
    /// An entrant whom the bot cannot write to gets their games in the app from now on.
    pub(crate) async fn arrive(
        service: &GameService,
        who: &SignIn,
        id: TournamentId,
    ) -> Result<Self> {
        let (mut tx, actor) = who.read(service).await?;
        let player = actor.player;
        let is_admin = administers(&mut tx, id, player).await?;
        let is_listed = is_listed(&mut tx, id, &actor).await?;
        let (mut may_play_for, mut leads) = (Vec::new(), Vec::new());
        if teams::is_team_match(&mut tx, id).await?
            && let Some(tournament) = tx.db.tournaments().get(id).await?
        {
            may_play_for = teams::open_to(&mut tx, id, &actor).await?;
            leads = led_by(&mut tx, &tournament, &actor).await?;
        }
        let takes_part = tx.db.tournaments().involving(player).await?.contains(&id);
        let was_out_of_reach = takes_part && !can_reach(&mut tx, id, player).await?;
        drop(tx);
        if was_out_of_reach {
            let (mut tx, _) = who.begin(service, Priority::Answer).await?;
            if let Some(mut tournament) = Locked::new(&mut tx, id).await? {
                tx.db.tournaments().set_in_app(id, player).await?;
                tournament.look_for_pairs();
                tournament.save(&mut tx, &[]).await?;
            }
            tx.commit().await?;
        }
        Ok(Self {
            actor,
            is_admin,
            is_listed,
            may_play_for,
            leads,
        })
    }
}

/// What a tournament's page shows to everybody.
pub(crate) struct Table {
    pub overview: Overview,
    pub host: Player,
    /// Best first. A row has no tie-breaks if they have not all been worked out.
    pub standings: Vec<Standing>,
    /// None if it belongs to no club.
    pub club_zone: Option<Zone>,
    /// Both are empty unless it is a team match.
    pub teams: Vec<TeamProfile>,
    pub boards: Vec<Board>,
    /// See [`version`].
    pub version: i64,
    link: Option<Link>,
}

/// What one person may do in a tournament just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rights {
    pub join: bool,
    pub leave: bool,
    pub start: bool,
    pub replan: bool,
    /// Cancel it, name it, and enter and remove players.
    pub manage: bool,
    /// Correct its results, and choose its season. Both can be done after its end.
    pub amend: bool,
    /// Pause it or, if it is paused, resume it.
    pub pause: bool,
}

impl Table {
    pub(crate) async fn load(tx: &mut Transaction, id: TournamentId) -> Result<Self> {
        // Read first, so that a change made meanwhile leaves the table looking stale, not fresh.
        let version = version(tx, id).await?.ok_or(Refusal::NotFound)?;
        let overview = Overview::load(tx, id).await?.ok_or(Refusal::NotFound)?;
        let (mut standings, _) = overview.table(tx).await?;
        let tournament = &overview.tournament;
        if tournament.plan.format == Format::Arena {
            for row in standings.iter_mut().skip(TABLE_ROWS) {
                row.tie_breaks.clear();
                row.place = tournament.entrants[row.entrant].place.unwrap_or(row.place);
            }
            standings.sort_by_key(|row| row.place);
        }
        Ok(Self {
            host: tx.db.players().get(tournament.host).await?,
            club_zone: (tx.db.tournaments().home(id).await?).map(|club| club.settings.zone),
            teams: overview.profiles(tx).await?,
            boards: overview.boards(tx).await?,
            link: invitations::to_tournament(tx, id),
            version,
            standings,
            overview,
        })
    }

    pub(crate) fn takes_newcomers(&self, now: Moment) -> bool {
        let mut copy = self.overview.tournament.clone();
        copy.join(PlayerId::new(0), 0, now).is_ok()
    }

    /// The address at which others enter, for as long as a newcomer can.
    pub(crate) fn invitation(&self, visitor: &Visitor, now: Moment) -> Option<&str> {
        let is_barred = (self.overview.tournament.state.barred).contains(&visitor.actor.player);
        let is_given = visitor.is_listed && !is_barred && self.takes_newcomers(now);
        Some(&self.link.as_ref().filter(|_| is_given)?.url)
    }

    /// The code with which another club accepts a team match. The home club's members pass it on.
    pub(crate) fn challenge_code(&self, visitor: &Visitor) -> Option<&str> {
        let tournament = &self.overview.tournament;
        let is_given = visitor.is_listed && visitor.may_play_for.contains(&Team::Home);
        let is_open = !tournament.is_over() && tournament.captain(Team::Away).is_none();
        (is_given && is_open).then_some(&*tournament.code)
    }

    pub(crate) fn may_join_team(&self, visitor: &Visitor, team: Team, now: Moment) -> bool {
        let (mut copy, player) = (self.overview.tournament.clone(), visitor.actor.player);
        visitor.is_listed
            && visitor.may_play_for.contains(&team)
            && copy.entrant(player).is_none()
            && copy.join_team(player, team, 0, now).is_ok()
    }

    /// Each action is tried on a copy, so that the answer follows the rules themselves.
    pub(crate) fn rights(&self, visitor: &Visitor, now: Moment) -> Rights {
        let (tournament, actor) = (&self.overview.tournament, &visitor.actor);
        let player = actor.player;
        let is_member = actor.must_be_member().is_ok();
        let copy = || Tournament::clone(tournament);
        let leave = copy().withdraw(player).is_ok();
        let is_starting = tournament.state.phase == Phase::Open && tournament.is_due(now);
        let (directs, may_start) = if tournament.is_team_match() {
            let has_players = Team::BOTH.map(|team| !tournament.lineup(team).is_empty());
            let leads = !visitor.leads.is_empty();
            (leads, leads && copy().start_match(has_players, now).is_ok())
        } else {
            (
                is_member && (visitor.is_admin || tournament.is_hosted_by(player)),
                is_member && copy().start(player, tournament.entrants.len(), now).is_ok(),
            )
        };
        Rights {
            join: visitor.is_listed && !leave && copy().join(player, 0, now).is_ok(),
            leave,
            start: may_start && !is_starting,
            replan: is_member && !is_starting && copy().replan(player, tournament.plan).is_ok(),
            manage: directs && !tournament.is_over(),
            amend: directs && tournament.state.phase != Phase::Cancelled,
            pause: directs && tournament.has_next_round(now),
        }
    }

    /// How many pages [`pairings`] has.
    pub(crate) fn pages(&self) -> u32 {
        let Tournament { plan, state, .. } = &self.overview.tournament;
        match plan.format {
            Format::Arena => state.pairings_made.div_ceil(ARENA_PAGE),
            Format::RoundRobin | Format::Swiss | Format::Team => state.round,
        }
    }
}

/// A number that rises whenever a tournament's table may have changed.
pub(crate) async fn version(tx: &mut Transaction, id: TournamentId) -> store::Result<Option<i64>> {
    tx.db.tournaments().version(id).await
}

/// The games that are being played in a tournament, in the order of their pairing.
pub(crate) async fn running_games(
    tx: &mut Transaction,
    id: TournamentId,
) -> store::Result<Vec<GameVersion>> {
    tx.db.pairings().running_games(id).await
}

/// The pairings of one round, or one page of an arena's with the newest first. Both count from 1.
pub(crate) async fn pairings(
    tx: &mut Transaction,
    id: TournamentId,
    page: u32,
) -> Result<Vec<Pairing>> {
    let outline = tx.db.tournaments().outline(id).await?;
    let (plan, _) = outline.ok_or(Refusal::NotFound)?;
    if plan.format != Format::Arena {
        return Ok(tx.db.pairings().of_round(id, page).await?);
    }
    let end = page.saturating_mul(ARENA_PAGE);
    let numbers = end.saturating_sub(ARENA_PAGE)..end;
    let mut pairings = tx.db.pairings().numbered(id, numbers).await?;
    pairings.reverse();
    Ok(pairings)
}
