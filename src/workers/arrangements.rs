//! Finds the tournaments whose next step is due, and the seeks that are to be tried again.

use std::time::Duration;

use crate::service::GameService;
use crate::service::events::tournaments;
use crate::service::play::seeks;
use crate::store::{Result, StoreError};

const BATCH: u32 = 200;

pub(super) async fn run(service: GameService) {
    loop {
        if let Err(error) = arrange(&service).await {
            tracing::debug!(%error, "tournaments and seeks wait for the database");
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// A tournament or a seek that fails does not hold up the others.
async fn arrange(service: &GameService) -> Result<()> {
    let mut tx = service.store().read().await?;
    let due_tournaments = tx.tournaments().due(BATCH).await?;
    let seekers = tx.seeks().due(BATCH).await?;
    drop(tx);
    for tournament in due_tournaments {
        match tournaments::advance(service, tournament).await {
            Err(error @ StoreError::Unavailable(_)) => return Err(error),
            Err(error) => tracing::warn!(%error, %tournament, "a tournament could not go on"),
            Ok(()) => {}
        }
    }
    for player in seekers {
        let mut tx = service.begin().await?;
        match seeks::retry(&mut tx, player).await {
            Ok(()) => tx.commit().await?,
            Err(error) => tracing::warn!(%error, %player, "a seek could not be tried again"),
        }
    }
    Ok(())
}
