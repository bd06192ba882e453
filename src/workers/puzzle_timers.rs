//! Ends the runs of puzzles whose time is up, and sends the reminders that people have asked for.

use std::time::Duration;

use crate::service::GameService;
use crate::service::training::{runs, streaks};
use crate::store::{Result, StoreError};

/// Many people choose the same hour. This limit keeps their reminders from delaying games' boards.
const EACH_A_SECOND: u32 = 10;

pub(super) async fn run(service: GameService) {
    loop {
        if let Err(error) = do_those_due(&service).await {
            tracing::debug!(%error, "runs and reminders wait for the database");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

async fn do_those_due(service: &GameService) -> Result<()> {
    let mut tx = service.store().read().await?;
    let out_of_time = tx.runs().out_of_time(EACH_A_SECOND).await?;
    let to_remind = tx.streaks().awaiting_reminder(EACH_A_SECOND).await?;
    drop(tx);
    for open in out_of_time {
        let mut tx = service.begin().await?;
        if is_done(runs::end(&mut tx, open).await)? {
            tx.commit().await?;
        }
    }
    for player in to_remind {
        let mut tx = service.begin().await?;
        if is_done(streaks::remind(&mut tx, player).await)? {
            tx.commit().await?;
        }
    }
    Ok(())
}

/// A row that cannot be read must not hold up those behind it.
fn is_done(result: Result<()>) -> Result<bool> {
    match result {
        Err(error @ StoreError::Broken(_)) => {
            tracing::error!(%error, "a run or a reminder could not be dealt with");
            Ok(false)
        }
        other => other.map(|()| true),
    }
}
