//! The Telegram adapter, on teloxide's types and requests.
//!
//! Updates come by [`polling`] or by [`webhook`]. The [`handler`] reads each one and gives it to
//! the dispatcher, and only then is it confirmed. Messages leave through the [`messenger`].

mod api;
mod doctor;
mod file_id_cache;
mod handler;
mod inbox;
mod layout;
mod menu;
mod messenger;
mod mini_app;
mod pending;
mod polling;
mod profile;
mod settings;
mod update;
mod webhook;
mod webhook_monitor;
mod wire;

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::try_join;

use self::api::Api;
pub(crate) use self::doctor::diagnose;
use self::file_id_cache::FileIdCache;
use self::handler::UpdateHandler;
use self::messenger::TelegramMessenger;
pub(crate) use self::profile::set_profile;
pub(crate) use self::settings::Settings;
use self::webhook::Endpoint;
use super::{Adapter, AdapterContext};

/// The adapter, if the settings turn it on.
pub(crate) fn adapter(
    settings: &Settings,
    context: &AdapterContext,
) -> anyhow::Result<Option<Adapter>> {
    let Some(api) = Api::new(settings)? else {
        return Ok(None);
    };
    let webhook = settings.webhook()?;
    let limits = context.paced.then(|| settings.rate_limits());
    let mut board_links = context.board_links.clone();
    if board_links
        .take_if(|links| !mini_app::can_open(&links.site))
        .is_some()
    {
        tracing::warn!("{}", mini_app::UNUSABLE_SITE);
    }
    let messenger = Arc::new(TelegramMessenger {
        file_ids: FileIdCache::new(api.clone(), &settings.storage_chats()?, limits),
        budgets: settings.rate_limits().budgets(),
        api: api.clone(),
        board_links,
    });
    let handler = UpdateHandler::new(api.clone(), context.clone());
    let webhook = webhook.map(|webhook| Endpoint::new(webhook, handler.clone()));
    let routes = match &webhook {
        Some(webhook) => webhook.routes(),
        None => axum::Router::new(),
    };
    let stop = context.stop.clone();
    let listener = async move {
        let receive = async {
            match &webhook {
                Some(webhook) => webhook.register_and_watch().await,
                None => polling::run(&handler).await,
            }
        };
        let publish = async {
            menu::publish(&api).await;
            Ok(())
        };
        let outcome = stop.run_until_cancelled(try_join(receive, publish)).await;
        handler.finish().await;
        outcome.transpose().map(drop)
    };
    Ok(Some(Adapter {
        messenger,
        routes,
        listener: listener.boxed(),
    }))
}
