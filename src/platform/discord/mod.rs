//! The Discord adapter.
//!
//! Interactions come from the [`gateway`] or the HTTP [`endpoint`]. The [`handler`] answers each
//! in time and leaves a [`ticket`], with which the [`messenger`] later shows the result.

mod api;
mod application;
mod commands;
mod endpoint;
mod gateway;
mod handler;
mod heartbeats;
mod in_flight;
mod interaction;
mod markdown;
mod messenger;
mod server_name;
mod settings;
mod shard;
mod ticket;
mod visibility;
mod wire;

use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;

use self::api::Api;
pub(crate) use self::application::{diagnose, set_profile};
use self::handler::InteractionHandler;
use self::messenger::DiscordMessenger;
pub(crate) use self::settings::Settings;
use self::settings::WRONG_TOKEN;
use self::ticket::PendingResponses;
use super::{Adapter, AdapterContext};
use crate::chat::Platform;

/// The adapter, if the settings turn it on.
pub(crate) fn adapter(
    settings: &Settings,
    context: &AdapterContext,
) -> anyhow::Result<Option<Adapter>> {
    let Some(config) = settings.config()? else {
        return Ok(None);
    };
    let api = Arc::new(Api::new(&config)?);
    let pending = Arc::<PendingResponses>::default();
    let handler = InteractionHandler::new(context, &api, &pending);
    let messenger = Arc::new(DiscordMessenger {
        api: Arc::clone(&api),
        pending,
        is_by_http: config.public_key.is_some(),
        budgets: settings.budgets(),
        has_live_board: context.board_links.is_some(),
    });
    let routes = config
        .public_key
        .map(|key| endpoint::routes(key, Arc::clone(&handler)))
        .unwrap_or_default();

    let AdapterContext { health, stop, .. } = context.clone();
    let listener = async move {
        let receive = async {
            if config.public_key.is_some() {
                health.set_up(Platform::Discord.name(), true);
                endpoint::watch(&api, &handler, &health).await
            } else {
                gateway::listen(&api, &config, &handler, &health).await
            }
        };
        let listen = async {
            let application = application::fetch_id(&api, &config).await;
            // Running games do not wait for the commands.
            let register = application::register(&api, application).map(Ok);
            tokio::try_join!(register, receive).map(drop)
        };
        let outcome = tokio::select! {
            biased;
            () = stop.cancelled() => Ok(()),
            () = api.token_refused() => Err(anyhow!(WRONG_TOKEN)),
            outcome = listen => outcome,
        };
        handler.finish().await;
        outcome
    };
    Ok(Some(Adapter {
        messenger,
        routes,
        listener: Box::pin(listener),
    }))
}
