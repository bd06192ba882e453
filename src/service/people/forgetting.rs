//! Erasing what the bot knows of a person.

use crate::game::{Action, Fate, Game, PlayerId};
use crate::priority::Priority;
use crate::service::actor::Actor;
use crate::service::clubs::classes;
use crate::service::events::tournaments;
use crate::service::play::challenges;
use crate::service::play::{games, seeks};
use crate::service::study::analyses;
use crate::service::{Change, GameService, Transaction};
use crate::store::Result;

/// Resigns a person's games, takes them out of all that they wait for, and erases their records.
pub(crate) async fn forget(tx: &mut Transaction, person: &Actor) -> Result<()> {
    let (player, platform) = (person.player, person.platform);
    analyses::remove_all(tx, player).await?;
    classes::delete_all(tx, player).await?;
    let resigned = withdraw(tx, person).await?;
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
        tx.db
            .erased_accounts()
            .keep(player, platform, &person.account)
            .await?;
    }
    tx.db.explorer().forget(player).await?;
    tx.db.shares().remove_bot_games(player).await?;
    tx.db.browser_erasure().forget(player).await?;
    tx.db.players().erase(player).await
}

/// Erases somebody whom a restored backup may have brought back.
pub(crate) async fn forget_again(service: &GameService, player: PlayerId) -> Result<()> {
    if !service
        .read()
        .await?
        .db
        .players()
        .has_account(player)
        .await?
    {
        return Ok(());
    }
    let mut tx = service.begin_at(Priority::Answer).await?;
    let person = tx.db.players().get(player).await?;
    if let Some(account) = &person.account {
        forget(&mut tx, &Actor::new(player, person.platform, account)).await?;
    }
    tx.commit().await
}

/// For how many days the bot's own backups keep what has been erased, if it makes any.
pub(crate) fn days_in_backups(tx: &Transaction) -> Option<u16> {
    let backups = tx.db.backups().filter(|backups| backups.are_on());
    backups.map(|backups| backups.days)
}

/// Takes a person out of their seeks, tournaments and challenges, and resigns their games. Gives
/// those games.
pub(super) async fn withdraw(tx: &mut Transaction, person: &Actor) -> Result<Vec<Game>> {
    let player = person.player;
    seeks::cancel(tx, person).await?;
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
    Ok(resigned)
}
