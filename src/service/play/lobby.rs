//! Who is waiting for a stranger, as a person may see it.

use super::seeks;
use crate::model::{Player, Seek};
use crate::service::actor::Actor;
use crate::service::{Result, Transaction};

const MOST_LISTED: u32 = 30;

pub(crate) struct Lobby {
    pub own: Option<Seek>,
    /// The newest seeks that the person could accept. A seeker is named only if they have chosen to
    /// be on the public leaderboard.
    pub others: Vec<(Seek, Option<Player>)>,
}

pub(crate) async fn of(tx: &mut Transaction, actor: &Actor) -> Result<Lobby> {
    actor.must_be_member()?;
    let mut others = Vec::new();
    for seek in tx.db.seeks().newest_for(actor.player, MOST_LISTED).await? {
        let rating = seeks::rating(tx, actor.player, seek.variant).await?;
        if !seeks::would_play(&seek, rating, seek.since, tx.wall_clock()) {
            continue;
        }
        let player = match tx.db.leaderboards().lists(seek.player).await? {
            true => Some(tx.db.players().get(seek.player).await?),
            false => None,
        };
        others.push((seek, player));
    }
    let own = tx.db.seeks().lock(actor.player).await?;
    Ok(Lobby { own, others })
}
