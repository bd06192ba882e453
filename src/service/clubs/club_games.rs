//! A club's games: those that were started in a chat that all its members can see.

use crate::game::{GameId, Origin};
use crate::model::Club;
use crate::service::actor::Actor;
use crate::service::study::exports::{self, Part, Scoresheet};
use crate::service::study::studies::Study;
use crate::service::{ClubRefusal, Refusal, Result, Transaction, jobs};
use crate::store;

/// Records whether every member of its club can see a chat, as its platform now says.
pub(super) async fn set_public(
    tx: &mut Transaction,
    chat: Origin,
    is_public: bool,
) -> store::Result<()> {
    tx.db.clubs().set_public(chat, is_public).await
}

/// Newest first.
pub(crate) async fn page(
    tx: &mut Transaction,
    club: &Club,
    skip: u32,
    take: u32,
) -> store::Result<Vec<Study>> {
    let mut games = Vec::new();
    for id in tx.db.places().page(club.id, skip, take).await? {
        games.extend(Study::load_unchecked(tx, id.into()).await?);
    }
    Ok(games)
}

/// One of the finished games of the asker's club.
pub(crate) async fn open(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<Study> {
    let club = actor.administered_club()?;
    let found = match tx.db.places().has_finished(club.id, Some(game)).await? {
        true => Study::load_unchecked(tx, game.into()).await?,
        false => None,
    };
    Ok(found.ok_or(Refusal::NotFound)?)
}

/// Allows an export of the club's finished games, and gives the parts that it will have.
pub(crate) async fn ask_for_export(tx: &mut Transaction, actor: &Actor) -> Result<Vec<Part>> {
    let club = actor.administered_club()?;
    if !tx.db.places().has_finished(club.id, None).await? {
        return Err(ClubRefusal::NoFinishedGames.into());
    }
    jobs::charge(tx, actor.player)?;
    let games = tx.db.places().count(club.id).await?;
    Ok(Part::covering(games as u32, exports::GAMES_IN_A_PART))
}

/// The games of one part, oldest first. `tx` must be a reader, because they are all replayed.
pub(crate) async fn export(
    tx: &mut Transaction,
    club: &Club,
    part: Part,
) -> store::Result<Vec<Scoresheet>> {
    let slice = part.slice(exports::GAMES_IN_A_PART);
    let games = tx.db.places().finished(club.id, slice).await?;
    exports::scoresheets(tx, games).await
}
