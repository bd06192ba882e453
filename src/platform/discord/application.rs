//! The application as Discord knows it: its commands, its invitation, and where its interactions go.

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use twilight_http::request::{Request, TryIntoRequest};
use twilight_http::routing::Route;
use twilight_model::guild::Permissions;
use twilight_model::id::Id;
use twilight_model::id::marker::ApplicationMarker;

use super::api::Api;
use super::commands;
use super::settings::{Config, Settings, WRONG_TOKEN};
use super::wire::Application;
use crate::chat::{Language, say};
use crate::platform::{Finding, Severity};

/// What it takes to post and edit a board once the interaction's token has run out.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

/// The type of the command that launches an Activity.
const ENTRY_POINT: u8 = 4;

/// Learns the application's id, and prints the invitation.
pub(super) async fn fetch_id(api: &Api, config: &Config) -> Id<ApplicationMarker> {
    let application: Application = api
        .fetch_with_retry("reach Discord", || {
            api.twilight.current_user_application().try_into_request()
        })
        .await;
    println!(
        "Add the bot to a Discord server: {}",
        invitation(&application)
    );
    let delivery = delivery(&application, config);
    if delivery.level != Severity::Fine {
        tracing::warn!("{}", delivery.text);
    }
    application.id
}

/// Registers the slash commands. Discord rations this, so it may take hours.
pub(super) async fn register(api: &Api, application: Id<ApplicationMarker>) {
    let client = api.twilight.interaction(application);
    let list = || {
        client
            .global_commands()
            .with_localizations(true)
            .try_into_request()
    };
    let mut commands: Vec<Value> = api.fetch_with_retry("list Discord's commands", list).await;
    // Discord refuses a list that would remove an app's Entry Point command.
    commands.retain(|command| command["type"] == ENTRY_POINT);
    commands.extend(commands::all().iter().map(|command| json!(command)));
    let route = Route::SetGlobalCommands {
        application_id: application.get(),
    };
    let register = || Request::builder(&route).json(&commands).build();
    let _: IgnoredAny = api
        .fetch_with_retry("register Discord's commands", register)
        .await;
}

/// Gives the application a description, unless it has one.
pub(crate) async fn set_profile(settings: &Settings) -> anyhow::Result<()> {
    let Some(config) = settings.config()? else {
        return Ok(());
    };
    let api = Api::new(&config)?;
    let refused = |error| anyhow::anyhow!("Discord did not take the description: {error}");
    let application = api.fetch::<Application>(api.twilight.current_user_application());
    if application.await.map_err(refused)?.description.is_empty() {
        let description = say!(Language::default(), "profile-long");
        let update = api.twilight.update_current_user_application();
        (api.call(update.description(&description)).await).map_err(refused)?;
    }
    Ok(())
}

/// What `damka doctor` says of Discord: nothing, while it is off. Changes nothing there.
pub(crate) async fn diagnose(settings: &Settings) -> Vec<Finding> {
    examine(settings).await.unwrap_or_else(|error| {
        vec![Finding {
            level: Severity::Broken,
            text: error.to_string(),
        }]
    })
}

async fn examine(settings: &Settings) -> anyhow::Result<Vec<Finding>> {
    let Some(config) = settings.config()? else {
        return Ok(Vec::new());
    };
    let api = Api::new(&config)?;
    let application: Application = match api.fetch(api.twilight.current_user_application()).await {
        Ok(application) => application,
        Err(_) if api.is_token_refused() => anyhow::bail!(WRONG_TOKEN),
        Err(error) => {
            anyhow::bail!("cannot reach Discord: {error}. Check the network and DISCORD_API_URL")
        }
    };
    let token = Finding {
        level: Severity::Fine,
        text: format!(
            "the token is that of {:?}. Add it to a server: {}",
            application.name,
            invitation(&application)
        ),
    };
    let code_grant = application.bot_require_code_grant.then(|| Finding {
        level: Severity::Broken,
        text: "the invitation cannot work. On the application's Bot page, turn off Requires OAuth2 Code Grant".to_owned(),
    });
    let findings = [token, delivery(&application, &config)];
    Ok(findings.into_iter().chain(code_grant).collect())
}

fn invitation(application: &Application) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application.id,
        PERMISSIONS.bits()
    )
}

/// Whether Discord sends interactions where the bot listens. It uses one way, never both.
fn delivery(application: &Application, config: &Config) -> Finding {
    let (level, text) = match (config.public_key, application.endpoint_url()) {
        (None, None) => (Severity::Fine, "interactions come by the gateway".to_owned()),
        (None, Some(url)) => (
            Severity::Broken,
            format!(
                "Discord sends interactions to {url:?}, so the gateway gets none. Set DISCORD_PUBLIC_KEY, or clear the Interactions Endpoint URL on the application's General Information page"
            ),
        ),
        (Some(key), _) if !hex::encode(key).eq_ignore_ascii_case(&application.verify_key) => (
            Severity::Broken,
            format!(
                "DISCORD_PUBLIC_KEY is not this application's. Set it to {:?}",
                application.verify_key
            ),
        ),
        (Some(_), None) => (
            Severity::Broken,
            "Discord has nowhere to send interactions. With the bot running, set the Interactions Endpoint URL on the application's General Information page to https://YOUR-HOST/discord, or unset DISCORD_PUBLIC_KEY".to_owned(),
        ),
        (Some(_), Some(url)) => (Severity::Fine, format!("interactions come to {url:?}")),
    };
    Finding { level, text }
}
