//! What each person last acted on, which their typed commands then mean.

use std::time::Duration;

use crate::game::{PlayerId, Subject};
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::store::Result;

/// The same button again within this time is a double tap.
const DOUBLE_TAP: Duration = Duration::from_secs(2);

pub(crate) async fn set(tx: &mut Transaction, actor: &Actor, subject: Subject) -> Result<()> {
    tx.db.players().set_focus(actor.player, subject).await
}

/// Moves a player's focus on to what has come of it, unless they have turned to something else.
pub(crate) async fn advance(
    tx: &mut Transaction,
    player: PlayerId,
    from: Subject,
    to: Subject,
) -> Result<()> {
    tx.db.players().advance_focus(player, from, to).await
}

/// Records a tap, and says whether it only repeats the player's last one.
pub(crate) async fn is_double_tap(tx: &mut Transaction, actor: &Actor, tap: &str) -> Result<bool> {
    Ok(!tx
        .db
        .players()
        .record_tap(actor.player, tap, DOUBLE_TAP)
        .await?)
}
