//! Guests: people who came by a web link, and whom only their browser's secret identifies.
//!
//! A guest is made only together with their part in what they were invited to, so nobody becomes
//! one without a link. [`Actor::must_be_member`] keeps them from all that would reach strangers.

use std::time::Duration;

use super::forgetting;
use super::players;
use super::sign_ins::{self, SignIn};
use super::site::GuestLimits;
use crate::game::{Moment, PlayerId, Subject};
use crate::model::{Platform, Player};
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::{GameService, GuestRefusal, Result, Transaction};
use crate::store::{self, new_id};

/// In characters.
pub(crate) const LONGEST_NAME: usize = 32;
/// A guest who stays away for this long is erased. Homework is kept for as long.
pub(crate) const KEPT_FOR_DAYS: u64 = 90;
const KEPT_FOR: Duration = Duration::from_hours(24 * KEPT_FOR_DAYS);
/// A visit is recorded at most this often, so that signing in is nearly always a read.
const VISIT: Duration = Duration::from_hours(24);

/// The link that a new guest comes by.
#[derive(Clone, Copy)]
pub(super) struct Entrance {
    pub link: Subject,
    pub inviter: PlayerId,
}

fn limits(tx: &Transaction) -> Option<GuestLimits> {
    tx.site()?.guests
}

/// Refuses a link that can admit no new guest now.
pub(super) async fn must_have_room(tx: &mut Transaction, entrance: Entrance) -> Result<()> {
    let limits = limits(tx).ok_or(GuestRefusal::TurnedOff)?;
    let counts = tx
        .db
        .guests()
        .counts(entrance.link, entrance.inviter)
        .await?;
    let most = limits.per_link;
    if counts.of_link >= most.into() {
        Err(GuestRefusal::LinkFull { most }.into())
    } else if counts.of_inviter >= limits.per_inviter.into()
        || counts.in_all >= limits.in_all.into()
    {
        Err(GuestRefusal::NoRoom.into())
    } else {
        Ok(())
    }
}

pub(super) fn must_be_a_name(name: &str) -> Result<()> {
    match name.chars().count() <= LONGEST_NAME && name.contains(char::is_alphanumeric) {
        true => Ok(()),
        false => Err(GuestRefusal::BadName { most: LONGEST_NAME }.into()),
    }
}

/// Makes a guest of the browser that has `secret`. If it is one already, as after a request that
/// was sent twice, gives that guest.
pub(super) async fn admit(
    tx: &mut Transaction,
    entrance: Entrance,
    name: &str,
    secret: &str,
    own_game: Option<Variant>,
) -> Result<Actor> {
    limits(tx).ok_or(GuestRefusal::TurnedOff)?;
    tx.db.guests().lock_admission().await?;
    if let Some((sign_in, player)) = sign_ins::find_guest(tx, secret).await? {
        return Ok(sign_in.actor(player.id));
    }
    must_have_room(tx, entrance).await?;
    // It is never shown, and no messenger's account looks like it.
    let account = format!("guest-{}", new_id::<Player>());
    let player = players::register(tx, Platform::Guest, &account, name, own_game);
    let player = player.await?.id;
    tx.db
        .guests()
        .add(player, entrance.link, entrance.inviter)
        .await?;
    sign_ins::add_guest(tx, player, secret, sign_in_ends(tx.wall_clock())).await?;
    Ok(Actor::new(player, Platform::Guest, &account))
}

fn sign_in_ends(seen_at: Moment) -> Moment {
    seen_at + VISIT + KEPT_FOR
}

/// Signs in the guest whose browser has this secret, and records their visit. There is none if they
/// have been erased, or while guests are turned off.
pub(crate) async fn sign_in(
    service: &GameService,
    secret: &str,
) -> store::Result<Option<(SignIn, Player)>> {
    let mut tx = service.read().await?;
    let found = sign_ins::find_guest(&mut tx, secret).await?;
    let Some((sign_in, player)) = found.filter(|_| limits(&tx).is_some()) else {
        return Ok(None);
    };
    let (guest, now) = (tx.db.guests().get(player.id).await?, tx.wall_clock());
    drop(tx);
    if guest.is_some_and(|guest| guest.seen_at + VISIT <= now) {
        let mut tx = service.begin_unsynced().await?;
        if let Some(mut guest) = tx.db.guests().lock(player.id).await? {
            guest.seen_at = now;
            tx.db.guests().save(&guest).await?;
            tx.db
                .sign_ins()
                .extend(player.id, sign_in_ends(now))
                .await?;
        }
        tx.commit().await?;
    }
    Ok(Some((sign_in, player)))
}

/// Erases one guest who has not come back, just as if they had asked. Says whether there was one.
pub(crate) async fn erase_one_absent(service: &GameService) -> store::Result<bool> {
    let mut tx = service.read().await?;
    let now = tx.wall_clock();
    let then = Moment(now.0 - (VISIT + KEPT_FOR).as_millis() as i64);
    let Some(player) = tx.db.guests().unseen_since(then).await? else {
        return Ok(false);
    };
    drop(tx);
    let mut tx = service.begin_at(Priority::Background).await?;
    let guest = tx.db.guests().lock(player).await?;
    if guest.is_some_and(|guest| guest.seen_at < then) {
        let account = tx.db.players().get(player).await?.account;
        let guest = Actor::new(player, Platform::Guest, &account.unwrap_or_default());
        forgetting::forget(&mut tx, &guest).await?;
    }
    tx.commit().await?;
    Ok(true)
}
