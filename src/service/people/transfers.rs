//! Moving a guest's games to a messenger account.
//!
//! It takes three steps, so that neither side can be tricked into it, and a leaked code is of no use:
//!
//! 1. The guest asks for a code.
//! 2. The account sends it to the bot, is shown the guest's name, and confirms. That uses the code up.
//! 3. The guest is shown the account's name, and confirms too.
//!
//! The guest is then erased. Their browser never gets the account's rights.

use std::time::Duration;

use super::forgetting;
use crate::game::{Game, Moment, PlayerId};
use crate::model::Mark;
use crate::model::{Guest, PersonalEvent, Player, Topic};
use crate::service::actor::Actor;
use crate::service::clubs::homework;
use crate::service::play::challenges::{clean_code, new_code};
use crate::service::training::streaks;
use crate::service::{Change, GuestRefusal, Result, Transaction};
use crate::store;

/// How long each side has for its step.
pub(crate) const STEP_MINUTES: u64 = 10;

/// How far a guest's transfer has come.
pub(crate) enum Stage {
    NotBegun,
    /// No account has used this code yet.
    Offered(String),
    /// This account waits for the guest's answer.
    Requested(Player),
}

/// What an account is asked to confirm.
pub(crate) struct Offer {
    pub guest: Player,
    pub code: String,
    pub games: i64,
}

fn step_ends(tx: &Transaction) -> Moment {
    tx.wall_clock() + Duration::from_mins(STEP_MINUTES)
}

fn is_under_way(tx: &Transaction, guest: &Guest) -> bool {
    tx.wall_clock() < guest.transfer_ends
}

async fn lock(tx: &mut Transaction, actor: &Actor) -> Result<Guest> {
    let guest = tx.db.guests().lock(actor.player).await?;
    Ok(guest.ok_or(GuestRefusal::NotAGuest)?)
}

pub(crate) async fn stage(tx: &mut Transaction, actor: &Actor) -> Result<Stage> {
    let guest = tx.db.guests().get(actor.player).await?;
    let guest = guest.ok_or(GuestRefusal::NotAGuest)?;
    let is_under_way = is_under_way(tx, &guest);
    Ok(match (guest.transfer_code, guest.transfer_to) {
        (Some(code), _) if is_under_way => Stage::Offered(code),
        (_, Some(account)) if is_under_way => Stage::Requested(tx.db.players().get(account).await?),
        _ => Stage::NotBegun,
    })
}

/// Gives a guest a new code, in place of any transfer that they had begun.
pub(crate) async fn begin(tx: &mut Transaction, actor: &Actor) -> Result<()> {
    let mut guest = lock(tx, actor).await?;
    running_games(tx, actor.player).await?;
    (guest.transfer_code, guest.transfer_to) = (Some(new_code()), None);
    guest.transfer_ends = step_ends(tx);
    Ok(tx.db.guests().save(&guest).await?)
}

pub(crate) async fn cancel(tx: &mut Transaction, actor: &Actor) -> Result<()> {
    let mut guest = lock(tx, actor).await?;
    (guest.transfer_code, guest.transfer_to) = (None, None);
    Ok(tx.db.guests().save(&guest).await?)
}

async fn lock_by_code(tx: &mut Transaction, code: &str) -> store::Result<Option<Guest>> {
    let guest = tx.db.guests().lock_by_code(&clean_code(code)).await?;
    Ok(guest.filter(|guest| is_under_way(tx, guest)))
}

/// What a code offers, if it is a transfer's.
pub(crate) async fn offer(
    tx: &mut Transaction,
    actor: &Actor,
    code: &str,
) -> Result<Option<Offer>> {
    let Some(guest) = lock_by_code(tx, code).await? else {
        return Ok(None);
    };
    must_be_in_private(actor)?;
    Ok(Some(Offer {
        guest: tx.db.players().get(guest.player).await?,
        code: clean_code(code),
        games: tx.db.transfers().count_games(guest.player).await?,
    }))
}

fn must_be_in_private(account: &Actor) -> Result<()> {
    account.must_be_member()?;
    match account.club {
        Some(_) => Err(GuestRefusal::TransferInAGroup.into()),
        None => Ok(()),
    }
}

/// An account's answer to an offer. Either answer uses the code up.
pub(crate) async fn answer(
    tx: &mut Transaction,
    account: &Actor,
    code: &str,
    is_wanted: bool,
) -> Result<()> {
    must_be_in_private(account)?;
    let guest = lock_by_code(tx, code).await?;
    let mut guest = guest.ok_or(GuestRefusal::TransferLapsed)?;
    (guest.transfer_code, guest.transfer_to) = (None, is_wanted.then_some(account.player));
    guest.transfer_ends = step_ends(tx);
    tx.db.guests().save(&guest).await?;
    tx.db.tell(PersonalEvent {
        player: guest.player,
        topic: Topic::Transfer,
        subject: guest.player.into(),
    });
    Ok(())
}

/// The guest's confirmation that `account`, which they have been shown, is theirs.
pub(crate) async fn finish(tx: &mut Transaction, actor: &Actor, account: PlayerId) -> Result<()> {
    let guest = lock(tx, actor).await?;
    if guest.transfer_to != Some(account) || !is_under_way(tx, &guest) {
        return Err(GuestRefusal::TransferLapsed.into());
    }
    // Held, so that the account cannot be erased while it is given the games.
    let holder = tx.db.players().lock(account).await?;
    holder.account.ok_or(GuestRefusal::TransferLapsed)?;
    let running = running_games(tx, guest.player).await?;
    if running.iter().any(|game| game.side_of(account).is_some()) {
        return Err(GuestRefusal::PlaysTheAccount.into());
    }
    keep_the_further_homework(tx, guest.player, account).await?;
    tx.db.transfers().move_all(guest.player, account).await?;
    streaks::transfer(tx, guest.player, account).await?;
    let mut moved = Vec::new();
    for game in running {
        if let Some(mut game) = tx.db.games().lock(game.id).await? {
            // This announces the new seat to the opponent's page, and frees a turn of the bot's.
            tx.db.games().save(&mut game).await?;
            moved.push(game);
        }
    }
    forgetting::forget(tx, actor).await?;
    let running = &moved;
    Ok(tx.notify(Change::Transferred { account, running }).await?)
}

/// Where both have begun a homework, drops the account's marks if the guest has done more of it.
async fn keep_the_further_homework(
    tx: &mut Transaction,
    guest: PlayerId,
    account: PlayerId,
) -> store::Result<()> {
    let done = |marks: Vec<Mark>| {
        marks
            .into_iter()
            .filter(|&mark| mark != Mark::Unsolved)
            .count()
    };
    for id in tx.db.transfers().shared_homework(guest, account).await? {
        if let Some(given) = homework::get(tx, id).await?
            && done(homework::marks(tx, &given, guest).await?)
                > done(homework::marks(tx, &given, account).await?)
        {
            tx.db.transfers().drop_attempts(id, account).await?;
        }
    }
    Ok(())
}

/// A guest's running games, locked. Refuses while they are in something that cannot change hands: a
/// tournament's table, or a live game against a person, whose clock would run while they change apps.
async fn running_games(tx: &mut Transaction, guest: PlayerId) -> Result<Vec<Game>> {
    let mut running = Vec::new();
    for id in tx.db.games().running(guest).await? {
        running.extend(tx.db.games().lock(id).await?);
    }
    let mut is_entered = running.iter().any(|game| game.state.fixture.is_some());
    for id in tx.db.tournaments().involving(guest).await? {
        let entrants = tx.db.entrants().all(id).await?;
        is_entered |= entrants.iter().any(|one| one.player == guest);
    }
    if is_entered {
        Err(GuestRefusal::InATournament.into())
    } else if running.iter().any(Game::is_live_between_people) {
        Err(GuestRefusal::InALiveGame.into())
    } else {
        Ok(running)
    }
}
