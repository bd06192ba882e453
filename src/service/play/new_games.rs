//! Storing a new game, however it came about.

use super::waiting;
use crate::game::{Game, Seat, Unrated};
use crate::priority::Priority;
use crate::service::Transaction;
use crate::service::people::stream;
use crate::store::Result;

pub(in crate::service) async fn add(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    add_at(tx, game, Priority::of_board(game.is_live())).await
}

/// Adds a game of a tournament or a class, which others may watch.
pub(in crate::service) async fn add_to_event(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    let priority = Priority::of_board(game.is_live()).max(Priority::EventBoard);
    add_at(tx, game, priority).await?;
    tx.db.shares().add_for_all(game.id).await
}

async fn add_at(tx: &mut Transaction, game: &mut Game, priority: Priority) -> Result<()> {
    let players = game.seats.map(Seat::player);
    if game.state.unrated.is_none() && tx.db.guests().include_either(players).await? {
        game.state.unrated = Some(Unrated::Guest);
    }
    tx.db.games().add_at(game, priority).await?;
    for event in stream::of_new_game(game) {
        tx.db.tell(event);
    }
    waiting::game_began(tx, game).await
}
