//! Finds the clubs whose time for a puzzle has come.

use std::time::Duration;

use crate::model::ClubId;
use crate::service::GameService;
use crate::service::clubs::settings as clubs;
use crate::store::{Result, StoreError};

/// Many clubs choose the same hour. This limit keeps their puzzles from delaying games' boards.
const CLUBS_A_SECOND: u32 = 10;

pub(super) async fn run(service: GameService) {
    loop {
        if let Err(error) = set_those_due(&service).await {
            tracing::debug!(%error, "daily puzzles wait for the database");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

async fn set_those_due(service: &GameService) -> Result<()> {
    let mut tx = service.store().read().await?;
    let due = tx.clubs().awaiting_puzzle(CLUBS_A_SECOND).await?;
    drop(tx);
    for club in due {
        match set(service, club).await {
            Err(error @ StoreError::Broken(_)) => {
                tracing::error!(%error, %club, "a daily puzzle could not be set")
            }
            other => other?,
        }
    }
    Ok(())
}

async fn set(service: &GameService, club: ClubId) -> Result<()> {
    let mut tx = service.begin().await?;
    clubs::set_daily_puzzle(&mut tx, club).await?;
    tx.commit().await
}
