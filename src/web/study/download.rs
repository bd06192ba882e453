//! An analysis as a file. A page inside Telegram may not save one, so Telegram's app is given an
//! address to fetch it from.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;

use crate::blocking::off_thread;
use crate::i18n::Language;
use crate::notation::pdn::write_annotated;
use crate::service;
use crate::service::people::links::Download;
use crate::service::study::analyses;
use crate::web::context::Context;

pub(in crate::web) const ROUTE: &str = "/board/downloads/{ticket}/analysis.pdn";

const HEADERS: [(&str, &str); 5] = [
    ("content-type", "application/octet-stream"),
    (
        "content-disposition",
        "attachment; filename=\"analysis.pdn\"",
    ),
    // Telegram Web fetches it from its own site. The ticket is the only permission that counts.
    ("access-control-allow-origin", "*"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

/// Relative to the page.
pub(in crate::web) fn address(cx: &Context, download: Download) -> String {
    let ticket = cx.signer.ticket(download, Timestamp::now());
    format!("downloads/{ticket}/analysis.pdn")
}

pub(in crate::web) async fn pdn(
    State(cx): State<Arc<Context>>,
    Path(ticket): Path<String>,
) -> Response {
    let Some(Download { analysis, sign_in }) = cx.signer.read_ticket(&ticket, Timestamp::now())
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    match analyses::download(&cx.service, sign_in, analysis).await {
        Ok((analysis, played)) => {
            // Telegram's app fetches it, and says nothing of the person's language.
            let analysis = Language::default().labelled(analysis, played);
            let text = off_thread(move || write_annotated(&analysis.game)).await;
            (HEADERS, text).into_response()
        }
        Err(service::Error::Refused(_)) => StatusCode::NOT_FOUND.into_response(),
        Err(service::Error::Store(error)) => {
            tracing::warn!(%error, "an analysis could not be downloaded");
            StatusCode::SERVICE_UNAVAILABLE.into_response()
        }
    }
}
