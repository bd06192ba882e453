//! One message's way to its chat: composed, drawn, sent, and what each failure means for it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::Instant;

use super::{Destination, Failure, Message, Messenger, RenderPool, timeouts};
use crate::blocking::off_thread;
use crate::chat::{ChatKind, NewThread, View, compose, post_in_thread, sends_nothing};
use crate::game::GameId;
use crate::metrics::Metrics;
use crate::service::GameService;
use crate::service::play::clocks;
use crate::store::{Due, Result, Settlement, StoreError, unix_millis};

/// How often a message that the platform refuses is offered again.
const RETRIES_AFTER_REFUSAL: i64 = 2;
/// A game cannot go on without its board, so a board is offered until its game would be abandoned.
const RETRIES_OF_A_BOARD: i64 = 160;
const OPEN_THREAD_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) struct Delivery {
    pub service: GameService,
    pub messenger: Arc<dyn Messenger>,
    pub metrics: Arc<Metrics>,
    pub render_pool: Arc<RenderPool>,
}

/// A quarter of a second after the first failure, and twice as long after each of the next.
fn pause_after(failures: i64) -> i64 {
    let mut pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(250))
        .without_max_delay()
        .without_max_times()
        .build();
    let pause = pauses
        .nth(failures as usize)
        .unwrap_or_default()
        .as_millis() as i64;
    pause + fastrand::i64(0..=pause / 4)
}

/// Pauses all sends to the chat, for about half a minute at most.
fn back_off(due: &Due) -> Settlement {
    Settlement::Postponed {
        until: unix_millis() + pause_after(due.message.failures.min(7)),
        failed: true,
    }
}

/// The milliseconds before a refused board is tried again: few at first, and later about a tenth of
/// the time since its first refusal.
fn pause_of_a_board(refusals: i64) -> i64 {
    pause_after(refusals.min(5) + refusals / 12)
}

pub(super) fn has_live_ticket(messenger: &dyn Messenger, due: &Due) -> bool {
    let ticket = due.message.ticket.as_deref();
    ticket.is_some_and(|ticket| messenger.is_live_ticket(ticket))
}

impl Delivery {
    /// Replays are drawn one at a time. `replay_turn` is the permit for that, and is released as
    /// soon as the drawing is done.
    pub(super) async fn deliver(
        &self,
        due: &Due,
        replay_turn: Option<OwnedSemaphorePermit>,
    ) -> Settlement {
        let settlement = match AssertUnwindSafe(self.try_to_deliver(due, replay_turn))
            .catch_unwind()
            .await
        {
            Ok(Ok(settlement)) => settlement,
            Ok(Err(StoreError::Conflict | StoreError::Unavailable(_))) => back_off(due),
            Ok(Err(error)) => {
                tracing::error!(%error, message = %due.message.id, "a message could not be composed");
                Settlement::Done(None)
            }
            Err(_panic) => Settlement::Done(None),
        };
        if matches!(settlement, Settlement::Done(_)) {
            self.render_pool.forget(due.message.id);
        }
        settlement
    }

    async fn try_to_deliver(
        &self,
        due: &Due,
        replay_turn: Option<OwnedSemaphorePermit>,
    ) -> Result<Settlement> {
        if due.chat.is_unopened() && !due.chat.closed && !sends_nothing(&due.message) {
            return self.open_private_chat(due).await;
        }
        let mut view = self.compose(due).await?;
        let thread = view.as_mut().and_then(|view| view.opens_thread.take());
        let starts_clock = view.as_ref().and_then(|view| view.starts_clock);
        let is_shut = due.chat.closed && !has_live_ticket(&*self.messenger, due);
        let message = match view.filter(|_| !is_shut) {
            Some(view) => match self.render_pool.draw(view, due).await {
                None => {
                    let undrawn = Failure::Refused("the picture could not be drawn".to_owned());
                    return Ok(self.settle_failure(due, undrawn, Duration::ZERO));
                }
                drawn => drawn,
            },
            None => None,
        };
        drop(replay_turn);
        let called = Instant::now();
        let sent = if is_shut {
            Err(Failure::ChatClosed)
        } else {
            self.send(due, message).await
        };
        let (message, is_fair) = match sent {
            Ok(message) => (message, true),
            // A player's clock starts even if they have blocked the bot. It does not start in a
            // closed group, since it may be their opponent who removed the bot from it.
            Err(Failure::ChatClosed) if due.chat.closed => {
                (None, due.chat.kind == ChatKind::Private)
            }
            Err(refusal @ Failure::Refused(_))
                if due.priority.is_board() && due.message.failures < RETRIES_OF_A_BOARD =>
            {
                self.report_failure(due, &refusal);
                return self.hold_back(due).await;
            }
            Err(failure) => return Ok(self.settle_failure(due, failure, called.elapsed())),
        };
        if let Some((game, revision)) = starts_clock.filter(|_| is_fair)
            && let Err(error) = self.start_clock(game, revision).await
        {
            tracing::warn!(%error, %game, "a clock could not be started");
            if !matches!(error, StoreError::Broken(_)) {
                return Ok(Settlement::Again(message));
            }
        }
        if let Some(thread) = thread
            && let Err(error) = self.open_thread(due, message.as_deref(), thread).await
        {
            tracing::warn!(%error, "a game's board could not be put in its thread");
            if !matches!(error, StoreError::Broken(_)) {
                return Ok(Settlement::Again(message));
            }
        }
        Ok(Settlement::Done(message))
    }

    /// A board takes a few rows to compose. Any other view may parse a file, rank a tournament or
    /// write out a thousand games between its queries, so it gets a blocking thread.
    async fn compose(&self, due: &Due) -> Result<Option<View>> {
        let mut tx = self.service.read().await?;
        if due.priority.is_board() {
            return compose(&mut tx, &due.chat, &due.message).await;
        }
        let (due, runtime) = (due.clone(), Handle::current());
        let composed =
            off_thread(move || runtime.block_on(compose(&mut tx, &due.chat, &due.message)));
        composed.await
    }

    /// Asks the platform for the chat's address. The message stays due, and is sent on its next turn.
    async fn open_private_chat(&self, due: &Due) -> Result<Settlement> {
        let Some(owner) = due.chat.owner else {
            return Ok(Settlement::ChatClosed);
        };
        let owner = (self.service.store().read().await?.players().get(owner)).await?;
        let Some(account) = owner.account else {
            return Ok(Settlement::ChatClosed);
        };
        Ok(match self.messenger.open_private_chat(&account).await {
            Ok(address) => Settlement::ChatOpened(address),
            Err(Failure::Refused(_)) => Settlement::ChatClosed,
            // Opening a chat twice does no harm, so a time-out is retried like any other failure.
            Err(failure) => self.settle_failure(due, failure, Duration::ZERO),
        })
    }

    /// Gives the id of a new message.
    async fn send(
        &self,
        due: &Due,
        message: Option<Message>,
    ) -> std::result::Result<Option<String>, Failure> {
        let Due {
            message: row, chat, ..
        } = due;
        let to = Destination {
            address: &chat.address,
            kind: chat.kind,
            thread: row.thread.as_deref(),
            reply_to: row.reply_to.as_deref(),
            ticket: row.ticket.as_deref(),
        };
        let kind = chat.kind;
        let call = async {
            match (&row.sent_as, message) {
                (Some(id), Some(message)) => {
                    self.messenger.edit(to, id, message).await.map(|()| None)
                }
                (Some(id), None) => self.messenger.strip(to, id).await.map(|()| None),
                (None, Some(message)) if kind != ChatKind::Inline => {
                    self.messenger.post(to, message).await.map(Some)
                }
                (None, _) => {
                    self.messenger.withdraw(to).await;
                    Ok(None)
                }
            }
        };
        let sent = tokio::time::timeout(timeouts::call(due), call).await;
        let sent = sent.map_err(|_| Failure::Unavailable("no answer in time".to_owned()))??;
        let took = u64::try_from(unix_millis() - due.since).unwrap_or(0);
        self.metrics
            .delivered(chat.platform.name(), Duration::from_millis(took));
        Ok(sent)
    }

    fn report_failure(&self, due: &Due, failure: &Failure) {
        let (platform, chat) = (due.chat.platform.name(), due.chat.id);
        self.metrics.send_failed(platform);
        match failure {
            Failure::Refused(_) | Failure::Unavailable(_) => {
                tracing::warn!(platform, %chat, cause = ?failure.to_string(), "a send failed")
            }
            _ => tracing::debug!(platform, %chat, %failure, "a send failed"),
        }
    }

    pub(super) fn settle_failure(&self, due: &Due, failure: Failure, took: Duration) -> Settlement {
        let (platform, chat) = (due.chat.platform.name(), due.chat.id);
        self.report_failure(due, &failure);
        match failure {
            Failure::Wait(pause) => {
                self.metrics.rate_limited(platform);
                Settlement::Postponed {
                    until: unix_millis() + pause.as_millis() as i64,
                    failed: false,
                }
            }
            Failure::Unavailable(_) if took >= timeouts::UNANSWERED_AFTER => {
                if due.unanswered + 1 >= timeouts::most_unanswered(due.priority) {
                    tracing::warn!(platform, %chat, "a message that is never answered is not sent again");
                    return Settlement::Done(None);
                }
                Settlement::Unanswered {
                    until: unix_millis() + pause_after(due.unanswered),
                }
            }
            Failure::MessageGone if due.message.sent_as.is_some() => Settlement::Lost,
            Failure::ChatClosed => Settlement::ChatClosed,
            Failure::ChatMoved(address) => Settlement::ChatMoved(address),
            Failure::Refused(_) | Failure::MessageGone
                if due.message.failures >= RETRIES_AFTER_REFUSAL =>
            {
                Settlement::Done(None)
            }
            Failure::Refused(_) | Failure::MessageGone | Failure::Unavailable(_) => back_off(due),
        }
    }

    /// Postpones a refused board alone. If its whole chat were paused instead, the board would go
    /// first after each pause, and the chat's other messages would never be sent.
    async fn hold_back(&self, due: &Due) -> Result<Settlement> {
        let until = unix_millis() + pause_of_a_board(due.message.failures);
        let mut tx = self.service.store().begin_unsynced().await?;
        tx.hold_back(&due.message, until).await?;
        tx.commit().await?;
        Ok(Settlement::Again(None))
    }

    /// A game does not wait for a thread that fails to open: its board goes to the channel.
    async fn open_thread(&self, due: &Due, posted: Option<&str>, thread: NewThread) -> Result<()> {
        let mut address = None;
        if let Some(id) = posted.or(due.message.sent_as.as_deref()) {
            let call = self
                .messenger
                .open_thread(&due.chat.address, id, &thread.name);
            match tokio::time::timeout(OPEN_THREAD_TIMEOUT, call).await {
                Ok(Ok(opened)) => address = Some(opened),
                Ok(Err(failure)) => tracing::debug!(%failure, "a thread was not opened"),
                Err(_) => tracing::debug!("a thread was not opened in time"),
            }
        }
        let mut tx = self.service.begin().await?;
        post_in_thread(&mut tx, thread.game, &due.chat, address).await?;
        tx.commit().await
    }

    async fn start_clock(&self, game: GameId, revision: u32) -> Result<()> {
        let mut tx = self.service.begin_unsynced().await?;
        clocks::start(&mut tx, game, revision).await?;
        tx.commit().await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_board_is_offered_for_as_long_as_its_game_can_wait() {
        let millis: i64 = (0..RETRIES_OF_A_BOARD).map(pause_of_a_board).sum();
        assert!(millis / 86_400_000 >= i64::from(crate::game::ABANDONED_AFTER_DAYS));
    }

    #[test]
    fn a_failing_chat_is_left_alone_for_longer_each_time() {
        for (failures, least) in [(0, 250), (1, 500), (7, 32_000), (12, 1_024_000)] {
            let pause = pause_after(failures);
            assert!((least..=least * 5 / 4).contains(&pause), "{pause}");
        }
    }
}
