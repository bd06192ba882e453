//! Storing a new game, however it came about.

use super::waiting;
use crate::game::{Game, Seat, Unrated};
use crate::service::Transaction;
use crate::service::people::stream;
use crate::store::Result;

pub(in crate::service) async fn add(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    let players = game.seats.map(Seat::player);
    if game.state.unrated.is_none() && tx.db.guests().include_either(players).await? {
        game.state.unrated = Some(Unrated::Guest);
    }
    tx.db.games().add(game).await?;
    for event in stream::of_new_game(game) {
        tx.db.tell(event);
    }
    waiting::game_began(tx, game).await
}
