//! Interactions from Discord's gateway, on as many shards as it asks for.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use futures_util::FutureExt;
use futures_util::future::select_all;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{ConfigBuilder, Intents, ShardId};
use twilight_http::request::TryIntoRequest;
use twilight_model::gateway::connection_info::BotConnectionInfo;

use super::api::Api;
use super::handler::InteractionHandler;
use super::settings::Config;
use super::shard::{Closed, Connection};
use crate::chat::Platform;
use crate::health::Health;
use crate::platform::BACKOFF;

/// Longer than the reconnection that Discord asks for every few hours.
const UNHEALTHY_AFTER: Duration = Duration::from_secs(8);

/// For each shard, when its last acknowledged heartbeat was sent, in Unix milliseconds.
type Acknowledged = watch::Sender<Vec<Option<i64>>>;

/// Runs until Discord closes a shard for good.
pub(super) async fn listen(
    api: &Api,
    config: &Config,
    handler: &Arc<InteractionHandler>,
    health: &Health,
) -> anyhow::Result<Infallible> {
    let acknowledged = Acknowledged::default();
    tokio::select! {
        error = run_shards(api, config, handler, &acknowledged) => Err(error),
        never = report(&acknowledged, handler, health) => Ok(never),
    }
}

async fn run_shards(
    api: &Api,
    config: &Config,
    handler: &Arc<InteractionHandler>,
    acknowledged: &Acknowledged,
) -> anyhow::Error {
    let (mut total, mut backoff) = (0, BACKOFF.build());
    loop {
        let info: BotConnectionInfo = api
            .fetch_with_retry("find Discord's gateway", || {
                api.twilight.gateway().authed().try_into_request()
            })
            .await;
        // Discord resets the token of a bot that identifies more often than this allows.
        let limit = info.session_start_limit;
        let identifies = InMemoryQueue::new(
            limit.max_concurrency,
            limit.remaining,
            Duration::from_millis(limit.reset_after),
            limit.total,
        );
        let shard_config = ConfigBuilder::new(config.token.reveal().to_owned(), Intents::empty())
            .proxy_url(config.gateway.clone().unwrap_or(info.url))
            .queue(identifies)
            .build();

        // The recommended number may lag behind a demand for more.
        total = info.shards.max(total + 1);
        acknowledged.send_replace(vec![None; total as usize]);
        let shards = (0..total).map(|number| {
            let connection = Connection::new(ShardId::new(number, total), shard_config.clone());
            let on_ack =
                move |sent| acknowledged.send_modify(|all| all[number as usize] = Some(sent));
            connection.run(handler, on_ack).boxed()
        });
        match select_all(shards).await.0 {
            Closed::NeedsMoreShards => tracing::info!(total, "Discord asks for more shards"),
            Closed::ForGood(error) => return error,
        }
        sleep(backoff.next().unwrap_or_default()).await;
    }
}

/// Reports the time up to which all interactions are stored: that of the slowest shard's last
/// acknowledged heartbeat.
async fn report(
    acknowledged: &Acknowledged,
    handler: &InteractionHandler,
    health: &Health,
) -> Infallible {
    let slowest = |all: &Vec<Option<i64>>| all.iter().copied().min().flatten();
    let (mut changes, mut last) = (acknowledged.subscribe(), None);
    loop {
        let progress = timeout(UNHEALTHY_AFTER, changes.wait_for(|all| slowest(all) > last));
        let next = progress.await.ok().and_then(|all| slowest(&*all.ok()?));
        health.set_up(Platform::Discord.name(), next.is_some());
        last = next.or(last);
        if let Some(sent) = next
            && handler.in_flight.all_stored().await
        {
            health.heard(Platform::Discord.name(), sent);
        }
    }
}
