//! What the host or an admin does for others: entering a player, correcting a result, and pausing.

use super::entries::admit;
use super::locked::Locked;
use super::rights::{lock_to_amend, lock_to_manage};
use super::tables::{self, Overview};
use super::teams;
use crate::game::{PlayerId, TournamentId};
use crate::model::Player;
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::people::blocks;
use crate::service::{Result, Transaction};
use crate::store;
use crate::tournament::Refusal::{MustEnterThemselves, NoResult};
use crate::tournament::{Pairing, Phase, Tournament};

/// How many of a club's people are offered, the last seen first.
const MOST_CANDIDATES: u32 = 300;

/// Whom the host or an admin could enter: those who have left the tournament or been removed from
/// it, and those who have lately used the bot where it was opened.
pub(crate) async fn candidates(
    tx: &mut Transaction,
    tournament: &Tournament,
) -> store::Result<Vec<Player>> {
    let since = membership::counts_since(tx);
    let tournaments = tx.db.tournaments();
    let mut people = tournaments
        .seen_at_home(tournament.id, since, MOST_CANDIDATES)
        .await?;
    let left = tournament
        .entrants
        .iter()
        .filter(|entrant| entrant.withdrawn);
    let left = left.map(|entrant| entrant.player);
    for player in left.chain(tournament.state.barred.iter().copied()) {
        if people.iter().all(|known| known.id != player) {
            people.push(tx.db.players().get(player).await?);
        }
    }
    people.retain(|player| player.account.is_some() && tournament.may_enrol(player.id));
    people.sort_by_cached_key(|player| (player.name.to_lowercase(), player.id.get()));
    Ok(people)
}

/// The same, for the host or an admin who asks.
pub(crate) async fn candidates_for(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<Vec<Player>> {
    let tournament = lock_to_manage(tx, id, actor).await?;
    Ok(candidates(tx, &tournament).await?)
}

/// Enters one of the [`candidates`]. They are told, and can leave.
pub(crate) async fn enrol(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    player: PlayerId,
) -> Result<()> {
    let mut tournament = lock_to_manage(tx, id, actor).await?;
    let candidates = candidates(tx, &tournament).await?;
    if candidates.iter().all(|candidate| candidate.id != player)
        || blocks::has_blocked(tx, player, actor.player).await?
        || tx.db.bans().include(player).await?
    {
        return Err(MustEnterThemselves.into());
    }
    tournament.enrol(player)?;
    admit(tx, &mut tournament, player, None).await?;
    Ok(tournament.save(tx, &[]).await?)
}

pub(crate) async fn set_paused(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    is_paused: bool,
) -> Result<()> {
    let (mut tournament, now) = (lock_to_manage(tx, id, actor).await?, tx.wall_clock());
    match is_paused {
        true => tournament.pause(now)?,
        false => tournament.resume(now)?,
    }
    Ok(tournament.save(tx, &[]).await?)
}

/// Gives the pairing with this number other points, the first mover's first. A finished
/// tournament gets new places. No rating changes: a rating follows the game as it was played.
pub(crate) async fn correct(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    number: u32,
    points: [u8; 2],
) -> Result<()> {
    let mut tournament = lock_to_amend(tx, id, actor).await?;
    let old = numbered(tx, id, number).await?.ok_or(NoResult)?;
    teams::may_correct(tx, &tournament, actor, &old, points).await?;
    let first = tx.db.pairings().scored_by(id, old.first).await?;
    let second = old.second.ok_or(NoResult)?;
    let second = tx.db.pairings().scored_by(id, second).await?;
    let new = tournament.correct(old, points, [&first, &second])?;
    if new == old {
        return Ok(());
    }
    let format = tournament.plan.format;
    tx.db.pairings().correct(id, format, [&old, &new]).await?;
    if tournament.state.phase == Phase::Finished {
        place_again(tx, &mut tournament).await?;
    }
    Ok(tournament.save(tx, &[]).await?)
}

async fn place_again(tx: &mut Transaction, tournament: &mut Locked) -> store::Result<()> {
    // An arena's tie-break is added up by the store, from the stored points.
    tournament.save_quietly(tx).await?;
    let past = tables::past(tx, tournament, usize::MAX).await?;
    let places = tournament.places(&past);
    tournament.set_places(places);
    Ok(())
}

async fn numbered(
    tx: &mut Transaction,
    id: TournamentId,
    number: u32,
) -> store::Result<Option<Pairing>> {
    let numbers = number..number.saturating_add(1);
    Ok(tx.db.pairings().numbered(id, numbers).await?.pop())
}

impl Overview {
    /// The pairings in which an entrant's result could be corrected, newest first.
    pub(crate) async fn results_of(
        &self,
        tx: &mut Transaction,
        entrant: usize,
    ) -> store::Result<Vec<Pairing>> {
        let scored = tx
            .db
            .pairings()
            .scored_by(self.tournament.id, entrant)
            .await?;
        let scored = scored.into_iter().rev();
        Ok(scored.filter(|pairing| pairing.second.is_some()).collect())
    }

    pub(crate) async fn pairing(
        &self,
        tx: &mut Transaction,
        number: u32,
    ) -> store::Result<Option<Pairing>> {
        numbered(tx, self.tournament.id, number).await
    }
}
