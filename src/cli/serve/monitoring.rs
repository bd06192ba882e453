//! `/healthz` and `/metrics`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use jiff::Timestamp;

use super::https::Resolver;
use crate::health::Health;
use crate::metrics::Metrics;
use crate::store::Store;

#[derive(Clone)]
pub(super) struct Monitored {
    pub store: Store,
    pub health: Arc<Health>,
    pub metrics: Arc<Metrics>,
    pub resolver: Arc<Resolver>,
}

pub(super) fn routes(monitored: Monitored) -> Router {
    Router::new()
        .route("/healthz", get(report_health))
        .route("/metrics", get(report_metrics))
        .with_state(monitored)
}

async fn report_health(State(Monitored { health, .. }): State<Monitored>) -> impl IntoResponse {
    let parts = health.parts().clone();
    let status = if parts.values().all(|&up| up) {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let report = parts
        .into_iter()
        .map(|(part, up)| (part.to_owned(), if up { "up" } else { "down" }.into()));
    (status, Json(report.collect::<serde_json::Map<_, _>>()))
}

async fn report_metrics(State(monitored): State<Monitored>) -> impl IntoResponse {
    let Monitored {
        store,
        health,
        metrics,
        resolver,
    } = monitored;
    if let Some(certificate) = resolver.certificate() {
        let now = Timestamp::now().as_second();
        metrics.set_certificate("age", now - certificate.issued.as_second());
        metrics.set_certificate("left", certificate.expires.as_second() - now);
    }
    let parts = health.parts().clone();
    for (part, up) in parts {
        metrics.set_up(part, up);
        if let Some(instant) = health.heard_up_to(part) {
            metrics.set_heard(part, instant);
        }
    }
    if let Ok(mut tx) = store.read().await
        && let Ok(backlog) = tx.maintenance().backlog().await
    {
        metrics.set_queue("messages", backlog.messages);
        metrics.set_queue("bot_turns", backlog.bot_turns);
        metrics.set_queue("jobs", backlog.jobs);
    }
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        metrics.encode(),
    )
}
