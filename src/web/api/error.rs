//! Why a call was not answered.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::service::{self, Refusal};
use crate::store::StoreError;
use crate::web::people::auth::Viewer;
use crate::web::socket::error::Close;

pub(in crate::web) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub(in crate::web) enum Error {
    Refused(Refusal),
    /// Something that the person entered cannot be read. The sentence is in their language.
    Unreadable(String),
    /// The transaction collided with another, so the call is made again.
    Conflict,
    /// What would close a socket. The page has its own words for each.
    Failed(Close),
}

impl Error {
    pub(super) fn response(self, viewer: &Viewer) -> Response {
        let text = match self {
            Self::Refused(refusal) => viewer.explain(refusal),
            Self::Unreadable(text) => text,
            Self::Conflict => return status(Close::Unavailable).into_response(),
            Self::Failed(why) => return status(why).into_response(),
        };
        let body = Json(json!({ "text": text }));
        (StatusCode::UNPROCESSABLE_ENTITY, body).into_response()
    }
}

/// The HTTP status that a close code is named after.
pub(super) fn status(why: Close) -> StatusCode {
    let status = (why as u16).checked_sub(4000).map(StatusCode::from_u16);
    status
        .and_then(|status| status.ok())
        .unwrap_or(StatusCode::SERVICE_UNAVAILABLE)
}

impl From<Close> for Error {
    fn from(why: Close) -> Self {
        Self::Failed(why)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::SignedOut => Self::Failed(Close::Unauthorized),
            _ => Self::Refused(refusal),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Self::Conflict,
            _ => Self::Failed(error.into()),
        }
    }
}

impl From<service::Error> for Error {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(refusal) => refusal.into(),
            service::Error::Store(error) => error.into(),
        }
    }
}
