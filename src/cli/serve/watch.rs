//! `/healthz` and `/metrics`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};

use crate::store::Store;
use crate::vitals::Vitals;

type Watched = State<(Store, Arc<Vitals>)>;

pub(super) fn routes(store: Store, vitals: Arc<Vitals>) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state((store, vitals))
}

async fn health(State((_, vitals)): Watched) -> impl IntoResponse {
    let parts = vitals.parts().clone();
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

async fn metrics(State((store, vitals)): Watched) -> impl IntoResponse {
    if let Ok(mut tx) = store.read().await
        && let Ok(backlog) = tx.backlog().await
    {
        vitals.set_queue("messages", backlog.posts);
        vitals.set_queue("bot_turns", backlog.bot_turns);
        vitals.set_queue("jobs", backlog.jobs);
    }
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        vitals.metrics(),
    )
}
