//! Telegram's limits on text, buttons and files.

use serde_json::Value;
use url::{Host, Url};

use super::model::Button;
use super::{Chat, Posted, Refusal};

pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn ensure(holds: bool, description: &str) -> Result<(), Refusal> {
    holds
        .then_some(())
        .ok_or_else(|| Refusal::fault(description))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

impl Posted {
    /// Takes its text from a field of a call: `caption`, or one of the names of a message's text.
    pub(super) fn write(&mut self, from: &Value, field: &str) -> Result<(), Refusal> {
        let text = string(&from[field]);
        let entities = if field == "caption" {
            ensure(units(text) <= 1024, "message caption is too long")?;
            &from["caption_entities"]
        } else {
            ensure(!text.trim().is_empty(), "message text is empty")?;
            ensure(units(text) <= 4096, "message is too long")?;
            &from["entities"]
        };
        ensure(from["parse_mode"].is_null(), "this fake reads no markup")?;
        ensure(list(entities).len() <= 100, "ENTITIES_TOO_LONG")?;
        let wide: Vec<_> = text.encode_utf16().collect();
        let covered = |entity: &Value| {
            let start = entity["offset"].as_u64()? as usize;
            let part = wide.get(start..start + entity["length"].as_u64()? as usize)?;
            let kind = string(&entity["type"]).to_owned();
            Some((kind, String::from_utf16(part).ok()?))
        };
        let styled = list(entities).iter().map(covered).collect::<Option<_>>();
        self.styled = styled.ok_or_else(|| Refusal::fault("ENTITY_BOUNDS_INVALID"))?;
        self.text = text.to_owned();
        Ok(())
    }

    /// A call with no markup removes the buttons.
    pub(super) fn set_buttons(&mut self, call: &Value) -> Result<(), Refusal> {
        let button = |key: &Value| Button {
            label: string(&key["text"]).to_owned(),
            data: match (key["url"].as_str(), key["web_app"]["url"].as_str()) {
                (Some(url), _) => format!("url {url}"),
                (_, Some(url)) => format!("web_app {url}"),
                _ => string(&key["callback_data"]).to_owned(),
            },
        };
        let rows = list(&call["reply_markup"]["inline_keyboard"]).iter();
        rows.clone().flat_map(list).try_for_each(check_link)?;
        self.buttons = rows
            .map(|row| list(row).iter().map(button).collect())
            .collect();
        let all = || self.buttons.iter().flatten();
        let fits = self.buttons.iter().all(|row| row.len() <= 8) && all().count() <= 100;
        ensure(fits, "more than 8 buttons a row, or 100 in all")?;
        let size = call["reply_markup"].to_string().len();
        ensure(size <= 10_000, "reply markup is too long")?;
        let is_labelled = all().all(|button| !button.label.trim().is_empty());
        ensure(is_labelled, "a button with no text vanishes")?;
        let has_mini_app = all().any(|button| button.data.starts_with("web_app "));
        ensure(
            !has_mini_app || self.chat.kind == "private",
            "BUTTON_TYPE_INVALID",
        )?;
        let is_link = |data: &str| data.starts_with("url ") || data.starts_with("web_app ");
        let has_data =
            all().all(|button| is_link(&button.data) || (1..=64).contains(&button.data.len()));
        ensure(has_data, "BUTTON_DATA_INVALID")
    }
}

/// The form of a deep link's payload and of a webhook's secret.
pub fn is_token(text: &str, longest: usize) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    (1..=longest).contains(&text.len()) && text.bytes().all(is_plain)
}

/// One bad address in a button costs the whole message.
fn check_link(button: &Value) -> Result<(), Refusal> {
    let mini_app = button["web_app"]["url"].as_str();
    let Some(address) = mini_app.or(button["url"].as_str()) else {
        return Ok(());
    };
    let has_host = |url: &Url| match url.host() {
        Some(Host::Domain(name)) => name.contains('.'),
        address => address.is_some(),
    };
    let url = Url::parse(address).ok().filter(has_host);
    let url = url.ok_or_else(|| Refusal::fault("inline keyboard button URL: Wrong HTTP URL"))?;
    let is_secure = mini_app.is_none() || url.scheme() == "https";
    ensure(is_secure, "Web App URL: Only HTTPS links are allowed")?;
    let is_carried = url.query_pairs().all(|(key, payload)| match &*key {
        "start" => is_token(&payload, 64),
        "startapp" => is_token(&payload, 512),
        _ => true,
    });
    ensure(is_carried, "a deep link would lose its payload")
}

pub fn check_file(kind: &str, bytes: &[u8]) -> Result<(), Refusal> {
    let (signature, largest): (&[u8], _) = match kind {
        "photo" => (b"\x89PNG", 10 << 20),
        "animation" => (b"GIF8", 50 << 20),
        _ => (b"", 50 << 20),
    };
    ensure(!bytes.is_empty(), "file must be non-empty")?;
    ensure(bytes.len() <= largest, "file is too big")?;
    ensure(bytes.starts_with(signature), "IMAGE_PROCESS_FAILED")?;
    if kind != "photo" {
        return Ok(());
    }
    // A PNG's header has its width and height at these offsets.
    let [width, height] =
        [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()));
    let fits = width + height <= 10_000 && width.max(height) <= 20 * width.min(height);
    ensure(fits, "PHOTO_INVALID_DIMENSIONS")
}

/// The message that an inline result would post.
pub fn article(chat: Chat, result: &Value) -> Result<Posted, Refusal> {
    ensure(result["type"] == "article", "this fake posts only articles")?;
    let id = string(&result["id"]);
    ensure((1..=64).contains(&id.len()), "RESULT_ID_INVALID")?;
    ensure(!string(&result["title"]).is_empty(), "ARTICLE_TITLE_EMPTY")?;
    let mut posted = Posted::blank(chat, 0);
    posted.write(&result["input_message_content"], "message_text")?;
    posted.set_buttons(result)?;
    Ok(posted)
}
