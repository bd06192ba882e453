//! What people see of the bot before they press Start: its descriptions and its menu button.

use anyhow::anyhow;
use serde_json::{Value, json};
use teloxide::RequestError;

use super::api::Api;
use super::menu::language_code;
use super::mini_app;
use super::settings::Settings;
use crate::chat::{Language, say};

/// Sets what the API lets a bot set, and gives the steps that are left for @BotFather.
pub(crate) async fn set_profile(
    settings: &Settings,
    site: Option<&str>,
) -> anyhow::Result<Vec<String>> {
    let Some(api) = Api::new(settings)? else {
        return Ok(Vec::new());
    };
    let app = (site.filter(|site| mini_app::can_open(site))).map(|site| format!("{site}/board/"));
    (set(&api, app.as_deref()).await)
        .map_err(|error| anyhow!("Telegram did not take the profile: {}", api.cause(&error)))
}

async fn set(api: &Api, app: Option<&str>) -> Result<Vec<String>, RequestError> {
    let short: fn(Language) -> String = |language| say!(language, "profile-short");
    for (method, field, wording) in [
        ("MyShortDescription", "short_description", short),
        ("MyDescription", "description", |language| {
            say!(language, "profile-long")
        }),
    ] {
        // A description that the operator has written stays, for every language.
        let present: Value = api.call(&format!("get{method}"), json!({})).await?;
        let ours = wording(Language::default());
        if present[field]
            .as_str()
            .is_some_and(|text| !text.is_empty() && text != ours)
        {
            continue;
        }
        for language in Language::ALL {
            let (text, code) = (wording(language), language_code(language));
            let parameters = json!({field: text, "language_code": code.unwrap_or_default()});
            api.call::<bool>(&format!("set{method}"), parameters)
                .await?;
        }
    }
    if let Some(url) = app {
        let button = json!({"type": "web_app", "text": "Damka", "web_app": {"url": url}});
        (api.call::<bool>("setChatMenuButton", json!({"menu_button": button}))).await?;
    }

    let me = api.me().await?;
    let mini_app = app.filter(|_| !me.has_main_web_app).map(|url| {
        format!("To open the app from groups: in @BotFather choose /mybots, Bot Settings, Configure Mini App, and enable it with {url}")
    });
    let picture = "To give the bot a picture: send /setuserpic to @BotFather".to_owned();
    Ok(mini_app.into_iter().chain([picture]).collect())
}
