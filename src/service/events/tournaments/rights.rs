//! Who may manage a tournament: its host, and the admins of the club in which it was opened.

use super::locked::Locked;
use crate::game::{PlayerId, TournamentId};
use crate::model::ClubId;
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::{ClubRefusal, Refusal, Result, Transaction};
use crate::store;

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
    if !tournament.is_hosted_by(actor.player) {
        let home = tx.db.tournaments().club(id).await?;
        must_manage(tx, home, actor).await?;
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
