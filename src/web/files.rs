//! Small files that the app downloads, such as tables and calendars. A call gives a file's address,
//! and the file is written when that is fetched.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::api::{Call, Result, read_id};
use super::clubs::homework;
use super::context::Context;
use super::events;
use super::people::auth::Viewer;
use crate::game::Subject;
use crate::i18n::{Document, Language};
use crate::service::actor::Actor;
use crate::service::people::file_tickets;
use crate::service::{self, Reader, Transaction};

pub(super) const ROUTE: &str = "/board/documents/{kind}/{ticket}/{language}/{name}";

#[derive(Clone, Copy, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum FileKind {
    Standings,
    Calendar,
    Season,
    Homework,
}

async fn write(
    tx: &mut Transaction,
    actor: &Actor,
    (kind, subject): (FileKind, Subject),
    language: Language,
) -> service::Result<Document> {
    match kind {
        FileKind::Standings => events::files::standings(tx, subject.as_id(), language).await,
        FileKind::Calendar => events::files::calendar(tx, subject.as_id(), language).await,
        FileKind::Homework => homework::file(tx, actor, subject.as_id(), language).await,
        FileKind::Season => {
            events::files::season(tx, Reader::of(actor), subject.as_id(), language).await
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetFile {
    kind: FileKind,
    /// The code of what the file is about.
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FileAddress {
    /// Relative to the page.
    address: String,
    name: String,
}

impl Call for GetFile {
    const NAME: &str = "file";
    type Reply = FileAddress;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<FileAddress> {
        let subject = read_id::<Subject>(cx, &self.code)?.into();
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        // Written here too, because only a call can explain a refusal.
        let Document { name, .. } = write(&mut tx, &actor, (self.kind, subject), language).await?;
        let (kind, who) = (self.kind.into(), viewer.signed_in()?);
        let ticket = file_tickets::issue(&cx.signer, kind, subject, who, tx.wall_clock());
        let address = format!("documents/{kind}/{ticket}/{}/{name}", language.code());
        Ok(FileAddress { address, name })
    }
}

pub(super) async fn serve(
    State(cx): State<Arc<Context>>,
    Path((kind, ticket, language, _)): Path<(FileKind, String, String, String)>,
) -> Response {
    let written = async {
        let tx = &mut cx.service.read().await?;
        let (actor, subject) = file_tickets::redeem(tx, &cx.signer, kind.into(), &ticket).await?;
        write(tx, &actor, (kind, subject), Language::of(&language)).await
    };
    match written.await {
        Ok(Document { name, text }) => {
            // A phone offers to add an event only if the file is served as a calendar.
            let media_type = match name.rsplit('.').next() {
                Some("ics") => "text/calendar; charset=utf-8",
                _ => "application/octet-stream",
            };
            let disposition = format!("attachment; filename=\"{name}\"");
            let headers = [
                ("content-type", media_type),
                ("content-disposition", &disposition),
                // Telegram Web fetches it from its own site. Only the ticket gives permission.
                ("access-control-allow-origin", "*"),
                ("x-content-type-options", "nosniff"),
                ("cache-control", "no-store"),
            ];
            (headers, text).into_response()
        }
        Err(service::Error::Refused(_)) => StatusCode::NOT_FOUND.into_response(),
        Err(service::Error::Store(error)) => {
            tracing::warn!(%error, "a file could not be downloaded");
            StatusCode::SERVICE_UNAVAILABLE.into_response()
        }
    }
}
