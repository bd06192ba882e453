//! Entering a tournament and leaving it, and starting and cancelling it.

use super::locked::Locked;
use super::rights::{lock_to_manage, must_lead};
use super::teams;
use crate::game::{PlayerId, TournamentId};
use crate::model::{ClubId, Ladder};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::play::challenges::clean_code;
use crate::service::{ClubRefusal, Error, Refusal, Result, Transaction};
use crate::store;
use crate::tournament::{self, Plan, Team};

pub(crate) async fn with_code(
    tx: &mut Transaction,
    code: &str,
) -> store::Result<Option<TournamentId>> {
    tx.db.tournaments().with_code(&clean_code(code)).await
}

/// Enters a player, and says whether the bot can send them their games.
pub(crate) async fn join(tx: &mut Transaction, id: TournamentId, actor: &Actor) -> Result<bool> {
    join_for(tx, id, actor, None).await
}

/// The same. In a team match, somebody who is in both clubs names their `team`.
pub(super) async fn join_for(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    team: Option<Team>,
) -> Result<bool> {
    let player = actor.player;
    let mut tournament = lock(tx, id).await?;
    let team = match tournament.is_team_match() {
        true => Some(teams::team_for(tx, &tournament, actor, team).await?),
        false => None,
    };
    admit(tx, &mut tournament, player, team).await?;
    if actor.origin.is_none() {
        tx.db.tournaments().set_in_app(id, player).await?;
    }
    tournament.save(tx, &[]).await?;
    Ok(can_reach(tx, id, player).await?)
}

/// Every entry is made here, whoever has asked for it.
pub(super) async fn admit(
    tx: &mut Transaction,
    tournament: &mut Locked,
    player: PlayerId,
    team: Option<Team>,
) -> Result<()> {
    if let Some(club) = club_played_for(tx, tournament.id, team).await? {
        membership::must_not_be_barred(tx, player, club).await?;
    }
    let ladder = Ladder::Games(tournament.plan.variant);
    let rating = tx.db.ratings().get(player, ladder).await?;
    let (rating, now) = (rating.unwrap_or_default().points(), tx.wall_clock());
    match team {
        Some(team) => tournament.join_team(player, team, rating, now)?,
        None => tournament.join(player, rating, now)?,
    }
    let tournaments = tx.db.tournaments();
    Ok(tournaments.add_participant(tournament.id, player).await?)
}

/// The club of an entrant's team or, where there are no teams, of the tournament.
async fn club_played_for(
    tx: &mut Transaction,
    id: TournamentId,
    team: Option<Team>,
) -> store::Result<Option<ClubId>> {
    match team {
        Some(team) => Ok(tx
            .db
            .teams()
            .clubs(id)
            .await?
            .get(team.index())
            .map(|club| club.id)),
        None => tx.db.tournaments().club(id).await,
    }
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
    if tournament.is_team_match() {
        return start_match(tx, tournament, actor).await;
    }
    let mut ready = 0;
    for player in tournament.idle_players() {
        ready += usize::from(ready < 2 && can_reach(tx, id, player).await?);
    }
    tournament.start(actor.player, ready, tx.wall_clock())?;
    Ok(tournament.save_quietly(tx).await?)
}

/// Either team's leaders may start a match.
async fn start_match(tx: &mut Transaction, mut tournament: Locked, actor: &Actor) -> Result<()> {
    must_lead(tx, &tournament, actor).await?;
    let mut is_ready = [false; 2];
    for (team, is_ready) in Team::BOTH.into_iter().zip(&mut is_ready) {
        for entrant in tournament.lineup(team) {
            *is_ready =
                *is_ready || can_reach(tx, tournament.id, tournament.player(entrant)).await?;
        }
    }
    tournament.start_match(is_ready, tx.wall_clock())?;
    Ok(tournament.save_quietly(tx).await?)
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
    teams::may_remove(tx, &tournament, actor, entrant).await?;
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

/// Takes a player out of the events of a club that has barred them.
pub(in crate::service) async fn remove_barred(
    tx: &mut Transaction,
    player: PlayerId,
    club: ClubId,
) -> store::Result<()> {
    for id in tx.db.tournaments().involving(player).await? {
        let Some(mut tournament) = Locked::new(tx, id).await? else {
            continue;
        };
        let team = (tournament.entrant(player)).and_then(|at| tournament.entrants[at].team);
        if club_played_for(tx, id, team).await? == Some(club) {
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
