//! Which clubs a person belongs to, and administers, while they are in none of their chats.
//!
//! The app cannot ask a platform, and a platform does not say when somebody leaves a group or loses
//! their rank. So each request from a group is noted with the role that its platform vouched for,
//! and both count only for a while.

use std::time::Duration;

use crate::game::{Moment, Origin, PlayerId};
use crate::model::{Club, ClubId};
use crate::service::actor::{Actor, Role};
use crate::service::{self, Refusal, Transaction};
use crate::store::Result;

const MEMBER_FOR: Duration = Duration::from_hours(30 * 24);
const ADMIN_FOR: Duration = Duration::from_hours(1);

/// Notes that somebody is in their club's chat. Outside a club it does nothing.
pub(crate) async fn note(tx: &mut Transaction, actor: &Actor) -> Result<()> {
    let Some(chat) = actor.origin.filter(|_| actor.club.is_some()) else {
        return Ok(());
    };
    let is_admin = match actor.role {
        Role::Admin => Some(true),
        Role::Member => Some(false),
        Role::NotAsked | Role::Unknown => None,
    };
    tx.db.visits().record(actor.player, chat, is_admin).await
}

pub(in crate::service) async fn is_admin(
    tx: &mut Transaction,
    player: PlayerId,
    club: ClubId,
) -> Result<bool> {
    let since = ago(tx, ADMIN_FOR);
    tx.db.visits().vouch_for_admin(player, club, since).await
}

/// The club of a chat in which a person has lately been seen. Refuses any other chat.
pub(in crate::service) async fn club_of(
    tx: &mut Transaction,
    player: PlayerId,
    chat: Origin,
) -> service::Result<Club> {
    let since = counts_since(tx);
    let visits = tx.db.visits().of(player, since).await?;
    let club = tx.db.clubs().of(chat).await?;
    let club = club.filter(|_| visits.iter().any(|visit| visit.chat == chat));
    Ok(club.ok_or(Refusal::NotFound)?)
}

/// Refuses an entry to a club's event for somebody whom it has barred, or the operator has banned.
pub(in crate::service) async fn must_not_be_barred(
    tx: &mut Transaction,
    player: PlayerId,
    club: ClubId,
) -> service::Result<()> {
    match is_kept_out(tx, player, Some(club)).await? {
        true => Err(service::ModerationRefusal::Barred.into()),
        false => Ok(()),
    }
}

/// Whether the club, if there is one, has barred somebody, or the operator has banned them.
pub(in crate::service) async fn is_kept_out(
    tx: &mut Transaction,
    player: PlayerId,
    club: Option<ClubId>,
) -> Result<bool> {
    if let Some(club) = club
        && tx.db.bars().include(club, player).await?
    {
        return Ok(true);
    }
    tx.db.bans().include(player).await
}

/// Whoever has been seen in a club after this moment counts as its member.
pub(in crate::service) fn counts_since(tx: &Transaction) -> Moment {
    ago(tx, MEMBER_FOR)
}

fn ago(tx: &Transaction, span: Duration) -> Moment {
    Moment(tx.wall_clock().0 - span.as_millis() as i64)
}
