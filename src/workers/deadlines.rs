//! Finds the games and challenges whose deadline has come.

use std::time::Duration;

use crate::game::GameId;
use crate::service::GameService;
use crate::service::play::{challenges, clocks};
use crate::store::{Result, StoreError};

const BATCH: u32 = 200;

pub(super) async fn run(service: GameService) {
    loop {
        if let Err(error) = end_overdue(&service).await {
            tracing::debug!(%error, "deadlines wait for the database");
        }
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

async fn end_overdue(service: &GameService) -> Result<()> {
    let mut tx = service.store().read().await?;
    let games = tx.games().overdue(service.store().now(), BATCH).await?;
    let challenges = tx.challenges().overdue(BATCH).await?;
    drop(tx);
    for game in games {
        match enforce(service, game).await {
            Err(error @ StoreError::Broken(_)) => {
                tracing::error!(%error, %game, "a game could not be ended")
            }
            other => other?,
        }
    }
    for challenge in challenges {
        let mut tx = service.begin().await?;
        challenges::expire(&mut tx, challenge).await?;
        tx.commit().await?;
    }
    Ok(())
}

async fn enforce(service: &GameService, game: GameId) -> Result<()> {
    let mut tx = service.begin().await?;
    clocks::enforce_deadline(&mut tx, game).await?;
    tx.commit().await
}
