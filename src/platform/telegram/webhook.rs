//! Updates by webhook, which lets several processes share them.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::routing::post;
use subtle::ConstantTimeEq;
use teloxide::payloads::SetWebhookSetters;
use teloxide::requests::Requester;
use teloxide::types::WebhookInfo;
use tokio::time::{sleep, timeout};
use url::Url;

use super::api::WANTED_UPDATES;
use super::reception::Reception;
use crate::store::unix_millis;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// Several times the longest message, with its entities and the message that it replies to.
const LARGEST_BODY: usize = 512 * 1024;
const SLOWEST_BODY: Duration = Duration::from_secs(10);
const CHECK_EVERY: Duration = Duration::from_secs(5);
/// Longer than Telegram's pauses between tries.
const FRESH_ERROR: Duration = Duration::from_mins(5);

#[derive(Clone)]
pub(super) struct Webhook {
    pub url: Url,
    pub secret: String,
}

impl Webhook {
    pub(super) const PATH: &str = "/telegram";

    pub(super) fn routes(&self, reception: Reception) -> Router {
        Router::new()
            .route(Self::PATH, post(receive))
            .with_state((self.secret.clone(), reception))
    }

    /// Registers the webhook, and then watches it. It stays registered when the bot stops: other
    /// processes may be serving it, and if none is, Telegram keeps the updates.
    pub(super) async fn keep(&self, reception: &Reception) -> anyhow::Result<Infallible> {
        let api = &reception.api;
        let me = reception.insist(|| api.me()).await?;
        let register = || {
            let request = api.bot.set_webhook(self.url.clone());
            request
                .secret_token(&self.secret)
                .allowed_updates(WANTED_UPDATES)
                .max_connections(100)
                .into_future()
        };
        reception.insist(register).await?;
        tracing::info!("playing on Telegram at {}, by webhook", me.tme_url());

        loop {
            // While updates arrive, an old error means nothing.
            if !reception.take_arrival() {
                let look = || api.bot.get_webhook_info().into_future();
                let obstacle = self.obstacle(reception.insist(look).await?);
                let was_deaf = reception.set_deaf(obstacle.is_some());
                if let Some(cause) = obstacle.filter(|_| !was_deaf) {
                    tracing::warn!(
                        cause,
                        "Telegram cannot deliver to the webhook, so clocks stand still"
                    );
                }
            }
            sleep(CHECK_EVERY).await;
        }
    }

    /// What keeps updates from coming, if anything does.
    fn obstacle(&self, info: WebhookInfo) -> Option<String> {
        if info.url.as_ref() != Some(&self.url) {
            return Some("another program has changed the webhook".to_owned());
        }
        let age = unix_millis() - info.last_error_date?.timestamp_millis();
        let is_stuck = info.pending_update_count > 0 && age < FRESH_ERROR.as_millis() as i64;
        info.last_error_message.filter(|_| is_stuck)
    }
}

/// Telegram repeats an update until it gets a 2xx.
async fn receive(
    State((secret, reception)): State<(String, Reception)>,
    request: Request,
) -> Result<(), StatusCode> {
    let presented = request.headers().get(SECRET_HEADER);
    if !presented.is_some_and(|given| given.as_bytes().ct_eq(secret.as_bytes()).into()) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    reception.note_arrival();
    let body = timeout(SLOWEST_BODY, to_bytes(request.into_body(), LARGEST_BODY)).await;
    let body = body
        .or(Err(StatusCode::REQUEST_TIMEOUT))?
        .or(Err(StatusCode::PAYLOAD_TOO_LARGE))?;
    let me = reception.api.me().await;
    let me = me.or(Err(StatusCode::SERVICE_UNAVAILABLE))?;
    let Some(incoming) = Reception::read(&body, me) else {
        return Ok(());
    };
    reception.take(&incoming, me).await.map_err(|error| {
        tracing::warn!(%error, "a Telegram update waits for the database");
        StatusCode::SERVICE_UNAVAILABLE
    })
}
