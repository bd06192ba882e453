//! A person's analyses, and the games that they began from.

use crate::game::{GameId, PlayerId};
use crate::model::{Analysis, AnalysisSummary};
use crate::service::Transaction;
use crate::service::study::exports::{self, PlayedGame};
use crate::store;

/// A page of a player's analyses, the last used first.
pub(crate) async fn list(
    tx: &mut Transaction,
    owner: PlayerId,
    skip: u32,
    take: u32,
) -> store::Result<Vec<(AnalysisSummary, Option<PlayedGame>)>> {
    let mut listed = Vec::new();
    for summary in tx.db.analyses().page(owner, skip, take).await? {
        let played = played_by_id(tx, summary.played).await?;
        listed.push((summary, played));
    }
    Ok(listed)
}

/// The game that an analysis began from, unless it has been erased.
pub(crate) async fn played_game(
    tx: &mut Transaction,
    analysis: &Analysis,
) -> store::Result<Option<PlayedGame>> {
    played_by_id(tx, analysis.played).await
}

async fn played_by_id(
    tx: &mut Transaction,
    played: Option<GameId>,
) -> store::Result<Option<PlayedGame>> {
    let Some(id) = played else { return Ok(None) };
    match tx.db.games().get(id).await? {
        Some(game) => exports::played_game(tx, game).await.map(Some),
        None => Ok(None),
    }
}
