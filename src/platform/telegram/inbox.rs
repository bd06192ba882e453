//! The inbox: where a large or slow batch of updates is stored as raw JSON until it has been handled.
//!
//! Telegram gives updates in order, and no later ones until the earlier are confirmed. Saving a
//! batch takes one write, so the moves that come after it can be fetched at once.

use backon::Retryable;
use serde_json::value::RawValue;
use teloxide::types::Me;

use super::handler::UpdateHandler;
use crate::model::Platform;
use crate::platform::BACKOFF;
use crate::store::{Result, Store, StoreError, from_json, to_json};

/// Keeps `updates`, which end with the id `last`, and drops the batches before `first_unhandled`.
pub(super) async fn save(
    store: &Store,
    updates: &[&RawValue],
    last: i32,
    first_unhandled: i32,
) -> Result<()> {
    let mut tx = store.begin().await?;
    (tx.inbox())
        .remove_before(Platform::Telegram, first_unhandled.into())
        .await?;
    (tx.inbox())
        .add(Platform::Telegram, last.into(), &to_json(&updates))
        .await?;
    tx.commit().await
}

/// Call it once every saved update has been handled.
pub(super) async fn clear(store: &Store) -> Result<()> {
    let mut tx = store.begin_unsynced().await?;
    (tx.inbox())
        .remove_before(Platform::Telegram, i64::MAX)
        .await?;
    tx.commit().await
}

/// Handles, in order, what an earlier process left. An update that it did handle changes nothing.
pub(super) async fn replay(handler: &UpdateHandler, me: &Me) {
    let store = handler.store();
    let replay = || async {
        let batches = store
            .read()
            .await?
            .inbox()
            .batches(Platform::Telegram)
            .await?;
        for batch in &batches {
            for update in from_json::<Vec<Box<RawValue>>>(batch)? {
                if let Some(incoming) = UpdateHandler::read(update.get().as_bytes(), me) {
                    handler.handle(&incoming, me, &|| {}).await?;
                }
            }
        }
        match batches.is_empty() {
            true => Ok(()),
            false => clear(store).await,
        }
    };
    let may_pass = |error: &StoreError| !matches!(error, StoreError::Broken(_));
    if let Err(error) = replay.retry(BACKOFF).when(may_pass).await {
        tracing::error!(%error, "the Telegram updates in the inbox could not be read");
    }
}
