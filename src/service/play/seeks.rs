//! Finding a stranger to play: the same variant and clock, both rated or both casual, and a rating
//! that is near enough.
//!
//! A seek never starts a live game for somebody who is playing one.

use std::time::Duration;

use super::new_games;
use crate::game::{Game, Id, Moment, PlayerId, Seat, Terms, TimeControl};
use crate::model::{Ladder, Seek};
use crate::rules::{Side, Variant};
use crate::service::actor::Actor;
use crate::service::people::sharing;
use crate::service::{Change, Refusal, Result, SeekEnd, Transaction};
use crate::store::{self, new_id};

/// The gap in rating that is accepted at first, and how much it widens each second.
const FIRST_GAP: u64 = 200;
const WIDENING: u64 = 10;
const TRY_EVERY: Duration = Duration::from_secs(5);
/// By now any gap is accepted, so trying again finds nobody whom a new seek would not find itself.
const WIDEST_AFTER: Duration = Duration::from_mins(5);
const PARTNERS_TRIED: u32 = 16;

/// How long a seek lasts. One for a live game is short, because its player will soon have left.
pub(crate) fn lifetime(clock: Option<TimeControl>) -> Duration {
    match is_live(clock) {
        true => Duration::from_mins(15),
        false => Duration::from_hours(24),
    }
}

fn is_live(clock: Option<TimeControl>) -> bool {
    matches!(clock, Some(TimeControl::Live { .. }))
}

/// Whether a player is in a live game. It locks the player first, so that two processes cannot each
/// find them free and start a game for them.
pub(in crate::service) async fn is_taken(
    tx: &mut Transaction,
    player: PlayerId,
) -> store::Result<bool> {
    tx.db.players().lock(player).await?;
    tx.db.games().has_live_game(player).await
}

pub(crate) enum Sought {
    Found(Box<Game>),
    Waiting(Id<Seek>),
}

/// Looks for an opponent, in place of any seek that the player has.
pub(crate) async fn seek(
    tx: &mut Transaction,
    actor: &Actor,
    variant: Variant,
    clock: Option<TimeControl>,
    is_casual: bool,
) -> Result<Sought> {
    let player = actor.player;
    make_ready(tx, actor, clock).await?;
    let rating = rating(tx, player, variant).await?;
    let since = tx.wall_clock();
    let seek = Seek {
        id: new_id(),
        player,
        origin: actor.origin,
        variant,
        clock,
        is_casual,
        rating,
        since,
        due: since + TRY_EVERY,
    };
    if let Some(game) = pair(tx, &seek).await? {
        close(tx, &seek, SeekEnd::Found(&game)).await?;
        return Ok(Sought::Found(Box::new(game)));
    }
    tx.db.seeks().save(&seek).await?;
    Ok(Sought::Waiting(seek.id))
}

/// Plays somebody who is waiting, on their terms.
pub(crate) async fn accept(tx: &mut Transaction, actor: &Actor, id: Id<Seek>) -> Result<Game> {
    let (player, now) = (actor.player, tx.wall_clock());
    let partner = tx.db.seeks().lock_for(player, id).await?;
    let partner = partner.ok_or(Refusal::SeekGone)?;
    make_ready(tx, actor, partner.clock).await?;
    let own = Seek {
        id: new_id(),
        player,
        origin: actor.origin,
        rating: rating(tx, player, partner.variant).await?,
        since: now,
        ..partner
    };
    let game = play(tx, &own, &partner).await?.ok_or(Refusal::SeekGone)?;
    close(tx, &own, SeekEnd::Found(&game)).await?;
    Ok(game)
}

/// Refuses somebody who cannot begin a game with a stranger now, and ends any seek that they have.
async fn make_ready(tx: &mut Transaction, actor: &Actor, clock: Option<TimeControl>) -> Result<()> {
    actor.must_be_member()?;
    actor.must_be_in_games_place()?;
    if is_live(clock) && is_taken(tx, actor.player).await? {
        return Err(Refusal::InALiveGame.into());
    }
    if let Some(most) = games_limit_reached(tx, actor.player).await? {
        return Err(Refusal::TooManyGames { most }.into());
    }
    Ok(cancel(tx, actor).await?)
}

pub(super) async fn rating(
    tx: &mut Transaction,
    player: PlayerId,
    variant: Variant,
) -> store::Result<i64> {
    let rating = tx.db.ratings().get(player, Ladder::Games(variant)).await?;
    Ok(rating.unwrap_or_default().points())
}

/// Whether a seek is still open, and fits somebody of this rating who has been waiting `since`.
pub(super) fn would_play(seek: &Seek, rating: i64, since: Moment, now: Moment) -> bool {
    let waited = now.since(since.min(seek.since)).as_secs();
    rating.abs_diff(seek.rating) <= FIRST_GAP + WIDENING * waited && expiry(seek) > now
}

/// Ends a player's seek, if they have one.
pub(crate) async fn cancel(tx: &mut Transaction, actor: &Actor) -> store::Result<()> {
    match tx.db.seeks().lock(actor.player).await? {
        Some(seek) => close(tx, &seek, SeekEnd::Cancelled).await,
        None => Ok(()),
    }
}

/// Tries a player's seek again with a wider gap, or lets it expire.
pub(crate) async fn retry(tx: &mut Transaction, player: PlayerId) -> store::Result<()> {
    let now = tx.wall_clock();
    let Some(mut seek) = tx
        .db
        .seeks()
        .lock(player)
        .await?
        .filter(|seek| seek.due <= now)
    else {
        return Ok(());
    };
    if expiry(&seek) <= now || games_limit_reached(tx, player).await?.is_some() {
        return close(tx, &seek, SeekEnd::Expired).await;
    }
    if is_live(seek.clock) && is_taken(tx, player).await? {
        return close(tx, &seek, SeekEnd::InAnotherGame).await;
    }
    if let Some(game) = pair(tx, &seek).await? {
        return close(tx, &seek, SeekEnd::Found(&game)).await;
    }
    // A live seek is always tried again soon, so that it ends when its player begins another game.
    seek.due = if is_live(seek.clock) || now.since(seek.since) < WIDEST_AFTER {
        now + TRY_EVERY
    } else {
        expiry(&seek)
    };
    tx.db.seeks().save(&seek).await
}

pub(crate) fn expiry(seek: &Seek) -> Moment {
    seek.since + lifetime(seek.clock)
}

async fn games_limit_reached(
    tx: &mut Transaction,
    player: PlayerId,
) -> store::Result<Option<usize>> {
    let Some(limits) = tx.limits() else {
        return Ok(None);
    };
    Ok((tx.db.games().running(player).await?.len() >= limits.games).then_some(limits.games))
}

/// Starts a game with the nearest partner who fits, and closes that partner's seek.
async fn pair(tx: &mut Transaction, seek: &Seek) -> store::Result<Option<Game>> {
    for partner in tx.db.seeks().lock_partners(seek, PARTNERS_TRIED).await? {
        if let Some(game) = play(tx, seek, &partner).await? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// Starts a game with a partner, if they fit and are free, and closes their seek.
async fn play(tx: &mut Transaction, seek: &Seek, partner: &Seek) -> store::Result<Option<Game>> {
    let fits = would_play(partner, seek.rating, seek.since, tx.wall_clock());
    if !fits || games_limit_reached(tx, partner.player).await?.is_some() {
        return Ok(None);
    }
    if is_live(seek.clock) && is_taken(tx, partner.player).await? {
        close(tx, partner, SeekEnd::InAnotherGame).await?;
        return Ok(None);
    }
    let terms = Terms {
        start: seek.variant.start(),
        side: Side::BOTH[fastrand::usize(..2)],
        clock: seek.clock,
        is_balloted: false,
        is_casual: seek.is_casual,
    };
    let mut game = Game::new(
        new_id(),
        &terms,
        Seat::Player(seek.player),
        Seat::Player(partner.player),
        tx.now(),
    );
    game.state.between_strangers = true;
    new_games::add(tx, &mut game).await?;
    for origin in seek.origin.into_iter().chain(partner.origin) {
        sharing::play_in(tx, game.id, origin).await?;
    }
    close(tx, partner, SeekEnd::Found(&game)).await?;
    Ok(Some(game))
}

async fn close(tx: &mut Transaction, seek: &Seek, end: SeekEnd<'_>) -> store::Result<()> {
    tx.db.seeks().remove(seek.id).await?;
    tx.notify(Change::SeekEnded { seek, end }).await
}
