//! Storing a new game, however it came about.

use super::waiting;
use crate::game::Game;
use crate::service::Transaction;
use crate::service::people::stream;
use crate::store::Result;

pub(in crate::service) async fn add(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    tx.db.games().add(game).await?;
    for event in stream::of_new_game(game) {
        tx.db.tell(event);
    }
    waiting::game_began(tx, game).await
}
