//! A tournament as the app shows it: in a person's list, and on a page that follows it.
//!
//! Anybody who has a tournament's address may see its page, as they may watch its games.

use super::tables::{Overview, TABLE_ROWS};
use crate::game::{Moment, PlayerId, TournamentId};
use crate::model::{GameVersion, Player};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::people::invitations::{self, Link};
use crate::service::{Refusal, Result, Transaction};
use crate::store;
pub(crate) use crate::store::Listing;
use crate::tournament::{Format, Pairing, Phase, Standing, Tournament};

/// How many of a person's past tournaments are listed, and how many of their clubs'.
const MOST_LISTED: u32 = 30;
/// An arena has no rounds to speak of, so its games are shown this many at a time.
const ARENA_PAGE: u32 = 30;

/// A person's own tournaments, and the recent ones of their clubs, newest first.
pub(crate) async fn list(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<Listing>> {
    let since = membership::counts_since(tx);
    tx.db.listings().of(actor.player, since, MOST_LISTED).await
}

/// What a tournament's page shows to everybody.
pub(crate) struct Table {
    pub overview: Overview,
    pub host: Player,
    /// Best first. A row has no tie-breaks if they have not all been worked out.
    pub standings: Vec<Standing>,
    pub is_in_a_club: bool,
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
    /// Cancel it, and remove entrants.
    pub manage: bool,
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
            is_in_a_club: tx.db.tournaments().club(id).await?.is_some(),
            link: invitations::to_tournament(tx, id),
            version,
            standings,
            overview,
        })
    }

    /// The address at which others enter, for as long as a newcomer can.
    pub(crate) fn invitation(&self, now: Moment) -> Option<&str> {
        let mut copy = self.overview.tournament.clone();
        copy.join(PlayerId::new(0), 0, now).ok()?;
        Some(&self.link.as_ref()?.url)
    }

    /// Each action is tried on a copy, so that the answer follows the rules themselves. `is_admin`
    /// comes from [`administers`](super::administers).
    pub(crate) fn rights(&self, actor: &Actor, is_admin: bool, now: Moment) -> Rights {
        let (tournament, player) = (&self.overview.tournament, actor.player);
        let is_member = actor.must_be_member().is_ok();
        let copy = || Tournament::clone(tournament);
        let leave = copy().withdraw(player).is_ok();
        let is_starting = tournament.state.phase == Phase::Open && tournament.is_due(now);
        Rights {
            join: !leave && copy().join(player, 0, now).is_ok(),
            leave,
            start: is_member
                && !is_starting
                && copy().start(player, tournament.entrants.len(), now).is_ok(),
            replan: is_member && !is_starting && copy().replan(player, tournament.plan).is_ok(),
            manage: is_member
                && !tournament.is_over()
                && (is_admin || tournament.is_hosted_by(player)),
        }
    }

    /// How many pages [`pairings`] has.
    pub(crate) fn pages(&self) -> u32 {
        let Tournament { plan, state, .. } = &self.overview.tournament;
        match plan.format {
            Format::Arena => state.pairings_made.div_ceil(ARENA_PAGE),
            Format::RoundRobin | Format::Swiss => state.round,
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
