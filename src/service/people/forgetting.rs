//! Erasing what the bot knows of a person.

use crate::game::{Action, Fate};
use crate::service::actor::Actor;
use crate::service::events::tournaments;
use crate::service::play::challenges;
use crate::service::play::{games, seeks};
use crate::service::study::analyses;
use crate::service::{Change, Transaction};
use crate::store::Result;

/// Resigns a person's games, takes them out of all that they wait for, and erases their records.
pub(crate) async fn forget(tx: &mut Transaction, person: &Actor) -> Result<()> {
    let (player, platform) = (person.player, person.platform);
    seeks::cancel(tx, person).await?;
    analyses::remove_all(tx, player).await?;
    tournaments::remove(tx, player).await?;
    let mut resigned = Vec::new();
    for id in tx.db.games().running(player).await? {
        if let Some(mut game) = tx.db.games().lock(id).await?
            && let Some(side) = game.side_of(player)
        {
            // Or a match would go on to its next game.
            game.state.series = None;
            // A refusal means that the game is over, or that its clock is about to end it.
            let _ = games::apply(tx, &mut game, Action::Resign(side)).await?;
            resigned.push(game);
        }
    }
    for open in tx.db.challenges().open_by(player).await? {
        challenges::close(tx, open, Fate::Cancelled).await?;
    }
    for mut naming in tx
        .db
        .challenges()
        .inviting(platform, &person.account, person.handle.as_deref())
        .await?
    {
        let fate = naming.fate.unwrap_or(Fate::Cancelled);
        naming.invitee = None;
        challenges::close(tx, naming, fate).await?;
    }
    tx.notify(Change::Forgetting {
        player,
        resigned: &resigned,
    })
    .await?;
    // A guest has no account to come back with.
    if !person.is_guest() {
        let blocks = tx.db.blocks();
        blocks
            .keep_for_return(player, platform, &person.account)
            .await?;
    }
    tx.db.explorer().forget(player).await?;
    tx.db.shares().remove_bot_games(player).await?;
    tx.db.browser_erasure().forget(player).await?;
    tx.db.players().erase(player).await
}
