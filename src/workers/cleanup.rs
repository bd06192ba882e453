//! Removes the rows that nothing needs any more, and the guests who have not come back.

use std::time::Duration;

use crate::priority::Priority;
use crate::service::GameService;
use crate::service::people::guests;
use crate::store::{Result, Signal};

const BETWEEN_BATCHES: Duration = Duration::from_millis(100);

pub(super) async fn run(service: GameService) {
    let mut discarded = service.store().subscribe(Signal::Discarded);
    loop {
        discarded.mark_unchanged();
        service.sweep_limits();
        let pause = match prune(&service).await {
            Ok(0) => Duration::from_mins(1),
            Ok(_) => Duration::ZERO,
            Err(error) => {
                tracing::warn!(%error, "old rows could not be pruned");
                Duration::from_mins(1)
            }
        };
        tokio::time::sleep(BETWEEN_BATCHES).await;
        let _ = tokio::time::timeout(pause, discarded.changed()).await;
    }
}

async fn prune(service: &GameService) -> Result<u64> {
    let store = service.store();
    let mut tx = store.begin_unsynced_at(Priority::Background).await?;
    let removed = tx.maintenance().prune(store.system_time()).await?;
    tx.commit().await?;
    Ok(removed + u64::from(guests::erase_one_absent(service).await?))
}
