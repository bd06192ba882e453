//! People, as others see them.

use crate::game::{Game, Seat};
use crate::model::Player;
use crate::service::Transaction;
use crate::store::Result;

/// Who sits in a seat. A person's name is looked up each time, so that erasing it is one write.
#[derive(Clone, Debug)]
pub(crate) enum Occupant {
    Person(Player),
    Bot { level: u8 },
}

pub(crate) async fn occupant(tx: &mut Transaction, seat: Seat) -> Result<Occupant> {
    Ok(match seat {
        Seat::Player(player) => Occupant::Person(tx.db.players().get(player).await?),
        Seat::Bot { level } => Occupant::Bot { level },
    })
}

/// By [`crate::rules::Side::index`].
pub(crate) async fn occupants(tx: &mut Transaction, game: &Game) -> Result<[Occupant; 2]> {
    let [white, black] = game.seats;
    Ok([occupant(tx, white).await?, occupant(tx, black).await?])
}
