//! Makes each day's backup of a SQLite store, and deletes the old ones.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::WorkerContext;
use crate::service::GameService;
use crate::service::people::forgetting;
use crate::store::{self, BackupError, Backups, Occasion};

const BETWEEN_LOOKS: Duration = Duration::from_mins(1);
/// A try that fails may have read the whole store.
const AFTER_A_FAILURE: Duration = Duration::from_hours(1);

pub(super) async fn run(
    WorkerContext {
        service, metrics, ..
    }: WorkerContext,
) {
    let Some(backups) = service.store().backups() else {
        return;
    };
    erase_again(&service, backups).await;
    if !backups.are_on() {
        return;
    }
    let mut next_try = Instant::now();
    loop {
        let now = Timestamp::now();
        if Instant::now() >= next_try
            && let Err(error) = make_if_due(&service, backups, now).await
        {
            tracing::error!(%error, "the daily backup was not made");
            next_try = Instant::now() + AFTER_A_FAILURE;
        }
        if let Err(error) = backups.delete_old(now, BETWEEN_LOOKS) {
            tracing::warn!(%error, "old backups were not deleted");
        }
        if let Ok(Some(latest)) = backups.latest(now) {
            metrics.set_backup_age(latest.age(now));
        }
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}

async fn make_if_due(
    service: &GameService,
    backups: &Backups,
    now: Timestamp,
) -> Result<(), BackupError> {
    if !backups.is_due(now, BETWEEN_LOOKS)? {
        return Ok(());
    }
    // A store that has been lost and begun anew must not pass for the latest backup.
    let is_unused = async { service.store().read().await?.players().are_none().await };
    if !is_unused.await.unwrap_or(false) {
        let file = backups.make(Occasion::Daily, now).await?;
        tracing::info!("made the backup {}", file.display());
    }
    Ok(())
}

/// A restore brings back those who have asked to be forgotten since its backup was made. The store
/// that it replaced still knows who they are.
async fn erase_again(service: &GameService, backups: &Backups) {
    let all = backups.list().unwrap_or_default().into_iter();
    for replaced in all.filter(|backup| backup.occasion == Occasion::Replaced) {
        let erase = async {
            for person in replaced.erased_people().await? {
                forgetting::forget_again(service, person).await?;
            }
            store::Result::Ok(())
        };
        if let Err(error) = erase.await {
            let file = replaced.path.display();
            tracing::warn!(%error, "people who were erased in {file} may be back in the store");
        }
    }
}
