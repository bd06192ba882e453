//! The client, and what each of Telegram's errors means.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use teloxide::requests::Requester;
use teloxide::types::{AllowedUpdate, Me, ResponseParameters};
use teloxide::{ApiError, Bot, RequestError};
use tokio::sync::OnceCell;
use url::Url;

use super::settings::Settings;
use super::wire::WebhookInfo;
use crate::outbox::Failure;
use crate::platform::{choose_tls, is_loopback};

pub(super) const WRONG_TOKEN: &str =
    "Telegram does not accept TELEGRAM_TOKEN. Send /token to @BotFather, and set what it gives";

pub(super) const WANTED_UPDATES: [AllowedUpdate; 3] = [
    AllowedUpdate::Message,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::InlineQuery,
];

// teloxide drops the error code, and knows only some of the descriptions. These are in lower case.
const MESSAGE_GONE: [&str; 6] = [
    "message media can't be edited",
    "message to edit not found",
    "message can't be edited",
    "message_id_invalid",
    "message not found",
    "no text in the message to edit",
];
const CHAT_CLOSED: [&str; 9] = [
    "forbidden",
    "bot was kicked",
    "chat not found",
    "group is deactivated",
    "peer_id_invalid",
    "chat_restricted",
    "no rights to send a message",
    "not enough rights to send text",
    "need administrator rights",
];

/// Long enough for a long poll, and short enough to notice a connection that has died in silence.
const READ_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) struct Api {
    pub bot: Bot,
    me: Arc<OnceCell<Me>>,
}

#[derive(Deserialize)]
struct Response<T> {
    result: Option<T>,
    description: Option<ApiError>,
    parameters: Option<ResponseParameters>,
}

/// Whether Telegram's description of an error holds a phrase, given in lower case.
pub(super) fn error_contains(error: &RequestError, phrase: &str) -> bool {
    matches!(error, RequestError::Api(error) if error.to_string().to_lowercase().contains(phrase))
}

/// Whether a group's admins allow no pictures, or no files. Text may still be allowed.
pub(super) fn is_media_forbidden(error: &RequestError) -> bool {
    ["photos", "gifs", "animations", "docs", "documents", "media"]
        .iter()
        .any(|kind| {
            error_contains(error, &format!("chat_send_{kind}_forbidden"))
                || error_contains(error, &format!("not enough rights to send {kind}"))
        })
}

pub(super) fn is_wrong_token(error: &RequestError) -> bool {
    matches!(error, RequestError::Api(ApiError::InvalidToken))
        || error_contains(error, "invalid token")
}

impl Api {
    /// A client, if there is a token.
    pub(super) fn new(settings: &Settings) -> anyhow::Result<Option<Self>> {
        let token = settings.token()?;
        let connect = |token| Self::to(settings.api_url()?, token);
        token.map(connect).transpose()
    }

    fn to(server: Option<Url>, token: &str) -> anyhow::Result<Self> {
        choose_tls();
        let mut client = teloxide::net::default_reqwest_settings();
        if server.as_ref().is_some_and(is_loopback) {
            client = client.no_proxy();
        }
        let client = client.build().context("cannot set up HTTPS for Telegram")?;
        let mut bot = Bot::with_client(token, client);
        if let Some(server) = server {
            bot = bot.set_api_url(server);
        }
        Ok(Self {
            bot,
            me: Arc::default(),
        })
    }

    /// The bot's own account, asked for once.
    pub(super) async fn me(&self) -> Result<&Me, RequestError> {
        let ask = || self.bot.get_me().into_future();
        self.me.get_or_try_init(ask).await
    }

    pub(super) async fn webhook_info(&self) -> Result<WebhookInfo, RequestError> {
        self.call("getWebhookInfo", json!({})).await
    }

    /// Calls a method, and reads its answer into a type of the caller's choice.
    ///
    /// teloxide's own request would sleep for ten seconds after one 5xx, and would refuse a whole
    /// answer for one field that it does not know.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: &str,
        parameters: Value,
    ) -> Result<T, RequestError> {
        let mut url = self.bot.api_url();
        url.path_segments_mut()
            .expect("an HTTP address has a path")
            .extend([&format!("bot{}", self.bot.token()), method]);
        let request = self.bot.client().post(url).json(&parameters);
        let response = request.timeout(READ_TIMEOUT).send().await?;
        let status = response.status();
        let body = serde_json::from_slice::<Response<T>>(&response.bytes().await?).ok();
        match body.map(|body| (body.result, body.parameters, body.description)) {
            Some((Some(result), ..)) => Ok(result),
            Some((_, Some(ResponseParameters::RetryAfter(wait)), _)) => {
                Err(RequestError::RetryAfter(wait))
            }
            Some((.., Some(description))) => Err(description.into()),
            _ => Err(ApiError::Unknown(format!("HTTP {status}, not from the Bot API")).into()),
        }
    }

    /// An error in words that are safe to log.
    pub(super) fn cause(&self, error: &RequestError) -> String {
        let text = match error {
            RequestError::Api(ApiError::Unknown(text)) => text.clone(),
            RequestError::Api(error) => error.to_string(),
            RequestError::Network(error) if error.is_timeout() => "no answer in time".to_owned(),
            // The outermost error says little but the URL.
            RequestError::Network(error) => {
                let causes = std::iter::successors(error.source(), |&cause| cause.source());
                let status = error.status().map(|status| format!("HTTP {status}"));
                let text = status.or(causes.last().map(ToString::to_string));
                text.unwrap_or_else(|| "a network error".to_owned())
            }
            // The body may be a proxy's page that quotes the URL.
            RequestError::InvalidJson { .. } => "an answer that is not the Bot API's".to_owned(),
            other => other.to_string(),
        };
        let secret = self.bot.token().rsplit(':').next().unwrap_or_default();
        text.replace(secret, "[secret]")
            .replace(char::is_control, " ")
    }

    pub(super) fn failure(&self, error: &RequestError) -> Failure {
        let contains_any =
            |phrases: &[&str]| phrases.iter().any(|phrase| error_contains(error, phrase));
        match error {
            RequestError::RetryAfter(wait) => Failure::Wait(wait.duration()),
            RequestError::MigrateToChatId(chat) => Failure::ChatMoved(chat.to_string()),
            _ if contains_any(&MESSAGE_GONE) => Failure::MessageGone,
            _ if is_media_forbidden(error) => Failure::Refused(self.cause(error)),
            _ if contains_any(&CHAT_CLOSED) => Failure::ChatClosed,
            // The edit was overtaken by one whose answer never came.
            _ if error_contains(error, "canceled by new") => {
                Failure::Unavailable(self.cause(error))
            }
            _ if error_contains(error, "bad request") || error_contains(error, "too large") => {
                Failure::Refused(self.cause(error))
            }
            _ => Failure::Unavailable(self.cause(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::*;

    const TOKEN: &str = "12:hush";

    #[test]
    fn each_of_telegrams_descriptions_has_its_meaning() {
        let api = Api::to("http://127.0.0.1:1".parse().ok(), TOKEN).unwrap();
        for (description, meaning) in [
            ("Bad Request: message to edit not found", "MessageGone"),
            ("Bad Request: message can't be edited", "MessageGone"),
            ("Bad Request: MESSAGE_ID_INVALID", "MessageGone"),
            ("Forbidden: bot was blocked by the user", "ChatClosed"),
            (
                "Forbidden: bot was kicked from the group chat",
                "ChatClosed",
            ),
            ("Unauthorized: bot was kicked from a chat", "ChatClosed"),
            ("Forbidden: user is deactivated", "ChatClosed"),
            ("Bad Request: chat not found", "ChatClosed"),
            ("Bad Request: CHAT_WRITE_FORBIDDEN", "ChatClosed"),
            ("Bad Request: message media can't be edited", "MessageGone"),
            ("Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN", "Refused"),
            ("Bad Request: CHAT_SEND_PLAIN_FORBIDDEN", "ChatClosed"),
            ("Bad Request: TOPIC_CLOSED", "Refused"),
            ("Bad Request: IMAGE_PROCESS_FAILED", "Refused"),
            ("Request Entity Too Large", "Refused"),
            (
                "Bad Request: canceled by new editMessageMedia request",
                "Unavailable",
            ),
            ("Bad Gateway", "Unavailable"),
            ("Unauthorized", "Unavailable"),
            ("No route for /bot12:hush/sendPhoto", "Unavailable"),
        ] {
            let error = RequestError::Api(serde_json::from_value(description.into()).unwrap());
            let failure = format!("{:?}", api.failure(&error));
            assert!(failure.starts_with(meaning), "{description}: {failure}");
            assert!(!failure.contains("hush"), "{failure}");
        }
    }

    #[tokio::test]
    async fn the_client_speaks_tls_and_a_broken_handshake_names_no_token() {
        let server = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("https://{}", server.local_addr().unwrap());
        let api = Api::to(url.parse().ok(), TOKEN).unwrap();
        let first_byte = async { server.accept().await.unwrap().0.read_u8().await.unwrap() };
        let (first_byte, me) = tokio::join!(first_byte, api.me());
        assert_eq!(first_byte, 0x16, "a TLS handshake record");
        let failure = api.failure(&me.unwrap_err());
        assert!(matches!(&failure, Failure::Unavailable(cause) if !cause.contains("hush")));
    }
}
