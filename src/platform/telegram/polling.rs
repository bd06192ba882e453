//! Long polling that confirms an update only once it is stored.
//!
//! teloxide's own listener confirms first, so a crash would lose moves.

use std::convert::Infallible;
use std::time::Duration;

use serde_json::json;
use serde_json::value::RawValue;
use teloxide::RequestError;
use teloxide::requests::Requester;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::api::{Api, WANTED_UPDATES};
use super::handler::{MIN_REPEAT_INTERVAL, UpdateHandler};
use super::inbox;
use super::pending::Pending;
use crate::store::unix_millis;

/// A player can lose on time only once a poll has shown that no move of theirs is waiting, so polls
/// are as short as Telegram allows: it lengthens a shorter one that repeats its offset.
const LONG_POLL: Duration = Duration::from_secs(3);
/// Telegram cuts a batch at this many updates, or at twice this many bytes.
const FULL_BATCH: usize = 100;
const LARGE_BATCH_BYTES: usize = 2 << 20;
/// How long a batch's slowest chat may keep the next batch waiting.
const BATCH_TIMEOUT: Duration = Duration::from_millis(250);

pub(super) async fn run(handler: &UpdateHandler) -> anyhow::Result<Infallible> {
    let api = &handler.api;
    let me = handler.connect().await?;
    // Only for the log, so a failure does not matter.
    let webhook = api.webhook_info().await.ok();
    let remove = || api.bot.delete_webhook().into_future();
    handler.call_with_retry(remove).await?;
    if let Some(url) = webhook.and_then(|info| info.url()) {
        let host = url.host_str();
        tracing::warn!(host, "removed the webhook: TELEGRAM_WEBHOOK_URL is not set");
    }
    tracing::info!("playing on Telegram at {}", me.tme_url());

    inbox::replay(handler, me).await;

    let mut pending = Pending::new(handler, me);
    let mut is_first = true;
    loop {
        let offset = pending.offset();
        let polled = handler.call_with_retry(|| poll(api, offset));
        let batch = pending.work_during(polled).await??;
        pending.add_batch(offset, &batch.updates);
        // The first poll may repeat the last one of the process before, and so be cut to one update.
        let may_be_cut = std::mem::take(&mut is_first) && batch.updates.len() == 1;
        if batch.is_complete() && !may_be_cut {
            pending.note_complete_poll(batch.asked_at);
        }
        let deadline = Instant::now() + BATCH_TIMEOUT;
        loop {
            // An update that is not saved is confirmed once it has been handled.
            if let Ok(Err(error)) = timeout_at(deadline, pending.update_inbox(&batch.updates)).await
            {
                tracing::debug!(%error, "the inbox was not written");
            }
            if pending.are_all_stored() || !pending.advance(deadline).await? {
                break;
            }
        }
        while pending.offset() == offset && Instant::now() < batch.may_repeat_at {
            if !pending.advance(batch.may_repeat_at).await? {
                sleep_until(batch.may_repeat_at).await;
            }
        }
    }
}

struct Batch {
    updates: Vec<Box<RawValue>>,
    /// When the poll began, in Unix milliseconds.
    asked_at: i64,
    /// When the same offset may be asked for again.
    may_repeat_at: Instant,
}

impl Batch {
    /// Whether Telegram had nothing more to give.
    fn is_complete(&self) -> bool {
        let bytes: usize = self.updates.iter().map(|update| update.get().len()).sum();
        self.updates.len() < FULL_BATCH && bytes < LARGE_BATCH_BYTES
    }
}

/// Confirms the updates before `offset`, and gives the next ones unread.
async fn poll(api: &Api, offset: Option<i32>) -> Result<Batch, RequestError> {
    let mut parameters = json!({"timeout": LONG_POLL.as_secs(), "allowed_updates": WANTED_UPDATES});
    if let Some(offset) = offset {
        parameters["offset"] = offset.into();
    }
    let (started, asked_at) = (Instant::now(), unix_millis());
    let updates: Vec<_> = api.call("getUpdates", parameters).await?;
    // Telegram counts from the poll's arrival, which may have been just before its answer.
    let was_held = updates.is_empty() && started.elapsed() >= LONG_POLL;
    let pause = if was_held {
        Duration::ZERO
    } else {
        MIN_REPEAT_INTERVAL
    };
    Ok(Batch {
        updates,
        asked_at,
        may_repeat_at: Instant::now() + pause,
    })
}
