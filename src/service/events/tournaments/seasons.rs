//! Seasons: which tournaments count towards one, its table, and its end.
//!
//! A season exists only while it has a tournament. Its table is added up when it is read, so it
//! follows every correction.

use std::collections::HashMap;

use super::locked::Locked;
use super::rights::{lock_to_amend, must_manage};
use crate::game::{PlayerId, TournamentId};
use crate::model::{ClubId, Player};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::{ClubRefusal, Error, Reader, Refusal, Result, Transaction};
use crate::store::{self, Listing, new_id};
use crate::tournament::Refusal::{NotTheirSeason, SeasonFull, SeasonOver};
use crate::tournament::{
    MOST_IN_A_SEASON, Phase, Season, SeasonId, SeasonRow, checked_name, season_table,
};

/// How far back a club's or a host's seasons are looked through.
pub(super) const LATEST: u32 = 20;

/// The season towards which a tournament is to count.
pub(crate) enum SeasonChoice {
    None,
    Known(SeasonId),
    /// The running season of this name. If there is none, one is begun.
    Named(String),
    /// A new one, named after the tournament.
    New,
}

pub(crate) struct SeasonTable {
    pub season: Season,
    /// Best first.
    pub rows: Vec<SeasonRow>,
    /// By row.
    pub players: Vec<Player>,
    /// Newest first, without those that were cancelled.
    pub tournaments: Vec<Listing>,
}

/// A season is for those who can see one of its tournaments. In the app that is whoever has its
/// address, as with a tournament.
pub(crate) async fn sees_season(
    tx: &mut Transaction,
    reader: Reader,
    id: SeasonId,
) -> store::Result<bool> {
    let Some(chat) = reader.chat else {
        return Ok(true);
    };
    let is_group = tx.db.clubs().of(chat).await?.is_some();
    let Some(person) = reader.person.filter(|_| !is_group) else {
        return tx.db.listings().shows_season(chat, id).await;
    };
    let tournaments = tx.db.listings().in_season(id, Some(person)).await?;
    if tournaments.iter().any(|listed| listed.is_own) {
        return Ok(true);
    }
    let since = membership::counts_since(tx);
    for visit in tx.db.visits().of(person, since).await? {
        if tx.db.listings().shows_season(visit.chat, id).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(crate) async fn season(
    tx: &mut Transaction,
    reader: Reader,
    id: SeasonId,
) -> store::Result<Option<SeasonTable>> {
    let is_seen = sees_season(tx, reader, id).await?;
    let Some(season) = tx.db.seasons().get(id).await?.filter(|_| is_seen) else {
        return Ok(None);
    };
    let mut tournaments = tx.db.listings().in_season(id, reader.person).await?;
    tournaments.retain(|listed| listed.state.phase != Phase::Cancelled);
    let mut rows = season_table(&tx.db.entrants().placed_in(id).await?);
    let players = tx.db.seasons().players(id).await?.into_iter();
    let mut players: HashMap<_, _> = players.map(|player| (player.id, player)).collect();
    // A guest may have moved to an account between the two statements.
    rows.retain(|row| players.contains_key(&row.player));
    Ok(Some(SeasonTable {
        players: (rows.iter().filter_map(|row| players.remove(&row.player))).collect(),
        season,
        rows,
        tournaments,
    }))
}

/// The seasons of some tournaments, each once.
pub(crate) async fn seasons_of(
    tx: &mut Transaction,
    tournaments: &[Listing],
) -> store::Result<Vec<Season>> {
    let mut seasons = Vec::<Season>::new();
    for id in tournaments.iter().filter_map(|one| one.state.season) {
        if seasons.iter().all(|known| known.id != id) {
            seasons.extend(tx.db.seasons().get(id).await?);
        }
    }
    Ok(seasons)
}

/// The running seasons in which a tournament could be put, newest first.
pub(crate) async fn seasons_for(
    tx: &mut Transaction,
    id: TournamentId,
    host: PlayerId,
) -> store::Result<Vec<Season>> {
    let club = tx.db.tournaments().club(id).await?;
    running(tx, club, host).await
}

async fn running(
    tx: &mut Transaction,
    club: Option<ClubId>,
    host: PlayerId,
) -> store::Result<Vec<Season>> {
    let mut seasons = match club {
        Some(club) => tx.db.seasons().of_club(club, LATEST).await?,
        None => tx.db.seasons().of_host(host, LATEST).await?,
    };
    seasons.retain(|season| season.ended_at.is_none());
    Ok(seasons)
}

/// Moves a tournament, even a finished one, into a season or out of it. The asker must have a say
/// in the tournament and in both seasons.
pub(crate) async fn set_season(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    choice: SeasonChoice,
) -> Result<()> {
    let mut tournament = lock_to_amend(tx, id, actor).await?;
    tournament.must_not_be_team_match()?;
    let (old, club) = (tournament.state.season, tx.db.tournaments().club(id).await?);
    let name = tournament.state.name.clone();
    let new = match choice {
        SeasonChoice::None => None,
        SeasonChoice::Known(season) => Some(season),
        SeasonChoice::New => Some(begin(tx, club, actor.player, name).await?),
        SeasonChoice::Named(name) => {
            Some(named(tx, club, actor.player, checked_name(&name)?).await?)
        }
    };
    if new == old {
        return Ok(());
    }
    for season in old.into_iter().chain(new) {
        if may_change(tx, season, actor).await?.ended_at.is_some() {
            return Err(SeasonOver.into());
        }
    }
    if let Some(new) = new {
        if tx.db.seasons().club(new).await? != club {
            return Err(NotTheirSeason.into());
        } else if is_full(tx, new).await? {
            return Err(SeasonFull.into());
        }
    }
    tournament.state.season = new;
    tournament.save(tx, &[]).await?;
    if let Some(old) = old {
        tx.db.seasons().remove_if_empty(old).await?;
    }
    Ok(())
}

/// Refuses all but whoever began a season, and the admins of its club.
pub(crate) async fn may_change(
    tx: &mut Transaction,
    id: SeasonId,
    actor: &Actor,
) -> Result<Season> {
    let season = tx.db.seasons().get(id).await?.ok_or(Refusal::NotFound)?;
    let club = tx.db.seasons().club(id).await?;
    if season.host == actor.player && !membership::is_kept_out(tx, actor.player, club).await? {
        return Ok(season);
    }
    match must_manage(tx, club, actor).await {
        Err(Error::Refused(Refusal::Club(ClubRefusal::OnlyHostOrAdmins))) => {
            Err(NotTheirSeason.into())
        }
        other => other.map(|()| season),
    }
}

/// A running tournament still counts. One that has not begun leaves the season and, if it is
/// weekly, begins the next.
pub(crate) async fn end_season(tx: &mut Transaction, id: SeasonId, actor: &Actor) -> Result<()> {
    may_change(tx, id, actor).await?;
    let now = tx.wall_clock();
    tx.db.seasons().end(id, now).await?;
    for listed in tx.db.listings().in_season(id, None).await? {
        if listed.state.phase == Phase::Open
            && let Some(mut tournament) = Locked::new(tx, listed.id).await?
        {
            tournament.state.season = match tournament.state.weekly {
                Some(_) => with_room(tx, id).await?,
                None => None,
            };
            tournament.save(tx, &[]).await?;
        }
    }
    Ok(())
}

/// A season that can take one more tournament: this one, or else the next of its name.
pub(super) async fn with_room(
    tx: &mut Transaction,
    id: SeasonId,
) -> store::Result<Option<SeasonId>> {
    let Some(season) = tx.db.seasons().get(id).await? else {
        return Ok(None);
    };
    if season.ended_at.is_none() && !is_full(tx, id).await? {
        return Ok(Some(id));
    }
    let (club, now) = (tx.db.seasons().club(id).await?, tx.wall_clock());
    tx.db.seasons().end(id, now).await?;
    // Two series that have shared a season share the next. Somebody else's namesake is left alone.
    let mut others = running(tx, club, season.host).await?;
    others.retain(|other| other.name.is_some() && other.host == season.host);
    match others.iter().find(|other| other.name == season.name) {
        Some(next) if !is_full(tx, next.id).await? => Ok(Some(next.id)),
        _ => begin(tx, club, season.host, season.name).await.map(Some),
    }
}

async fn is_full(tx: &mut Transaction, id: SeasonId) -> store::Result<bool> {
    Ok(tx.db.seasons().size(id).await? >= MOST_IN_A_SEASON as i64)
}

async fn named(
    tx: &mut Transaction,
    club: Option<ClubId>,
    host: PlayerId,
    name: Option<String>,
) -> store::Result<SeasonId> {
    let key = |name: &Option<String>| name.as_deref().map(str::to_lowercase);
    let running = running(tx, club, host).await?;
    match (running.iter()).find(|season| name.is_some() && key(&season.name) == key(&name)) {
        Some(known) => Ok(known.id),
        None => begin(tx, club, host, name).await,
    }
}

pub(super) async fn begin(
    tx: &mut Transaction,
    club: Option<ClubId>,
    host: PlayerId,
    name: Option<String>,
) -> store::Result<SeasonId> {
    let season = Season {
        id: new_id(),
        host,
        name,
        began_at: tx.wall_clock(),
        ended_at: None,
    };
    tx.db.seasons().add(&season, club).await?;
    Ok(season.id)
}
