//! Opening a tournament.

use super::entries::join;
use super::locked::Locked;
use super::rights::as_admin_in;
use super::schedule::set_weekly;
use super::seasons::{SeasonChoice, set_season};
use super::teams;
use crate::game::{Origin, TournamentId};
use crate::service::actor::Actor;
use crate::service::play::challenges::new_code;
use crate::service::{Refusal, Result, Transaction};
use crate::store::new_id;
use crate::tournament::{Plan, Start, Tournament};

/// How many tournaments one person may host at a time.
const MOST_HOSTED: i64 = 3;

/// What a new tournament may be given besides its terms.
#[derive(Default)]
pub(crate) struct Details {
    pub name: String,
    /// With none, the host starts it.
    pub start: Option<Start>,
    pub is_weekly: bool,
    /// With none, a weekly tournament begins a season of its own.
    pub season: Option<String>,
}

/// Opens a tournament with its host entered, or a team match with its host as a captain.
pub(crate) async fn open(
    tx: &mut Transaction,
    host: &Actor,
    plan: Plan,
    details: Details,
) -> Result<TournamentId> {
    host.must_be_organiser()?;
    host.must_be_in_games_place()?;
    if tx.limits().is_some()
        && tx.db.tournaments().hosted_by(host.player).await?.len() as i64 >= MOST_HOSTED
    {
        return Err(Refusal::TooManyTournaments { most: MOST_HOSTED }.into());
    }
    let (club, now, id) = (host.club.as_ref(), tx.wall_clock(), new_id());
    let zone = club.map(|club| club.settings.zone.clone());
    let mut tournament = Tournament::open(id, host.player, new_code(), plan, now)?;
    tournament.state.zone = Some(zone.clone().unwrap_or_default());
    tournament.state.topic = club.and(host.place.topic.clone());
    tournament.rename(&details.name)?;
    tournament.schedule(details.start, zone, now)?;
    let tournaments = tx.db.tournaments();
    tournaments
        .add(&tournament, club.map(|club| club.id))
        .await?;
    if let Some(chat) = host.origin {
        tx.db.places().add(id.into(), chat).await?;
    }
    match tournament.is_team_match() {
        true => teams::add_team(tx, id, host).await?,
        false => drop(join(tx, id, host).await?),
    }
    if let Some(name) = details.season {
        set_season(tx, id, host, SeasonChoice::Named(name)).await?;
    }
    if details.is_weekly {
        set_weekly(tx, id, host, true).await?;
    }
    Ok(id)
}

/// Opens a tournament from the app in a club, and has its card posted in `chat`. Only an admin
/// may, because the app cannot know that anybody else is still in the group.
pub(crate) async fn open_in_club(
    tx: &mut Transaction,
    host: &Actor,
    chat: Origin,
    plan: Plan,
    details: Details,
) -> Result<TournamentId> {
    let in_club = as_admin_in(tx, host, chat).await?;
    let id = open(tx, &in_club, plan, details).await?;
    tx.db.tournaments().set_in_app(id, host.player).await?;
    let tournament = tx.db.tournaments().get(id).await?;
    Locked::announce(tx, &tournament.ok_or(Refusal::NotFound)?).await?;
    Ok(id)
}
