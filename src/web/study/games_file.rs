//! Many games as one PDN file, which is written while it is sent.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Deserialize;
use tokio::sync::Semaphore;

use crate::blocking::off_thread;
use crate::game::Zone;
use crate::i18n::Language;
use crate::service;
use crate::service::study::downloads::{self, Batch, Download};
use crate::store::StoreError;
use crate::web::api::read_id;
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

pub(in crate::web) const ROUTE: &str = "/board/downloads/{ticket}/{language}/games.pdn";

const HEADERS: [(&str, &str); 5] = [
    ("content-type", "application/octet-stream"),
    ("content-disposition", "attachment; filename=\"games.pdn\""),
    // Telegram Web fetches it from its own site. The ticket is the only permission that counts.
    ("access-control-allow-origin", "*"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

/// All downloads take turns, a batch each, so that together they use one core and one connection.
static WRITING: Semaphore = Semaphore::const_new(1);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ExportGames {
    /// With none, the person's own games.
    tournament: Option<String>,
}

impl Call for ExportGames {
    const NAME: &str = "export_games";
    /// The file's address, relative to the page.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let tournament = self.tournament.map(|code| read_id(cx, &code)).transpose()?;
        let (tx, actor) = viewer.read(cx).await?;
        let ticket = downloads::ticket(&tx, &cx.signer, (&actor, viewer.signed_in()?), tournament)?;
        Ok(format!(
            "downloads/{ticket}/{}/games.pdn",
            viewer.language.code()
        ))
    }
}

pub(in crate::web) async fn pdn(
    State(cx): State<Arc<Context>>,
    Path((ticket, language)): Path<(String, String)>,
) -> Response {
    let download = match Download::begin(&cx.service, &cx.signer, &ticket).await {
        Ok(download) => download,
        Err(service::Error::Refused(_)) => return StatusCode::NOT_FOUND.into_response(),
        Err(service::Error::Store(error)) => {
            tracing::warn!(%error, "games could not be downloaded");
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        }
    };
    let language = Language::of(&language);
    // An error breaks the connection, so that half a file cannot pass for a whole one.
    let parts = stream::try_unfold((download, cx), move |(mut download, cx)| async move {
        let _turn = WRITING.acquire().await;
        let Some(batch) = download.next(&cx.service).await? else {
            return Ok::<_, StoreError>(None);
        };
        let text = off_thread(move || write(batch, language)).await;
        Ok(Some((text, (download, cx))))
    });
    (HEADERS, Body::from_stream(parts)).into_response()
}

fn write(Batch { games, players }: Batch, language: Language) -> String {
    let name = |player| language.player(&players[&player]);
    let write = |sheet| language.pdn(sheet, name, &Zone::default()) + "\n";
    games.into_iter().map(write).collect()
}
