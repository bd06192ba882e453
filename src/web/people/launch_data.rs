//! Checking the launch data that Telegram gives a Mini App.

use std::collections::BTreeMap;
use std::time::Duration;

use aws_lc_rs::hmac;
use jiff::Timestamp;
use serde::Deserialize;

const LIFETIME_SECONDS: i64 = 24 * 60 * 60;
/// Telegram's clock may be ahead of this machine's.
const SKEW_SECONDS: i64 = 5 * 60;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub(in crate::web) struct TelegramUser {
    pub id: u64,
    pub first_name: String,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

pub(in crate::web) struct LaunchData {
    pub user: TelegramUser,
    pub signature: Vec<u8>,
    pub time_left: Duration,
}

pub(in crate::web) struct LaunchKey(hmac::Key);

impl LaunchKey {
    pub(in crate::web) fn new(bot_token: &str) -> Self {
        let constant = hmac::Key::new(hmac::HMAC_SHA256, b"WebAppData");
        let secret = hmac::sign(&constant, bot_token.as_bytes());
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_ref()))
    }

    /// Who opened the Mini App, if Telegram signed the data for this bot within the last day.
    pub(in crate::web) fn verify(&self, data: &str, now: Timestamp) -> Option<LaunchData> {
        let mut fields: BTreeMap<_, _> = url::form_urlencoded::parse(data.as_bytes()).collect();
        let hash = hex::decode(&*fields.remove("hash")?).ok()?;
        let lines = fields.iter().map(|(key, value)| format!("{key}={value}"));
        let signed = lines.collect::<Vec<_>>().join("\n");
        hmac::verify(&self.0, signed.as_bytes(), &hash).ok()?;

        let age = (now.as_second()).checked_sub(fields.get("auth_date")?.parse().ok()?)?;
        let user = serde_json::from_str(fields.get("user")?).ok()?;
        let is_fresh = (-SKEW_SECONDS..LIFETIME_SECONDS).contains(&age);
        is_fresh.then(|| LaunchData {
            user,
            signature: hash,
            time_left: Duration::from_secs(LIFETIME_SECONDS.abs_diff(age)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Signed with Python's `hmac`, for the token `1:abc`.
    const DATA: &str = "user=%7B%22id%22%3A42%2C%22first_name%22%3A%22%D0%90%D0%BD%D1%8F%20%26%20Co%22\
        %2C%22language_code%22%3A%22ru%22%7D\
        &signature=s\
        &auth_date=1800000000\
        &hash=1d9710c5e91f8011562bc34a7da03d306ab37afd399a4c2373adb3c17133055d";
    const SIGNED_AT: i64 = 1_800_000_000;

    fn verify(token: &str, data: &str, age: i64) -> Option<TelegramUser> {
        let now = Timestamp::from_second(SIGNED_AT + age).unwrap();
        Some(LaunchKey::new(token).verify(data, now)?.user)
    }

    #[test]
    fn launch_data_names_its_user_for_a_day() {
        let anna = TelegramUser {
            id: 42,
            first_name: "Аня & Co".into(),
            language_code: Some("ru".into()),
            username: None,
        };
        assert_eq!(verify("1:abc", DATA, LIFETIME_SECONDS - 1), Some(anna));
        assert_eq!(verify("1:abc", DATA, LIFETIME_SECONDS), None);
        assert_eq!(verify("1:abc", DATA, -SKEW_SECONDS - 1), None);
    }

    #[test]
    fn changed_data_and_another_bots_data_are_refused() {
        assert_eq!(verify("2:abc", DATA, 0), None);
        let (unsigned, _) = DATA.split_once("&hash").unwrap();
        for changed in [
            &DATA.replace("42", "43"),
            &DATA.replace("signature=s", "signature=t"),
            &format!("{DATA}&user=%7B%22id%22%3A1%2C%22first_name%22%3A%22%22%7D"),
            &format!("{unsigned}&hash="),
            unsigned,
            "",
        ] {
            assert_eq!(verify("1:abc", changed, 0), None, "{changed}");
        }
    }
}
