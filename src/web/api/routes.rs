//! The route of each call: its limits, who is asking, and its tries.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::call::{Api, Call};
use super::error::{Error, status};
use crate::web::context::Context;
use crate::web::people::auth::{self, Viewer};
use crate::web::socket::protocol::Hello;

/// Bytes in a call. The longest holds a pasted game.
const LONGEST_CALL: usize = 64 * 1024;
/// How often a call is tried when it collides with another transaction.
const TRIES: usize = 3;

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Deserialize)]
struct Body {
    hello: Hello,
    arguments: Box<RawValue>,
}

#[derive(Default)]
pub(in crate::web) struct Routes(Router<Arc<Context>>);

impl Routes {
    pub(in crate::web) fn serving(self, cx: Arc<Context>) -> Router {
        let limit = DefaultBodyLimit::max(LONGEST_CALL);
        self.0.route_layer(limit).with_state(cx)
    }
}

impl Api for Routes {
    fn add<C: Call>(&mut self) {
        let path = format!("/board/api/{}", C::NAME);
        self.0 = std::mem::take(&mut self.0).route(&path, post(serve::<C>));
    }
}

async fn serve<C: Call>(State(cx): State<Arc<Context>>, Json(body): Json<Body>) -> Response {
    let viewer = match admit(&cx, &body.hello, C::NAME).await {
        Ok(viewer) => viewer,
        Err(status) => return status.into_response(),
    };
    let mut tries = 1..TRIES;
    loop {
        let call: C = match serde_json::from_str(body.arguments.get()) {
            Ok(call) => call,
            Err(error) => return (StatusCode::BAD_REQUEST, error.to_string()).into_response(),
        };
        return match call.answer(&cx, &viewer).await {
            Ok(reply) => ([(header::CACHE_CONTROL, "no-store")], Json(reply)).into_response(),
            Err(Error::Conflict) if tries.next().is_some() => continue,
            Err(error) => error.response(&viewer),
        };
    }
}

async fn admit(cx: &Context, hello: &Hello, call: &'static str) -> Result<Viewer, StatusCode> {
    let viewer = auth::identify(cx, hello).await.map_err(status)?;
    let account = viewer.sign_in.as_ref().map(|who| &who.account);
    match cx.call_rates.admits(account, call) {
        true => Ok(viewer),
        false => Err(StatusCode::TOO_MANY_REQUESTS),
    }
}
