//! A club's admins bar somebody from its events, and lift that. [`membership::must_not_be_barred`]
//! is the check that an entry passes.

use super::membership;
use crate::game::{Origin, PlayerId};
use crate::model::{Club, ClubId, Player};
use crate::service::actor::Actor;
use crate::service::events::tournaments;
use crate::service::{ClubRefusal, Refusal, Result, Transaction};
use crate::store;

/// Some of a club's people, each with whether they are barred, and whether more follow.
pub(crate) type Page = (Vec<(Player, bool)>, bool);

/// Barring somebody also takes them out of the club's events that have not ended.
pub(crate) async fn set(
    tx: &mut Transaction,
    actor: &Actor,
    club: ClubId,
    player: PlayerId,
    is_barred: bool,
) -> Result<()> {
    must_administer(tx, actor, club).await?;
    if is_barred && !tx.db.bars().club_knows(club, player).await? {
        return Err(Refusal::NotFound.into());
    }
    tx.db.bars().set(club, player, is_barred).await?;
    if is_barred {
        tournaments::remove_barred(tx, player, club).await?;
    }
    Ok(())
}

/// The club that the app knows by one of its chats.
pub(crate) async fn club_at(tx: &mut Transaction, actor: &Actor, chat: Origin) -> Result<ClubId> {
    Ok(membership::club_of(tx, actor.player, chat).await?.id)
}

pub(crate) async fn page(
    tx: &mut Transaction,
    actor: &Actor,
    club: ClubId,
    page: u16,
    size: u32,
) -> Result<Page> {
    must_administer(tx, actor, club).await?;
    Ok(read(tx, club, page, size).await?)
}

/// For the message that an admin has opened in the club's own chat.
pub(crate) async fn page_in_chat(
    tx: &mut Transaction,
    club: &Club,
    page: u16,
    size: u32,
) -> store::Result<Page> {
    read(tx, club.id, page, size).await
}

async fn read(tx: &mut Transaction, club: ClubId, page: u16, size: u32) -> store::Result<Page> {
    let mut people = tx
        .db
        .bars()
        .people(club, u32::from(page) * size, size + 1)
        .await?;
    let has_more = people.len() > size as usize;
    people.truncate(size as usize);
    Ok((people, has_more))
}

async fn must_administer(tx: &mut Transaction, actor: &Actor, club: ClubId) -> Result<()> {
    match &actor.club {
        Some(own) if own.id == club => actor.must_be_admin_or(ClubRefusal::OnlyAdmins),
        None if membership::is_admin(tx, actor.player, club).await? => Ok(()),
        _ => Err(ClubRefusal::OnlyAdmins.into()),
    }
}
