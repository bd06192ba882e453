//! Who may watch a game or an analysis that is not their own.
//!
//! Having its address is not enough. It must also have been put in front of other people on purpose.

use super::sign_ins::{self, LinkToken};
use crate::game::{Game, GameId, Origin, Subject};
use crate::service::actor::Actor;
use crate::service::{GameService, Reader, Transaction};
use crate::store::Result;

/// Records that somebody shows a game or an analysis in their chat. Unless that chat is private,
/// anybody may then watch it.
pub(crate) async fn show(tx: &mut Transaction, actor: &Actor, subject: Subject) -> Result<()> {
    match actor.origin {
        Some(chat) => tx.db.shares().add(subject, chat).await,
        None => Ok(()),
    }
}

/// Records that a new game is played in a chat, and so is shown there too.
pub(in crate::service) async fn play_in(
    tx: &mut Transaction,
    game: GameId,
    chat: Origin,
) -> Result<()> {
    tx.db.places().add(game.into(), chat).await?;
    tx.db.shares().add(game.into(), chat).await
}

/// A rematch, or a match's next game, is played and shown wherever the `last` game was.
pub(in crate::service) async fn carry_over(
    tx: &mut Transaction,
    next: GameId,
    last: GameId,
) -> Result<()> {
    tx.db.places().inherit(next, last.into()).await?;
    tx.db.shares().inherit(next, last).await
}

/// The token for a person's link to the live board. Somebody who can only watch a game gets none,
/// so their link signs nobody in.
pub(crate) async fn link_token(
    tx: &mut Transaction,
    actor: &Actor,
    subject: Subject,
) -> Result<Option<LinkToken>> {
    match tx.db.games().get(subject.as_id()).await? {
        Some(game) if game.side_of(actor.player).is_none() => Ok(None),
        _ => sign_ins::issue_link(tx, actor.player).await.map(Some),
    }
}

/// Lets a chat look at something that has been posted there as a file, a replay or a review. It
/// does not open it to anybody else.
pub(in crate::service) async fn quote(
    tx: &mut Transaction,
    actor: &Actor,
    subject: Subject,
) -> Result<()> {
    match actor.origin {
        Some(chat) => tx.db.shares().add_for_chat(subject, chat).await,
        None => Ok(()),
    }
}

/// Whether anybody who has a game's address may watch it. They may if it is a tournament's, or if
/// its board has been shown in a group or an inline message.
pub(crate) async fn may_watch(service: &GameService, game: &Game) -> Result<bool> {
    is_shared(&mut service.read().await?, game.id.into()).await
}

/// Whether a reader plays in a game, or may watch it, or is in a chat where it has been posted.
pub(crate) async fn may_see(tx: &mut Transaction, reader: Reader, game: &Game) -> Result<bool> {
    Ok(reader.plays_in(game) || is_shown(tx, reader, game.id.into()).await?)
}

/// Whether something has been shown to everybody, or to the reader's chat.
pub(in crate::service) async fn is_shown(
    tx: &mut Transaction,
    reader: Reader,
    subject: Subject,
) -> Result<bool> {
    tx.db.shares().shows(subject, reader.chat).await
}

/// Whether something has been shown to everybody.
pub(in crate::service) async fn is_shared(tx: &mut Transaction, subject: Subject) -> Result<bool> {
    tx.db.shares().shows(subject, None).await
}
