//! The addresses that Telegram opens as a Mini App.

use url::{Host, Url};

/// What the operator is told of any other `PUBLIC_URL`.
pub(super) const UNUSABLE_SITE: &str = "boards in Telegram have no Live board button, since Telegram opens only https addresses whose host has a dot. Set PUBLIC_URL to one such as https://damka.example.com";

/// Telegram refuses the whole message that holds a `web_app` button with any other address.
pub(super) fn can_open(site: &str) -> bool {
    Url::parse(site).is_ok_and(|url| {
        let is_bare_name = matches!(url.host(), Some(Host::Domain(name)) if !name.contains('.'));
        url.scheme() == "https" && !is_bare_name
    })
}
