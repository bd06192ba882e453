//! Muting and blocking an opponent.

use super::{Refusal, Result, Transaction};
use crate::game::{Game, GameId, PlayerId};
use crate::store::{self, Block, Tx};

/// The person whom `player` faces in a game.
pub(super) fn opponent(game: Option<&Game>, player: PlayerId) -> Result<PlayerId> {
    let seat = game.and_then(|game| Some(game.seat(!game.side_of(player)?)));
    let seat = seat.ok_or(Refusal::NotAPlayer)?;
    Ok(seat.player().ok_or(Refusal::TalksToTheBot)?)
}

/// Mutes or blocks the opponent in a game, or lifts that if it stands already, and gives what
/// stands now. A block includes a mute, so muting leaves it alone.
pub(crate) async fn toggle(
    tx: &mut Transaction,
    player: PlayerId,
    game: GameId,
    asked: Block,
) -> Result<Option<Block>> {
    let opponent = opponent(tx.games().get(game).await?.as_ref(), player)?;
    if tx.players().get(opponent).await?.account.is_none() {
        return Err(Refusal::OpponentGone.into());
    }
    let new = match (tx.blocks().get(player, opponent).await?, asked) {
        (Some(Block::Blocked), Block::Muted) => Some(Block::Blocked),
        (old, asked) => (old != Some(asked)).then_some(asked),
    };
    tx.blocks().set(player, opponent, new).await?;
    Ok(new)
}

pub(super) async fn has_blocked(
    tx: &mut Tx,
    player: PlayerId,
    other: PlayerId,
) -> store::Result<bool> {
    Ok(tx.blocks().get(player, other).await? == Some(Block::Blocked))
}
