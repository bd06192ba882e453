//! Updates by webhook, which lets several processes share them.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::time::Duration;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::from_fn;
use axum::routing::post;
use subtle::ConstantTimeEq;
use teloxide::payloads::SetWebhookSetters;
use teloxide::requests::Requester;
use tokio::time::{sleep, timeout};

use super::api::WANTED_UPDATES;
use super::handler::UpdateHandler;
use super::inbox;
use super::settings::Webhook;
use super::webhook_monitor::{MAX_CONNECTIONS, Monitor, Sample};
use crate::platform::{Probe, answer_probes};
use crate::store::unix_millis;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// Several times the longest message, with its entities and the message that it replies to.
const LARGEST_BODY: usize = 512 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
const CHECK_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Endpoint {
    webhook: Webhook,
    handler: UpdateHandler,
    stored: AtomicU64,
    /// When an update or a probe last came through the public address, in Unix milliseconds.
    reached_at: AtomicI64,
}

impl Endpoint {
    pub(super) fn new(webhook: Webhook, handler: UpdateHandler) -> Arc<Self> {
        Arc::new(Self {
            webhook,
            handler,
            stored: AtomicU64::new(0),
            reached_at: AtomicI64::new(0),
        })
    }

    pub(super) fn routes(self: &Arc<Self>) -> Router {
        Router::new()
            .route(Webhook::PATH, post(receive).layer(from_fn(answer_probes)))
            .with_state(Arc::clone(self))
    }

    /// Registers the webhook, and then watches it. It stays registered when the bot stops: other
    /// processes may be serving it, and if none is, Telegram keeps the updates.
    pub(super) async fn register_and_watch(&self) -> anyhow::Result<Infallible> {
        let Self {
            webhook, handler, ..
        } = self;
        let api = &handler.api;
        let me = handler.connect().await?;
        inbox::replay(handler, me).await;
        let register = || {
            let request = api.bot.set_webhook(webhook.url.clone());
            request
                .secret_token(&webhook.secret)
                .allowed_updates(WANTED_UPDATES)
                .max_connections(MAX_CONNECTIONS)
                .into_future()
        };
        handler.call_with_retry(register).await?;
        tracing::info!("playing on Telegram at {}, by webhook", me.tme_url());
        self.watch().await
    }

    async fn watch(&self) -> anyhow::Result<Infallible> {
        let Self {
            webhook, handler, ..
        } = self;
        let mut probe = Probe::new(webhook.url.clone())?;
        let mut monitor = Monitor::new(unix_millis());
        loop {
            let at = unix_millis();
            let ask = handler.call_with_retry(|| handler.api.webhook_info());
            let (info, is_reachable) = tokio::join!(ask, probe.gets_through());
            let info = info?;
            if is_reachable {
                self.reached_at.fetch_max(at, Ordering::Relaxed);
            }
            let proof = monitor.observe(Sample {
                at,
                pending: info.pending_update_count,
                last_error_date: info.last_error_date,
                stored: self.stored.load(Ordering::Relaxed),
                reached_at: self.reached_at.load(Ordering::Relaxed),
            });
            let fault = if info.url().as_ref() == Some(&webhook.url) {
                info.last_error_message.filter(|_| monitor.is_failing())
            } else {
                Some("another program has changed the webhook".to_owned())
            };
            let was_deaf = handler.set_deaf(fault.is_some());
            match (fault, proof) {
                (None, Some(instant)) if instant > 0 => handler.heard(instant),
                (Some(cause), _) if !was_deaf => tracing::warn!(
                    cause,
                    "Telegram cannot deliver to the webhook, so clocks stand still"
                ),
                _ => {}
            }
            sleep(CHECK_EVERY).await;
        }
    }
}

/// Telegram repeats an update until it gets a 2xx.
async fn receive(
    State(endpoint): State<Arc<Endpoint>>,
    request: Request,
) -> Result<(), StatusCode> {
    let (secret, handler) = (&endpoint.webhook.secret, &endpoint.handler);
    let presented = request.headers().get(SECRET_HEADER);
    if !presented.is_some_and(|given| given.as_bytes().ct_eq(secret.as_bytes()).into()) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    endpoint
        .reached_at
        .fetch_max(unix_millis(), Ordering::Relaxed);
    let body = timeout(BODY_TIMEOUT, to_bytes(request.into_body(), LARGEST_BODY)).await;
    let body = body
        .or(Err(StatusCode::REQUEST_TIMEOUT))?
        .or(Err(StatusCode::PAYLOAD_TOO_LARGE))?;
    let me = handler.api.me().await;
    let me = me.or(Err(StatusCode::SERVICE_UNAVAILABLE))?;
    if let Some(incoming) = UpdateHandler::read(&body, me)
        && let Err(error) = handler.handle(&incoming, me, &|| {}).await
    {
        tracing::warn!(%error, "a Telegram update waits for the database");
        return Err(StatusCode::SERVICE_UNAVAILABLE);
    }
    endpoint.stored.fetch_add(1, Ordering::Relaxed);
    Ok(())
}
