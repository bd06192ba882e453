//! `POST /discord`: interactions by HTTP, which several processes can share.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use aws_lc_rs::signature::{ED25519, UnparsedPublicKey};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::from_fn;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};
use twilight_model::http::interaction::{InteractionResponse, InteractionResponseType};

use super::api::Api;
use super::handler::{InteractionHandler, Responder};
use super::settings::PublicKey;
use super::wire::{Application, interaction_type};
use crate::chat::Platform;
use crate::health::Health;
use crate::platform::{Probe, answer_probes};
use crate::store::unix_millis;

const LARGEST_BODY: usize = 256 * 1024;
/// An older request is a replay, which the store may have forgotten that it has seen.
const MAX_REQUEST_AGE: Duration = Duration::from_mins(15);
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// Discord removes an endpoint that fails its checks, and an operator may set one at any time.
const REFRESH_URL_EVERY: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "type")]
    kind: u8,
}

pub(super) fn routes(key: PublicKey, handler: Arc<InteractionHandler>) -> Router {
    Router::new()
        .route("/discord", post(receive).layer(from_fn(answer_probes)))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state((key, handler))
}

/// Keeps reporting the time up to which all interactions are stored. Discord has no queue to ask
/// about, so the evidence is that its API answers, and that a probe gets through the public address.
pub(super) async fn watch(
    api: &Api,
    handler: &InteractionHandler,
    health: &Health,
) -> anyhow::Result<Infallible> {
    let (mut probe, mut url, mut refresh_at) = (None, None, Instant::now());
    loop {
        let started = unix_millis();
        if refresh_at <= Instant::now()
            && let Ok(application) = api
                .fetch::<Application>(api.twilight.current_user_application())
                .await
        {
            refresh_at = Instant::now() + REFRESH_URL_EVERY;
            let current = application.endpoint_url().and_then(|url| url.parse().ok());
            if current != url {
                probe = current.clone().map(Probe::new).transpose()?;
                url = current;
            }
        }
        let is_reachable = async {
            match &mut probe {
                Some(probe) => probe.gets_through().await,
                None => false,
            }
        };
        let (is_reachable, answer) = tokio::join!(is_reachable, api.call(api.twilight.gateway()));
        // The pause also lets other processes store what they were given before the probe.
        sleep(CHECK_EVERY).await;
        let proof = match is_reachable && answer.is_ok() {
            true => Some(started),
            false => handler.last_arrival().map(|arrival| arrival.min(started)),
        };
        if let Some(instant) = proof
            && handler.in_flight.all_stored().await
        {
            health.heard(Platform::Discord.name(), instant);
        }
    }
}

async fn receive(
    State((key, handler)): State<(PublicKey, Arc<InteractionHandler>)>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<InteractionResponse>, (StatusCode, &'static str)> {
    verify(&key, &headers, &body)
        .ok_or((StatusCode::UNAUTHORIZED, "the signature is wrong or stale"))?;
    let unreadable = |_| (StatusCode::BAD_REQUEST, "this is not an interaction");
    let Envelope { kind } = serde_json::from_slice(&body).map_err(unreadable)?;
    if kind == interaction_type::PING {
        return Ok(Json(InteractionResponse {
            kind: InteractionResponseType::Pong,
            data: None,
        }));
    }
    let interaction = serde_json::from_slice(&body).map_err(unreadable)?;
    let (respond, response) = oneshot::channel();
    handler.spawn(interaction, Responder::Http(respond));
    let unanswered = |_| (StatusCode::SERVICE_UNAVAILABLE, "this was not handled");
    response.await.map(Json).map_err(unanswered)
}

fn verify(key: &PublicKey, headers: &HeaderMap, body: &[u8]) -> Option<()> {
    let signature = hex::decode(headers.get("x-signature-ed25519")?).ok()?;
    let timestamp = headers.get("x-signature-timestamp")?.to_str().ok()?;
    let now = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs();
    if now.abs_diff(timestamp.parse().ok()?) > MAX_REQUEST_AGE.as_secs() {
        return None;
    }
    UnparsedPublicKey::new(&ED25519, key)
        .verify(&[timestamp.as_bytes(), body].concat(), &signature)
        .ok()
}
