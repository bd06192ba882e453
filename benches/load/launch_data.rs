//! What Telegram gives a Mini App, and the app's calls take as proof of who is asking.

use aws_lc_rs::hmac;
use serde_json::json;

use crate::telegram::TOKEN;

pub fn launch_data(account: i64) -> String {
    let user = json!({"id": account, "first_name": "Player"}).to_string();
    let date = jiff::Timestamp::now().as_second().to_string();
    let sign = |key: &[u8], text: &str| {
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), text.as_bytes())
    };
    let hash = sign(
        sign(b"WebAppData", TOKEN).as_ref(),
        &format!("auth_date={date}\nuser={user}"),
    );
    url::form_urlencoded::Serializer::new(String::new())
        .extend_pairs([
            ("auth_date", date),
            ("user", user),
            ("hash", hex::encode(hash)),
        ])
        .finish()
}
