//! Opening a tournament, entering and leaving it, and what its host and its club's admins may do.

use jiff::civil::Time;

use super::Locked;
use crate::game::{PlayerId, TournamentId, Zone};
use crate::model::Ladder;
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::play::challenges::{clean_code, new_code};
use crate::service::{ClubRefusal, Error, Refusal, Result, Transaction};
use crate::store::{self, new_id};
use crate::tournament::{self, Plan, Tournament};

/// How many tournaments one person may host at a time.
const MOST_HOSTED: i64 = 3;

/// Opens a tournament, with its host entered. With a `time` of day it starts by itself. That time
/// is in `zone`, or else in the club's zone, or else in UTC.
pub(crate) async fn open(
    tx: &mut Transaction,
    host: &Actor,
    mut plan: Plan,
    time: Option<Time>,
    zone: Option<Zone>,
) -> Result<TournamentId> {
    host.must_be_organiser()?;
    host.must_be_in_games_place()?;
    if tx.limits().is_some()
        && tx.db.tournaments().hosted_by(host.player).await?.len() as i64 >= MOST_HOSTED
    {
        return Err(Refusal::TooManyTournaments { most: MOST_HOSTED }.into());
    }
    let (club, now) = (host.club.as_ref(), tx.wall_clock());
    let zone = zone
        .or(club.map(|club| club.settings.zone.clone()))
        .unwrap_or_default();
    plan.starts_at = time.map(|time| zone.next(time, now));
    let mut tournament = Tournament::open(new_id(), host.player, new_code(), plan, now)?;
    tournament.state.zone = Some(zone);
    tx.db
        .tournaments()
        .add(&tournament, club.map(|club| club.id))
        .await?;
    if let Some(chat) = host.origin {
        tx.db.places().add(tournament.id.into(), chat).await?;
    }
    join(tx, tournament.id, host).await?;
    Ok(tournament.id)
}

pub(crate) async fn with_code(
    tx: &mut Transaction,
    code: &str,
) -> store::Result<Option<TournamentId>> {
    tx.db.tournaments().with_code(&clean_code(code)).await
}

/// Enters a player, and says whether the bot can send them their games.
pub(crate) async fn join(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<bool> {
    let player = actor.player;
    let mut tournament = lock(tx, id).await?;
    let ladder = Ladder::Games(tournament.plan.variant);
    let rating = tx
        .db
        .ratings()
        .get(player, ladder)
        .await?
        .unwrap_or_default();
    tournament.join(player, rating.points(), tx.wall_clock())?;
    tx.db.tournaments().add_participant(id, player).await?;
    if actor.origin.is_none() {
        tx.db.tournaments().set_in_app(id, player).await?;
    }
    tournament.save(tx, &[]).await?;
    Ok(can_reach(tx, id, player).await?)
}

/// Whether an entrant would learn of their games: in their chat, or in the app if they entered there.
pub(crate) async fn can_reach(
    tx: &mut Transaction,
    id: TournamentId,
    player: PlayerId,
) -> store::Result<bool> {
    Ok(tx.can_reach(player).await? || tx.db.tournaments().has_in_app(id, player).await?)
}

/// Makes the asker's chat one of a tournament's places, if they could open a tournament there. Says
/// whether the tournament may be shown there.
pub(crate) async fn show_here(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<bool> {
    let allowed = actor
        .must_be_in_games_place()
        .and_then(|()| actor.must_be_organiser());
    match allowed {
        Ok(()) => tx.db.places().add(id.into(), actor.chat()?).await?,
        Err(Error::Refused(Refusal::Club(why))) if why != ClubRefusal::RoleNeeded => {
            return Ok(false);
        }
        Err(other) => return Err(other),
    }
    Ok(true)
}

pub(crate) async fn withdraw(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<()> {
    let mut tournament = lock(tx, id).await?;
    tournament.withdraw(actor.player)?;
    Ok(tournament.save(tx, &[]).await?)
}

/// Changes the plan of a tournament that has not started.
pub(crate) async fn replan(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    change: impl FnOnce(Plan) -> Plan,
) -> Result<()> {
    let mut tournament = lock(tx, id).await?;
    let plan = change(tournament.plan);
    tournament.replan(actor.player, plan)?;
    Ok(tournament.save(tx, &[]).await?)
}

/// Has a worker pair the first round, which it does within a second.
pub(crate) async fn start(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<()> {
    actor.must_be_member()?;
    let mut tournament = lock(tx, id).await?;
    let mut ready = 0;
    for player in tournament.idle_players() {
        ready += usize::from(ready < 2 && can_reach(tx, id, player).await?);
    }
    tournament.start(actor.player, ready, tx.wall_clock())?;
    Ok(tournament.save_quietly(tx).await?)
}

/// Refuses all but a tournament's host, and the admins of the club in which it was opened.
pub(crate) async fn may_manage(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<()> {
    lock_to_manage(tx, id, actor).await.map(drop)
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

pub(crate) async fn cancel(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<()> {
    let mut tournament = lock_to_manage(tx, id, actor).await?;
    tournament.cancel()?;
    Ok(tournament.save(tx, &[]).await?)
}

/// Removes an entrant, who cannot then enter again.
pub(crate) async fn expel(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    entrant: PlayerId,
) -> Result<()> {
    let mut tournament = lock_to_manage(tx, id, actor).await?;
    tournament.expel(entrant)?;
    replace_host(tx, &mut tournament, entrant).await?;
    Ok(tournament.save(tx, &[]).await?)
}

/// Takes a player who is being forgotten out of all their tournaments.
pub(in crate::service) async fn remove(
    tx: &mut Transaction,
    player: PlayerId,
) -> store::Result<()> {
    for id in tx.db.tournaments().involving(player).await? {
        if let Some(mut tournament) = Locked::new(tx, id).await? {
            // Refused if they only host it, or have withdrawn already.
            let _ = tournament.withdraw(player);
            replace_host(tx, &mut tournament, player).await?;
            tournament.save(tx, &[]).await?;
        }
    }
    Ok(())
}

/// If the player who has gone was the host, the first entrant who is not a guest takes over.
async fn replace_host(
    tx: &mut Transaction,
    tournament: &mut Locked,
    gone: PlayerId,
) -> store::Result<()> {
    if tournament.host == gone {
        let mut members = tx.db.entrants().players(tournament.id).await?;
        members.retain(|player| !player.is_guest());
        tournament.replace_host(|heir| members.iter().any(|member| member.id == heir));
    }
    Ok(())
}

/// Lets a player's tournaments know that the bot can now write to them.
pub(crate) async fn became_reachable(tx: &mut Transaction, player: PlayerId) -> store::Result<()> {
    for id in tx.db.tournaments().involving(player).await? {
        if let Some(mut tournament) = Locked::new(tx, id).await? {
            tournament.look_for_pairs();
            tournament.save(tx, &[]).await?;
        }
    }
    Ok(())
}

async fn lock(tx: &mut Transaction, id: TournamentId) -> Result<Locked> {
    Ok(Locked::new(tx, id)
        .await?
        .ok_or(tournament::Refusal::Over)?)
}

async fn lock_to_manage(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<Locked> {
    let tournament = lock(tx, id).await?;
    if !tournament.is_hosted_by(actor.player) {
        let refusal = ClubRefusal::OnlyHostOrAdmins;
        let home = tx.db.tournaments().club(id).await?;
        match &actor.club {
            Some(club) if Some(club.id) == home => actor.must_be_admin_or(refusal)?,
            None if actor.origin.is_none() && administers(tx, id, actor.player).await? => {}
            _ => return Err(refusal.into()),
        }
    }
    Ok(tournament)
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
