//! Muting and blocking an opponent.

use crate::game::{Game, GameId, PlayerId};
use crate::model::{Block, Player};
use crate::service::actor::Actor;
use crate::service::{Refusal, Result, Transaction};
use crate::store;

/// The person whom `player` faces in a game.
pub(in crate::service) fn opponent(game: Option<&Game>, player: PlayerId) -> Result<PlayerId> {
    let seat = game.and_then(|game| Some(game.seat(!game.side_of(player)?)));
    let seat = seat.ok_or(Refusal::NotAPlayer)?;
    Ok(seat.player().ok_or(Refusal::TalksToTheBot)?)
}

/// Mutes or blocks the opponent in a game, or lifts that if it stands already, and gives what
/// stands now. A block includes a mute, so muting leaves it alone.
pub(crate) async fn toggle(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
    asked: Block,
) -> Result<Option<Block>> {
    let player = actor.player;
    let opponent = opponent(tx.db.games().get(game).await?.as_ref(), player)?;
    if tx.db.players().get(opponent).await?.account.is_none() {
        return Err(Refusal::OpponentGone.into());
    }
    let new = match (tx.db.blocks().get(player, opponent).await?, asked) {
        (Some(Block::Blocked), Block::Muted) => Some(Block::Blocked),
        (old, asked) => (old != Some(asked)).then_some(asked),
    };
    tx.db.blocks().set(player, opponent, new).await?;
    Ok(new)
}

/// Those whom a person has muted or blocked.
pub(crate) async fn list(
    tx: &mut Transaction,
    actor: &Actor,
) -> store::Result<Vec<(Player, Block)>> {
    tx.db.blocks().by(actor.player).await
}

/// Lifts a mute or a block, if one stands.
pub(crate) async fn lift(
    tx: &mut Transaction,
    actor: &Actor,
    other: PlayerId,
) -> store::Result<()> {
    tx.db.blocks().set(actor.player, other, None).await
}

pub(in crate::service) async fn has_blocked(
    tx: &mut Transaction,
    player: PlayerId,
    other: PlayerId,
) -> store::Result<bool> {
    Ok(tx.db.blocks().get(player, other).await? == Some(Block::Blocked))
}
