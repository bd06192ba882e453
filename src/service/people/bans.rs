//! What the operator's ban does. A banned account can only erase its data.
//!
//! The chat asks here at every event. In the app, a sign-in does not hold while its player is banned
//! (`store/people/sign_ins.rs`), which refuses their calls and closes their sockets.

use crate::game::PlayerId;
use crate::priority::Priority;
use crate::service::actor::Actor;
use crate::service::people::forgetting;
use crate::service::{GameService, ModerationRefusal, Result, Transaction};
use crate::store;

pub(crate) async fn is_banned(tx: &mut Transaction, player: PlayerId) -> store::Result<bool> {
    tx.db.bans().include(player).await
}

pub(crate) async fn must_not_be_banned(tx: &mut Transaction, player: PlayerId) -> Result<()> {
    match is_banned(tx, player).await? {
        true => Err(ModerationRefusal::Banned.into()),
        false => Ok(()),
    }
}

/// Those whose bans have yet to be [enforced](enforce).
pub(crate) async fn unenforced(service: &GameService) -> store::Result<Vec<PlayerId>> {
    service.read().await?.db.bans().unenforced().await
}

/// Takes a newly banned person out of their games and events, so that nobody waits for them.
pub(crate) async fn enforce(service: &GameService, id: PlayerId) -> store::Result<()> {
    let mut tx = service.begin_at(Priority::Answer).await?;
    let player = tx.db.players().get(id).await?;
    if tx.db.bans().mark_enforced(id).await?
        && let Some(account) = &player.account
    {
        forgetting::withdraw(&mut tx, &Actor::new(id, player.platform, account)).await?;
    }
    tx.commit().await
}
