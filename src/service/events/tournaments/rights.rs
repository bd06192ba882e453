//! Who may manage a tournament: its host, and the admins of the club in which it was opened. A team
//! match is managed by both its captains, and by the admins of both its clubs.

use super::locked::Locked;
use crate::game::{Origin, PlayerId, TournamentId};
use crate::model::{ClubId, GamesPlace};
use crate::service::actor::{Actor, Role};
use crate::service::clubs::membership;
use crate::service::{ClubRefusal, Error, Refusal, Result, Transaction};
use crate::store;
use crate::tournament::{Team, Tournament};

/// Refuses all but a tournament's host, and the admins of the club in which it was opened.
pub(crate) async fn may_manage(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<()> {
    lock_to_manage(tx, id, actor).await.map(drop)
}

/// The same, for what can still be changed when it is over: its results and its season.
pub(crate) async fn may_amend(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<()> {
    lock_to_amend(tx, id, actor).await.map(drop)
}

/// The tournaments that a command typed in the asker's chat can mean: in a group those that are
/// played there, and elsewhere those that the actor hosts.
pub(crate) async fn managed_here(
    tx: &mut Transaction,
    actor: &Actor,
) -> store::Result<Vec<TournamentId>> {
    match actor.club.as_ref().zip(actor.origin) {
        Some((_, chat)) => tx.db.tournaments().current_in(chat).await,
        None => tx.db.tournaments().hosted_by(actor.player).await,
    }
}

pub(super) async fn lock_to_manage(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<Locked> {
    let tournament = lock_to_amend(tx, id, actor).await?;
    tournament.must_not_be_over()?;
    Ok(tournament)
}

pub(super) async fn lock_to_amend(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<Locked> {
    let tournament = Locked::even_if_over(tx, id).await?;
    let tournament = tournament.ok_or(Refusal::NotFound)?;
    if tournament.is_team_match() {
        must_lead(tx, &tournament, actor).await?;
    } else {
        let home = tx.db.tournaments().club(id).await?;
        if !tournament.is_hosted_by(actor.player)
            || membership::is_kept_out(tx, actor.player, home).await?
        {
            must_manage(tx, home, actor).await?;
        }
    }
    Ok(tournament)
}

/// Refuses all but the admins of a club, who ask in one of its chats or in the app.
pub(super) async fn must_manage(
    tx: &mut Transaction,
    club: Option<ClubId>,
    actor: &Actor,
) -> Result<()> {
    let refusal = ClubRefusal::OnlyHostOrAdmins;
    match (&actor.club, club) {
        (Some(here), Some(club)) if here.id == club => actor.must_be_admin_or(refusal),
        (None, Some(club))
            if actor.origin.is_none() && membership::is_admin(tx, actor.player, club).await? =>
        {
            Ok(())
        }
        _ => Err(refusal.into()),
    }
}

/// Whether somebody in the app counts as an admin of the club in which a tournament was opened.
pub(super) async fn administers(
    tx: &mut Transaction,
    id: TournamentId,
    player: PlayerId,
) -> store::Result<bool> {
    match tx.db.tournaments().club(id).await? {
        Some(club) => membership::is_admin(tx, player, club).await,
        None => Ok(false),
    }
}

/// The teams whose captain somebody is, or whose club they administer.
pub(super) async fn led_by(
    tx: &mut Transaction,
    tournament: &Tournament,
    actor: &Actor,
) -> Result<Vec<Team>> {
    let mut led = Vec::new();
    for (team, club) in Team::BOTH
        .into_iter()
        .zip(tx.db.teams().clubs(tournament.id).await?)
    {
        let is_captain = tournament.captain(team) == Some(actor.player)
            && !membership::is_kept_out(tx, actor.player, Some(club.id)).await?;
        let verdict = match is_captain {
            true => Ok(()),
            false => must_manage(tx, Some(club.id), actor).await,
        };
        match verdict {
            Ok(()) => led.push(team),
            Err(Error::Refused(Refusal::Club(ClubRefusal::OnlyHostOrAdmins))) => {}
            Err(other) => return Err(other),
        }
    }
    Ok(led)
}

/// Refuses somebody who leads neither team.
pub(super) async fn must_lead(
    tx: &mut Transaction,
    tournament: &Tournament,
    actor: &Actor,
) -> Result<()> {
    match led_by(tx, tournament, actor).await?.is_empty() {
        true => Err(ClubRefusal::OnlyCaptains.into()),
        false => Ok(()),
    }
}

/// Somebody in the app, as if they were asking in the chat of a club that they administer.
pub(super) async fn as_admin_in(
    tx: &mut Transaction,
    actor: &Actor,
    chat: Origin,
) -> Result<Actor> {
    let club = membership::club_of(tx, actor.player, chat).await?;
    if !membership::is_admin(tx, actor.player, club.id).await? {
        return Err(ClubRefusal::OnlyAdmins.into());
    }
    let address = tx.chats().get(chat).await?.address;
    Ok(Actor {
        origin: Some(chat),
        role: Role::Admin,
        place: GamesPlace {
            channel: club.is_server.then_some(address),
            ..club.settings.games_place.clone().unwrap_or_default()
        },
        club: Some(club),
        ..actor.clone()
    })
}
