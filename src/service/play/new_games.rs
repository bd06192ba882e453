//! Storing a new game, however it came about.

use super::waiting;
use crate::game::{Game, Seat, Unrated};
use crate::service::Transaction;
use crate::service::people::stream;
use crate::store::Result;

pub(in crate::service) async fn add(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    unrate_guests(tx, game).await?;
    tx.db.games().add(game).await?;
    announce(tx, game).await
}

/// Adds a game of a tournament or a class, which others may watch.
pub(in crate::service) async fn add_to_event(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    unrate_guests(tx, game).await?;
    tx.db.games().add_to_event(game).await?;
    announce(tx, game).await?;
    tx.db.shares().add_for_all(game.id).await
}

async fn unrate_guests(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    let players = game.seats.map(Seat::player);
    if game.state.unrated.is_none() && tx.db.guests().include_either(players).await? {
        game.state.unrated = Some(Unrated::Guest);
    }
    Ok(())
}

async fn announce(tx: &mut Transaction, game: &Game) -> Result<()> {
    for event in stream::of_new_game(game) {
        tx.db.tell(event);
    }
    waiting::game_began(tx, game).await
}
