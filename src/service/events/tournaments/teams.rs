//! What is particular to a team match: accepting it, who may play for a team, and who leads one.
//!
//! A team is led by its captain and by its club's admins. Both teams' leaders manage the match, but
//! neither can change the other's players or take its points.

use super::locked::Locked;
use super::rights::{as_admin_in, led_by};
use crate::game::{Origin, PlayerId, TournamentId};
use crate::model::ClubId;
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::play::challenges::clean_code;
use crate::service::{Change, ClubRefusal, Error, Refusal, Result, Transaction};
use crate::store;
use crate::tournament::{self, Pairing, Team, TeamRefusal, Tournament};

impl From<TeamRefusal> for Error {
    fn from(refusal: TeamRefusal) -> Self {
        tournament::Refusal::from(refusal).into()
    }
}

/// The club for which somebody may challenge another, or accept a challenge.
fn represented_club(actor: &Actor) -> Result<ClubId> {
    let refusal = ClubRefusal::OnlyAdminsArrangeMatches;
    let club = actor.club.as_ref().ok_or(refusal)?;
    actor.must_be_admin_or(refusal)?;
    Ok(club.id)
}

/// Makes somebody the captain of the next team. They play only if they enter too.
pub(super) async fn add_team(
    tx: &mut Transaction,
    id: TournamentId,
    captain: &Actor,
) -> Result<()> {
    let mut tournament = lock(tx, id).await?;
    let team = tournament.add_team(captain.player)?;
    let club = represented_club(captain)?;
    captain.must_be_in_games_place()?;
    if team == Team::Away {
        if tx.db.tournaments().club(id).await? == Some(club) {
            return Err(TeamRefusal::OwnClub.into());
        }
        tx.db.teams().set_away_club(id, club).await?;
        tx.db.places().add(id.into(), captain.chat()?).await?;
    }
    let tournaments = tx.db.tournaments();
    tournaments.add_participant(id, captain.player).await?;
    Ok(tournament.save(tx, &[]).await?)
}

/// A team match's code, sent in a club that has no part in it, accepts the challenge for that club.
/// Says whether it has.
pub(crate) async fn accept_here(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<bool> {
    let Some(here) = &actor.club else {
        return Ok(false);
    };
    if !is_team_match(tx, id).await? || clubs(tx, id).await?.contains(&here.id) {
        return Ok(false);
    }
    add_team(tx, id, actor).await.map(|()| true)
}

/// Accepts a challenge from the app, and has the match's card posted in the club's `chat`.
pub(crate) async fn accept_in_club(
    tx: &mut Transaction,
    actor: &Actor,
    chat: Origin,
    code: &str,
) -> Result<TournamentId> {
    let admin = as_admin_in(tx, actor, chat).await?;
    let id = match tx.db.tournaments().with_code(&clean_code(code)).await? {
        Some(id) if is_team_match(tx, id).await? => id,
        _ => return Err(TeamRefusal::UnknownCode.into()),
    };
    add_team(tx, id, &admin).await?;
    let topic = admin.place.topic.as_deref();
    tx.notify(Change::MatchAccepted { id, chat, topic }).await?;
    Ok(id)
}

pub(super) async fn is_team_match(tx: &mut Transaction, id: TournamentId) -> store::Result<bool> {
    let outline = tx.db.tournaments().outline(id).await?;
    Ok(outline.is_some_and(|(plan, _)| plan.format == tournament::Format::Team))
}

/// By [`Team::index`].
async fn clubs(tx: &mut Transaction, id: TournamentId) -> store::Result<Vec<ClubId>> {
    let clubs = tx.db.teams().clubs(id).await?;
    Ok(clubs.into_iter().map(|club| club.id).collect())
}

/// The team whose club a chat belongs to. There is none in a tournament between single players.
pub(crate) async fn team_in(
    tx: &mut Transaction,
    tournament: &Tournament,
    chat: Origin,
) -> store::Result<Option<Team>> {
    if !tournament.is_team_match() {
        return Ok(None);
    }
    let here = tx.db.clubs().of(chat).await?.map(|club| club.id);
    let mut teams = Team::BOTH.into_iter().zip(clubs(tx, tournament.id).await?);
    Ok(teams
        .find(|&(_, club)| Some(club) == here)
        .map(|(team, _)| team))
}

async fn lock(tx: &mut Transaction, id: TournamentId) -> Result<Locked> {
    let found = Locked::even_if_over(tx, id).await?;
    let tournament = found.filter(|found| found.is_team_match());
    Ok(tournament.ok_or(Refusal::NotFound)?)
}

/// The teams for which somebody may play: in a group its club's, and elsewhere those of the clubs
/// in which they have lately been seen.
pub(super) async fn open_to(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> store::Result<Vec<Team>> {
    let own: Vec<_> = match &actor.club {
        Some(here) => vec![here.id],
        None => {
            let since = membership::counts_since(tx);
            let visits = tx.db.visits().of(actor.player, since).await?;
            visits.into_iter().map(|visit| visit.club).collect()
        }
    };
    let teams = Team::BOTH.into_iter().zip(clubs(tx, id).await?);
    let teams = teams.filter(|(_, club)| own.contains(club));
    Ok(teams.map(|(team, _)| team).collect())
}

/// The team that somebody means to enter. A member of both clubs must have `chosen`, unless they
/// ask in one of them.
pub(super) async fn team_for(
    tx: &mut Transaction,
    tournament: &Tournament,
    actor: &Actor,
    chosen: Option<Team>,
) -> Result<Team> {
    tournament.must_not_be_over()?;
    let own = tournament.team_of(actor.player);
    if let Some(own) = own.filter(|_| actor.club.is_none() && chosen.is_none()) {
        return Ok(own);
    }
    let mut teams = open_to(tx, tournament.id, actor).await?;
    teams.retain(|&team| chosen.is_none_or(|chosen| chosen == team));
    match teams[..] {
        [] => Err(TeamRefusal::InNeitherClub.into()),
        [only] => Ok(only),
        _ => Err(TeamRefusal::InBothClubs.into()),
    }
}

async fn lock_to_lead(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    team: Team,
) -> Result<Locked> {
    let tournament = lock(tx, id).await?;
    tournament.must_be_open()?;
    match led_by(tx, &tournament, actor).await?.contains(&team) {
        true => Ok(tournament),
        false => Err(ClubRefusal::OnlyCaptains.into()),
    }
}

/// Refuses all but those who may set a team's boards just now.
pub(crate) async fn may_set_boards(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    team: Team,
) -> Result<()> {
    lock_to_lead(tx, id, actor, team).await.map(drop)
}

/// Gives a player the team's next board. With none, all its boards go by rating again.
pub(crate) async fn set_next_board(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
    team: Team,
    player: Option<PlayerId>,
) -> Result<()> {
    let mut tournament = lock_to_lead(tx, id, actor, team).await?;
    match player {
        Some(player) => tournament.place_next(team, player)?,
        None => tournament.order_by_rating(team)?,
    }
    Ok(tournament.save(tx, &[]).await?)
}

/// Refuses to let one team's leader remove a player of the other.
pub(super) async fn may_remove(
    tx: &mut Transaction,
    tournament: &Tournament,
    actor: &Actor,
    player: PlayerId,
) -> Result<()> {
    match tournament.team_of(player) {
        Some(team) if !led_by(tx, tournament, actor).await?.contains(&team) => {
            Err(TeamRefusal::NotTheirPlayer.into())
        }
        _ => Ok(()),
    }
}

/// Refuses a correction that takes points from the other team. Its own leaders must make that one.
pub(super) async fn may_correct(
    tx: &mut Transaction,
    tournament: &Tournament,
    actor: &Actor,
    pairing: &Pairing,
    points: [u8; 2],
) -> Result<()> {
    if !tournament.is_team_match() {
        return Ok(());
    }
    let led = led_by(tx, tournament, actor).await?;
    match led
        .iter()
        .any(|&team| tournament.concedes(team, pairing, points))
    {
        true => Ok(()),
        false => Err(TeamRefusal::OwnFavour.into()),
    }
}
