//! Handles updates from polling or the webhook: each is stored, and then its sender is answered.

use std::panic::catch_unwind;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::anyhow;
use backon::Retryable;
use serde_json::json;
use teloxide::RequestError;
use teloxide::payloads::{AnswerCallbackQuerySetters, AnswerInlineQuerySetters};
use teloxide::requests::Requester;
use teloxide::types::{
    CallbackQueryId, InlineKeyboardMarkup, InlineQueryResult, InlineQueryResultArticle,
    InputMessageContent, InputMessageContentText, Me, True,
};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

use super::api::{Api, WRONG_TOKEN, error_contains, is_wrong_token};
use super::layout::{LONGEST_TEXT, Layout, NO_PREVIEW, callback_key, clip};
use super::update::Incoming;
use super::wire::Admin;
use crate::chat::{Answer, Event, InlineOffer, OnSlow, Platform, Role};
use crate::platform::{AdapterContext, BACKOFF};
use crate::store::{Result, Store, StoreError};

/// Answers under way. Past this, a tap still counts, but its button spins for a while.
const MAX_PENDING_ANSWERS: u32 = 1024;
const LONGEST_ANSWER: usize = 200;
/// A longer answer cannot be read before it fades, so it waits to be dismissed.
const LONGEST_TOAST: usize = 60;
/// The chat's later updates wait while Telegram is asked who is an admin.
const ROLE_TIMEOUT: Duration = Duration::from_secs(3);
/// How often a write that lost a race is repeated.
const CONFLICT_RETRIES: usize = 3;
/// Telegram gives one update at a time to a poll that repeats its offset sooner than this.
pub(super) const MIN_REPEAT_INTERVAL: Duration = Duration::from_millis(500);
/// Calls must fail again and again for this long before the health check does.
const UNHEALTHY_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(super) struct UpdateHandler {
    pub api: Api,
    context: AdapterContext,
    answers: Arc<Semaphore>,
}

impl UpdateHandler {
    pub(super) fn new(api: Api, context: AdapterContext) -> Self {
        Self {
            api,
            context,
            answers: Arc::new(Semaphore::new(MAX_PENDING_ANSWERS as usize)),
        }
    }

    /// The bot's own account. It also tells the app where to find the bot in Telegram.
    pub(super) async fn connect(&self) -> anyhow::Result<&Me> {
        let me = self.call_with_retry(|| self.api.me()).await?;
        if let Some(links) = &self.context.board_links {
            links.telegram_bot.get_or_init(|| me.tme_url().into());
        }
        Ok(me)
    }

    pub(super) fn store(&self) -> &Store {
        &self.context.store
    }

    /// Records that every update from before an instant, in Unix milliseconds, is stored.
    pub(super) fn heard(&self, up_to: i64) {
        self.context.health.heard(Platform::Telegram.name(), up_to);
    }

    /// Records whether the webhook's deliveries are failing, and returns the previous value.
    pub(super) fn set_deaf(&self, is_deaf: bool) -> bool {
        self.context.health.deaf.swap(is_deaf, Ordering::Relaxed)
    }

    /// An update that breaks its reader is skipped, or it would break it again after each restart.
    pub(super) fn read(json: &[u8], me: &Me) -> Option<Incoming> {
        catch_unwind(|| Incoming::read(json, me)).ok().flatten()
    }

    /// After `Ok`, the update may be confirmed. It fails only while the database is unavailable.
    pub(super) async fn handle(
        &self,
        incoming: &Incoming,
        me: &Me,
        on_slow: OnSlow<'_>,
    ) -> Result<()> {
        let stored = (|| self.attempt(incoming, me, on_slow))
            .retry(BACKOFF.with_max_times(CONFLICT_RETRIES))
            .when(|error| matches!(error, StoreError::Conflict));
        match stored.await {
            // Holding it back would stall every update behind it.
            Err(error @ (StoreError::Conflict | StoreError::Broken(_))) => {
                tracing::error!(%error, "a Telegram update could not be stored");
                Ok(())
            }
            stored_or_unavailable => stored_or_unavailable,
        }
    }

    async fn attempt(&self, incoming: &Incoming, me: &Me, on_slow: OnSlow<'_>) -> Result<()> {
        let dispatcher = &self.context.dispatcher;
        match incoming {
            Incoming::Event { event, tap } => match (self.dispatch(event, on_slow).await?, tap) {
                (Answer::Notice(text), Some(tap)) => self.answer_tap(tap, &text),
                (_, Some(tap)) => self.answer_tap(tap, ""),
                (_, None) => {}
            },
            Incoming::Migration { from, to } => {
                dispatcher.chat_moved(Platform::Telegram, from, to).await?;
            }
            Incoming::InlineQuery { id, from, query } => {
                // The person has typed on long before the database is back.
                let offers = dispatcher
                    .inline_offers(Platform::Telegram, from, query)
                    .await;
                let results = offers.into_iter().flatten().map(|offer| article(offer, me));
                let answer = self.api.bot.answer_inline_query(id.clone(), results);
                self.answer(answer.is_personal(true).cache_time(0).into_future());
            }
        }
        Ok(())
    }

    async fn dispatch(&self, event: &Event, on_slow: OnSlow<'_>) -> Result<Answer> {
        let dispatcher = &self.context.dispatcher;
        match dispatcher.handle_with(event, on_slow).await? {
            Answer::RoleNeeded => {
                let role = self.role(event).await;
                let event = Event {
                    role,
                    ..event.clone()
                };
                dispatcher.handle_with(&event, on_slow).await
            }
            answer => Ok(answer),
        }
    }

    /// Telegram promises to answer `getChatMember` only to a bot that is itself an admin, but any
    /// member may list the admins.
    async fn role(&self, event: &Event) -> Role {
        let chat = json!({"chat_id": event.place.address.parse::<i64>().ok()});
        let admins = self.api.call::<Vec<Admin>>("getChatAdministrators", chat);
        let is_sender = |admin: &Admin| admin.user.id.to_string() == event.from.account;
        match timeout(ROLE_TIMEOUT, admins).await {
            Ok(Ok(admins)) if admins.iter().any(is_sender) => Role::Admin,
            Ok(Ok(_)) => Role::Member,
            Ok(Err(error)) => {
                tracing::debug!(cause = self.api.cause(&error), "a member's role is unknown");
                Role::Unknown
            }
            Err(_) => Role::Unknown,
        }
    }

    fn answer_tap(&self, tap: &CallbackQueryId, text: &str) {
        let mut answer = self.api.bot.answer_callback_query(tap.clone());
        if !text.is_empty() {
            let is_long = text.chars().count() > LONGEST_TOAST;
            answer = answer.text(clip(text, LONGEST_ANSWER)).show_alert(is_long);
        }
        self.answer(answer.into_future());
    }

    /// Sends in the background, so that a slow answer holds up no update.
    fn answer(
        &self,
        call: impl Future<Output = std::result::Result<True, RequestError>> + Send + 'static,
    ) {
        let Ok(permit) = Arc::clone(&self.answers).try_acquire_owned() else {
            return;
        };
        let api = self.api.clone();
        tokio::spawn(async move {
            if let Err(error) = call.await {
                tracing::debug!(cause = api.cause(&error), "an answer was lost");
            }
            drop(permit);
        });
    }

    /// Lets the answers under way go out.
    pub(super) async fn finish(&self) {
        let all_sent = self.answers.acquire_many(MAX_PENDING_ANSWERS);
        drop(timeout(Duration::from_secs(1), all_sent).await);
    }

    /// Repeats a call until Telegram answers it, and keeps the bot's health up to date meanwhile.
    ///
    /// # Errors
    ///
    /// For what only the operator can mend.
    pub(super) async fn call_with_retry<T, F>(&self, call: impl Fn() -> F) -> anyhow::Result<T>
    where
        F: Future<Output = std::result::Result<T, RequestError>>,
    {
        let set_up = |up| self.context.health.set_up(Platform::Telegram.name(), up);
        let mut failing_since = None;
        let answer = call
            .retry(BACKOFF.with_min_delay(MIN_REPEAT_INTERVAL))
            .when(|error| self.operator_error(error).is_none())
            .adjust(|error, backoff| match error {
                RequestError::RetryAfter(wait) => Some(wait.duration().max(MIN_REPEAT_INTERVAL)),
                _ => backoff,
            })
            .notify(|error, _| {
                if failing_since.get_or_insert_with(Instant::now).elapsed() >= UNHEALTHY_AFTER {
                    set_up(false);
                }
                self.log_failure(error);
            })
            .await
            .map_err(|error| self.operator_error(&error).expect("others are retried"))?;
        if failing_since.is_some() {
            tracing::info!("Telegram answers again");
        }
        set_up(true);
        Ok(answer)
    }

    /// The error in the operator's terms, if only they can mend it.
    fn operator_error(&self, error: &RequestError) -> Option<anyhow::Error> {
        if is_wrong_token(error) {
            return Some(anyhow!(WRONG_TOKEN));
        }
        let is_bad_webhook =
            error_contains(error, "bad webhook") && !error_contains(error, "temporary failure");
        is_bad_webhook.then(|| anyhow!(
            "Telegram refuses the webhook ({}). Set TELEGRAM_WEBHOOK_URL to a public https address on port 443, 80, 88 or 8443",
            self.api.cause(error)
        ))
    }

    fn log_failure(&self, error: &RequestError) {
        let cause = self.api.cause(error);
        if error_contains(error, "conflict") {
            tracing::warn!(
                cause,
                "another program takes this bot's updates. Stop it, or give each its own token; to run several processes, set TELEGRAM_WEBHOOK_URL"
            );
        } else {
            tracing::warn!(cause, "cannot reach Telegram; trying again");
        }
    }
}

fn article(offer: InlineOffer, me: &Me) -> InlineQueryResult {
    let layout = Layout::new(&offer.text, me).within(LONGEST_TEXT);
    let content = InputMessageContentText::new(layout.text)
        .entities(layout.entities)
        .link_preview_options(NO_PREVIEW);
    InlineQueryResultArticle::new(offer.id, offer.title, InputMessageContent::Text(content))
        .description(offer.description)
        .reply_markup(InlineKeyboardMarkup::new([[callback_key(&offer.accept)]]))
        .into()
}
