//! `PUBLIC_URL`: the address at which players reach the live board.

use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::{StatusCode, header};
use url::Url;

use crate::platform::{Finding, Severity, is_loopback};

const TIMEOUT: Duration = Duration::from_secs(5);
/// The example key of RFC 6455. Any will do: it only shows that the server speaks the protocol.
const WEBSOCKET_KEY: &str = "dGhlIHNhbXBsZSBub25jZQ==";

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(in crate::cli) struct PublicUrl {
    /// The https address at which players reach this server. It turns on the live board in Telegram and Discord
    #[arg(long, env, value_name = "URL")]
    public_url: Option<String>,
}

impl PublicUrl {
    /// A blank setting counts as not given, as in a freshly copied `.env.example`.
    pub(in crate::cli) fn url(&self) -> anyhow::Result<Option<Url>> {
        let text = self.public_url.as_deref().unwrap_or_default().trim();
        if text.is_empty() {
            return Ok(None);
        }
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && (url.query(), url.fragment(), url.password()) == (None, None, None)
                && url.username().is_empty()
        };
        let url = Url::parse(text).ok().filter(is_plain);
        let url = url.context("PUBLIC_URL must look like https://damka.example.com")?;
        ensure!(
            url.scheme() == "https" || is_loopback(&url),
            "PUBLIC_URL must begin with https://, unless it is on loopback"
        );
        ensure!(
            !url.path().trim_end_matches('/').ends_with("/board"),
            "PUBLIC_URL must not end with /board, which the bot adds itself"
        );
        Ok(Some(url))
    }

    /// With no slash at its end.
    pub(in crate::cli) fn site(&self) -> anyhow::Result<Option<String>> {
        Ok(self.url()?.as_ref().map(site))
    }

    pub(in crate::cli) async fn diagnose(&self) -> Finding {
        let (level, text) = match self.url() {
            Err(mistake) => (Severity::Broken, mistake.to_string()),
            Ok(None) => (
                Severity::Fine,
                "only in the browser chat. Set PUBLIC_URL to offer it in Telegram and Discord"
                    .into(),
            ),
            Ok(Some(url)) => {
                let (level, found) = judge(open_socket(&url).await);
                (level, format!("{}/board/ {found}", site(&url)))
            }
        };
        Finding { level, text }
    }
}

fn site(url: &Url) -> String {
    url.as_str().trim_end_matches('/').to_owned()
}

/// A socket needs more of a proxy than the page does, so it shows that both get through.
async fn open_socket(url: &Url) -> reqwest::Result<StatusCode> {
    let mut client = reqwest::Client::builder().http1_only().timeout(TIMEOUT);
    if is_loopback(url) {
        client = client.no_proxy();
    }
    let request = (client.build()?.get(format!("{}/board/socket", site(url))))
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, WEBSOCKET_KEY);
    Ok(request.send().await?.status())
}

fn judge(answer: reqwest::Result<StatusCode>) -> (Severity, String) {
    match answer {
        Ok(StatusCode::SWITCHING_PROTOCOLS) => (Severity::Fine, "takes sockets".into()),
        Ok(status) if status.is_server_error() => (
            Severity::Advice,
            format!("answers {status}. If the bot is running, point the proxy at its HTTP_ADDR"),
        ),
        Ok(status) => (
            Severity::Broken,
            format!(
                "answers {status} to a WebSocket. Have the proxy pass all of /board/ to HTTP_ADDR, with upgrades, and restart the bot if PUBLIC_URL is new"
            ),
        ),
        Err(error) => {
            let error = anyhow::Error::from(error);
            let cause = error.root_cause();
            (
                Severity::Advice,
                format!(
                    "cannot be reached from here: {cause}. If the bot is running, check the name, the firewall and the certificate"
                ),
            )
        }
    }
}
