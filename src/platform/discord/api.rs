//! Calls to Discord's REST API, within the limits that its answers announce.
//!
//! twilight builds and validates each request, but does not send it. Its client hides a 429's
//! `retry_after` and repeats the call at once when the limit is global, and its limiter lets only
//! one answer to an interaction be in flight.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use backon::Retryable;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use twilight_http::request::{Request, TryIntoRequest};
use twilight_http::{API_VERSION, Client};

use super::settings::{Config, WRONG_TOKEN};
use crate::platform::BACKOFF;

const USER_AGENT: &str = concat!(
    "DiscordBot (https://twilight.rs, ",
    env!("CARGO_PKG_VERSION"),
    ") damka"
);
const TIMEOUT: Duration = Duration::from_secs(9);
/// A call waits this long for a spent bucket to refill. Past that, waiting is the caller's job.
const MAX_INLINE_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_hours(1);
/// The bucket of every call that bears the bot's token.
const GLOBAL: &str = "global";

/// No variant holds a URL, since those of interactions hold their tokens.
#[derive(Debug, thiserror::Error)]
pub(super) enum ApiError {
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    #[error("{message} (error {code})")]
    Refused { code: u32, message: String },
    #[error("{0}")]
    Unavailable(String),
}

impl ApiError {
    /// Discord's own code for a refusal.
    pub(super) fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Limited(_) | Self::Unavailable(_) => None,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl From<twilight_http::Error> for ApiError {
    fn from(invalid: twilight_http::Error) -> Self {
        let message = format!("{:#}", anyhow::Error::new(invalid));
        Self::Refused { code: 0, message }
    }
}

/// The body of an error.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: Option<String>,
    retry_after: Option<f64>,
    global: bool,
}

pub(super) struct Api {
    /// Builds the requests.
    pub twilight: Client,
    http: reqwest::Client,
    origin: String,
    authorization: HeaderValue,
    /// When each spent bucket refills.
    spent: Mutex<HashMap<String, Instant>>,
    token_refused: CancellationToken,
}

impl Api {
    pub(super) fn new(config: &Config) -> anyhow::Result<Self> {
        let token = config.token.reveal().trim_start_matches("Bot ");
        let mut authorization = HeaderValue::try_from(format!("Bot {token}"))
            .map_err(|_| anyhow::anyhow!(WRONG_TOKEN))?;
        authorization.set_sensitive(true);
        let http = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .timeout(TIMEOUT)
            .no_proxy();
        Ok(Self {
            twilight: Client::builder().ratelimiter(None).build(),
            http: http.build()?,
            origin: config.api.clone(),
            authorization,
            spent: Mutex::default(),
            token_refused: CancellationToken::new(),
        })
    }

    /// Resolves once Discord has refused the bot's token.
    pub(super) async fn token_refused(&self) {
        self.token_refused.cancelled().await;
    }

    pub(super) fn is_token_refused(&self) -> bool {
        self.token_refused.is_cancelled()
    }

    /// Makes a call, and reads its answer.
    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        request: impl TryIntoRequest,
    ) -> Result<T, ApiError> {
        read(&self.call(request).await?)
    }

    /// Asks until Discord answers.
    pub(super) async fn fetch_with_retry<T: DeserializeOwned>(
        &self,
        what: &str,
        request: impl Fn() -> Result<Request, twilight_http::Error>,
    ) -> T {
        let answer = (|| async { read(&self.send(request()?).await?) })
            .retry(BACKOFF)
            .when(|_| !self.is_token_refused())
            .adjust(|error, backoff| match error {
                ApiError::Limited(pause) => Some(*pause),
                _ => backoff,
            })
            .notify(|error, _| {
                if !matches!(error, ApiError::Limited(_)) {
                    tracing::warn!(cause = ?error.to_string(), "cannot {what} yet");
                }
            });
        match answer.await {
            Ok(answer) => answer,
            // Whoever waits on `token_refused` stops the adapter.
            Err(_) => std::future::pending().await,
        }
    }

    pub(super) async fn call(&self, request: impl TryIntoRequest) -> Result<Vec<u8>, ApiError> {
        self.send(request.try_into_request()?).await
    }

    pub(super) async fn send(&self, request: Request) -> Result<Vec<u8>, ApiError> {
        let (bucket, as_bot) = (bucket(&request), request.use_authorization_token());
        self.wait_for(&bucket).await?;
        if as_bot {
            self.wait_for(GLOBAL).await?;
        }

        let response = self.prepare(&request).send().await?;
        let (status, headers) = (response.status(), response.headers());
        let retry_after = number(headers, "retry-after");
        if number(headers, "x-ratelimit-remaining") == Some(0.0) {
            self.block_bucket(&bucket, number(headers, "x-ratelimit-reset-after"));
        }
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        let error_body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        if status == StatusCode::UNAUTHORIZED && as_bot {
            self.token_refused.cancel();
        }
        Err(match (status, error_body.message) {
            (StatusCode::TOO_MANY_REQUESTS, Some(message))
                if error_body.code == code::OLD_MESSAGE_EDITS_SPENT =>
            {
                let code = error_body.code;
                ApiError::Refused { code, message }
            }
            (StatusCode::TOO_MANY_REQUESTS, _) => {
                let bucket = if error_body.global { GLOBAL } else { &bucket };
                ApiError::Limited(self.block_bucket(bucket, error_body.retry_after.or(retry_after)))
            }
            (_, Some(message)) if status.is_client_error() && !self.is_token_refused() => {
                let code = error_body.code;
                ApiError::Refused { code, message }
            }
            _ => ApiError::Unavailable(status.to_string()),
        })
    }

    /// Fetches an attachment, stopping once it has more than `most` bytes.
    pub(super) async fn download(&self, url: &str, most: usize) -> Result<Vec<u8>, ApiError> {
        let mut response = self.http.get(url).send().await?;
        if response.status().is_client_error() {
            let message = response.status().to_string();
            return Err(ApiError::Refused { code: 0, message });
        }
        response.error_for_status_ref()?;
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    fn prepare(&self, request: &Request) -> reqwest::RequestBuilder {
        let method: Method = request.method().name().parse().expect("an HTTP method");
        let url = format!("{}/api/v{API_VERSION}/{}", self.origin, request.path());
        let mut call = self.http.request(method, url);
        if request.use_authorization_token() {
            call = call.header(AUTHORIZATION, self.authorization.clone());
        }
        match (request.form(), request.body()) {
            (Some(form), _) => call
                .header(CONTENT_TYPE, form.content_type())
                .body(form.clone().build()),
            (None, Some(json)) => call
                .header(CONTENT_TYPE, "application/json")
                .body(json.to_vec()),
            (None, None) => call,
        }
    }

    fn spent(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.spent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps calls out of a bucket for some seconds, or for one if Discord did not say.
    fn block_bucket(&self, bucket: &str, seconds: Option<f64>) -> Duration {
        let pause = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let pause = pause.unwrap_or(Duration::from_secs(1)).min(LONGEST_WAIT);
        let (now, mut spent) = (Instant::now(), self.spent());
        spent.retain(|_, refill| *refill > now);
        let refill = spent.entry(bucket.to_owned()).or_insert(now);
        *refill = (now + pause).max(*refill);
        pause
    }

    async fn wait_for(&self, bucket: &str) -> Result<(), ApiError> {
        let Some(refill) = self.spent().get(bucket).copied() else {
            return Ok(());
        };
        match refill.saturating_duration_since(Instant::now()) {
            Duration::ZERO => {}
            pause if pause > MAX_INLINE_WAIT => return Err(ApiError::Limited(pause)),
            pause => tokio::time::sleep(pause).await,
        }
        Ok(())
    }
}

pub(super) fn read<T: DeserializeOwned>(answer: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(answer)
        .map_err(|error| ApiError::Unavailable(format!("an unreadable answer: {error}")))
}

/// Discord limits each route separately, and within a route each channel, server or interaction.
/// Later ids, such as a message's, make no difference.
fn bucket(request: &Request) -> String {
    let path = request.path().split('?').next().unwrap_or_default();
    let is_minor_id = |index, segment: &str| index > 1 && segment.parse::<u64>().is_ok();
    let route = path.split('/').enumerate();
    let route = route.filter_map(|(index, part)| (!is_minor_id(index, part)).then_some(part));
    let parts: Vec<_> = route.chain([request.method().name()]).collect();
    parts.join(" ")
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Discord's JSON error codes.
pub(super) mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const OLD_MESSAGE_EDITS_SPENT: u32 = 30046;
    pub const OPENING_DIRECT_MESSAGES_TOO_FAST: u32 = 40003;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const BLOCKED_BY_USER: u32 = 50007;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const NO_SERVER_IN_COMMON: u32 = 50278;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
}
