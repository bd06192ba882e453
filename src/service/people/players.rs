//! People: who they are, and their settings.

use serde_json::json;

use crate::game::{Game, PlayerId, Seat};
use crate::model::{Platform, Player};
use crate::rules::Variant;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::store::Result;

const NO_SETTINGS: &str = "{}";

/// Who sits in a seat. A person's name is looked up each time, so that erasing it is one write.
#[derive(Clone, Debug)]
pub(crate) enum Occupant {
    Person(Player),
    Bot { level: u8 },
}

pub(crate) async fn get(tx: &mut Transaction, id: PlayerId) -> Result<Player> {
    tx.db.players().get(id).await
}

/// The player behind an account, if they have ever used the bot.
pub(crate) async fn find(
    tx: &mut Transaction,
    platform: Platform,
    account: &str,
) -> Result<Option<Player>> {
    tx.db.players().find(platform, account).await
}

/// The player behind an account, under their present name. A newcomer is stored, and their usual
/// game becomes `own_game`, which is that of their language, unless they have chosen something.
pub(crate) async fn register(
    tx: &mut Transaction,
    platform: Platform,
    account: &str,
    name: &str,
    own_game: Option<Variant>,
) -> Result<Player> {
    let mut player = tx.db.players().upsert(platform, account, name).await?;
    if let Some(own_game) = own_game.filter(|_| player.settings == NO_SETTINGS) {
        player = tx.db.players().lock(player.id).await?;
        if player.settings == NO_SETTINGS {
            // The default is saved too, so that this is asked only once.
            let variant = match is_newcomer(tx, player.id).await? {
                true => own_game,
                false => Variant::default(),
            };
            player.settings = json!({ "variant": variant }).to_string();
            (tx.db.players().set_settings(player.id, &player.settings)).await?;
        }
    }
    Ok(player)
}

/// Whether a player has had neither a game nor a puzzle.
pub(crate) async fn is_newcomer(tx: &mut Transaction, player: PlayerId) -> Result<bool> {
    Ok(tx.db.games().page(player, 0, 1).await?.is_empty()
        && tx.db.puzzles().met_by(player).await?.is_empty())
}

/// Whether the bot can write to a person.
pub(crate) async fn has_chat(tx: &mut Transaction, actor: &Actor) -> Result<bool> {
    tx.can_reach(actor.player).await
}

/// A player, held so that two changes of their settings made at once both last.
pub(crate) async fn lock(tx: &mut Transaction, actor: &Actor) -> Result<Player> {
    tx.db.players().lock(actor.player).await
}

pub(crate) async fn save_settings(tx: &mut Transaction, actor: &Actor, json: &str) -> Result<()> {
    tx.db.players().set_settings(actor.player, json).await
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
