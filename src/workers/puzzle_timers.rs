//! Ends the runs of puzzles whose time is up, and sends the reminders that people have asked for.

use std::time::Duration;

use crate::service::GameService;
use crate::service::training::{runs, streaks};
use crate::store::{Result, StoreError};

/// Many people choose the same hour. This limit keeps their reminders from delaying games' boards.
const EACH_A_SECOND: u32 = 10;

pub(super) async fn run(service: GameService) {
    loop {
        for done in [end_runs(&service).await, remind(&service).await] {
            if let Err(error) = done {
                tracing::debug!(%error, "runs or reminders wait for the database");
            }
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

async fn end_runs(service: &GameService) -> Result<()> {
    let mut tx = service.store().read().await?;
    let out_of_time = tx.runs().out_of_time(EACH_A_SECOND).await?;
    drop(tx);
    for open in out_of_time {
        let mut tx = service.begin().await?;
        if is_broken(runs::end(&mut tx, open).await)? {
            drop(tx);
            tx = service.begin().await?;
            runs::abandon(&mut tx, open).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

async fn remind(service: &GameService) -> Result<()> {
    let mut tx = service.store().read().await?;
    let waiting = tx.streaks().awaiting_reminder(EACH_A_SECOND).await?;
    drop(tx);
    for player in waiting {
        let mut tx = service.begin().await?;
        if is_broken(streaks::remind(&mut tx, player).await)? {
            drop(tx);
            tx = service.begin().await?;
            streaks::skip_reminder(&mut tx, player).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

/// A damaged row has to be put aside, or it would come first again every second.
fn is_broken(result: Result<()>) -> Result<bool> {
    match result {
        Err(error @ StoreError::Broken(_)) => {
            tracing::error!(%error, "a damaged run or reminder was skipped");
            Ok(true)
        }
        other => other.map(|()| false),
    }
}
