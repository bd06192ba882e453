//! Erasing what the bot knows of a person.

use super::challenges::{self, Identity};
use super::{Change, Transaction, analyses, games, seeks, tournaments};
use crate::game::{Action, Fate};
use crate::store::{Platform, Result};

/// Resigns a person's games, takes them out of all that they wait for, and erases their records.
pub(crate) async fn forget(
    tx: &mut Transaction,
    platform: Platform,
    person: Identity<'_>,
) -> Result<()> {
    let player = person.player;
    seeks::cancel(tx, player).await?;
    analyses::remove_all(tx, player).await?;
    tournaments::remove(tx, player).await?;
    let mut resigned = Vec::new();
    for id in tx.games().running(player).await? {
        if let Some(mut game) = tx.games().lock(id).await?
            && let Some(side) = game.side_of(player)
        {
            // Or a match would go on to its next game.
            game.state.series = None;
            // A refusal means that the game is over, or that its clock is about to end it.
            let _ = games::apply(tx, &mut game, Action::Resign(side)).await?;
            resigned.push(game);
        }
    }
    for open in tx.challenges().open_by(player).await? {
        challenges::close(tx, open, Fate::Cancelled).await?;
    }
    for mut naming in tx
        .challenges()
        .inviting(platform, person.account, person.handle)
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
    let blocks = tx.blocks();
    blocks
        .keep_for_return(player, platform, person.account)
        .await?;
    tx.browser_erasure().forget(player).await?;
    tx.players().erase(player).await
}
