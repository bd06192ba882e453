//! A tournament's name, date and weekly repeat, and what falls due because of them.
//!
//! A reminder is stored with its messages, and next week's tournament with the end of this one's
//! claim to a successor. So a kill at any moment repeats neither.

use super::locked::Locked;
use super::rights::lock_to_manage;
use super::seasons;
use crate::game::{TournamentId, Zone};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::play::challenges::new_code;
use crate::service::{GameService, Result, Transaction};
use crate::store::{self, new_id};
use crate::tournament::{Start, Tournament};

/// A blank name leaves it with none.
pub(crate) async fn rename(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    name: &str,
) -> Result<()> {
    let mut tournament = lock_to_manage(tx, id, actor).await?;
    tournament.rename(name)?;
    Ok(tournament.save(tx, &[]).await?)
}

/// With no `start`, the host starts it.
pub(crate) async fn reschedule(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    start: Option<Start>,
) -> Result<()> {
    let mut tournament = lock_to_manage(tx, id, actor).await?;
    let zone = club_zone(tx, id).await?;
    tournament.schedule(start, zone, tx.wall_clock())?;
    Ok(tournament.save(tx, &[]).await?)
}

/// Begins a weekly series with a tournament, or ends its series with it.
pub(crate) async fn set_weekly(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    is_weekly: bool,
) -> Result<()> {
    let mut tournament = lock_to_manage(tx, id, actor).await?;
    tournament.set_weekly(is_weekly)?;
    if is_weekly && tournament.state.season.is_none() {
        let name = tournament.state.name.clone();
        let club = tx.db.tournaments().club(id).await?;
        tournament.state.season = Some(seasons::begin(tx, club, actor.player, name).await?);
    }
    Ok(tournament.save(tx, &[]).await?)
}

/// The zone in which a new starting time is read, unless it comes with one.
pub(crate) async fn zone(tx: &mut Transaction, tournament: &Tournament) -> store::Result<Zone> {
    let zone = club_zone(tx, tournament.id).await?;
    Ok(zone.or(tournament.state.zone.clone()).unwrap_or_default())
}

async fn club_zone(tx: &mut Transaction, id: TournamentId) -> store::Result<Option<Zone>> {
    let club = tx.db.tournaments().home(id).await?;
    Ok(club.map(|club| club.settings.zone))
}

/// Sends a tournament's reminder, and opens its successor, if either is due.
pub(super) async fn keep(service: &GameService, id: TournamentId) -> store::Result<()> {
    let outline = service.read().await?.db.tournaments().outline(id).await?;
    let now = service.wall_clock();
    if !outline.is_some_and(|(_, state)| state.needs_reminder(now) || state.needs_successor(now)) {
        return Ok(());
    }
    let mut tx = service.begin().await?;
    if let Some(mut tournament) = Locked::even_if_over(&mut tx, id).await? {
        tournament.remind(now);
        if tournament.state.needs_successor(now) {
            open_successor(&mut tx, &mut tournament).await?;
        }
        match tournament.is_over() {
            true => tournament.save_quietly(&mut tx).await?,
            false => tournament.save(&mut tx, &[]).await?,
        }
    }
    tx.commit().await
}

/// The series ends instead if its host has gone, or if the bot can no longer write to its group.
async fn open_successor(tx: &mut Transaction, last: &mut Locked) -> store::Result<()> {
    let club = tx.db.tournaments().home(last.id).await?;
    let places = tx.db.tournaments().open_places_at_home(last.id).await?;
    let (club, zone) = club.map(|club| (club.id, club.settings.zone)).unzip();
    let has_host = last.is_hosted_by(last.host)
        && tx.db.players().get(last.host).await?.account.is_some()
        && !membership::is_kept_out(tx, last.host, club).await?;
    let next = last.successor((new_id(), new_code()), zone, tx.wall_clock());
    let Some(mut next) = next.filter(|_| has_host && (club.is_none() || !places.is_empty())) else {
        return Ok(());
    };
    if let Some(season) = next.state.season {
        next.state.season = seasons::with_room(tx, season).await?;
    }
    tx.db.tournaments().add(&next, club).await?;
    let tournaments = tx.db.tournaments();
    tournaments.add_participant(next.id, next.host).await?;
    for chat in places {
        tx.db.places().add(next.id.into(), chat).await?;
    }
    Locked::announce(tx, &next).await
}
