//! Keeps other sites out. The chat has no login, so any page that its user has open could otherwise
//! read it and play in it.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICIES: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

pub(super) async fn admit(request: Request, next: Next) -> Response {
    let mut response = match check(&request) {
        Ok(()) => next.run(request).await,
        Err(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
    };
    for (name, policy) in POLICIES {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(policy));
    }
    response
}

fn check(request: &Request) -> Result<(), &'static str> {
    let headers = request.headers();
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .filter(|host| is_direct(host))
        .ok_or("Open the chat at localhost or at an IP address, not by another name.")?;
    // Browsers name the origin of every request but a plain read.
    let is_own = match headers.get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{host}"),
        None => matches!(*request.method(), Method::GET | Method::HEAD),
    };
    if is_own {
        Ok(())
    } else {
        Err("The chat takes requests only from its own page.")
    }
}

/// Defeats DNS rebinding: another site can point its own name at this machine, but its pages are
/// never served from `localhost` or this machine's IP address.
fn is_direct(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host();
        name.eq_ignore_ascii_case("localhost")
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    })
}
