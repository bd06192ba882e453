//! Carries out new bans. The command line only writes their rows, and cannot wake the bot.

use std::collections::HashSet;
use std::time::Duration;

use crate::service::GameService;
use crate::service::people::bans;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub(super) async fn run(service: GameService) {
    // A ban that fails is tried again at every look, but logged once.
    let mut failed = HashSet::new();
    loop {
        let waiting = bans::unenforced(&service).await.unwrap_or_else(|error| {
            tracing::debug!(%error, "new bans were not read");
            Vec::new()
        });
        for player in waiting {
            if let Err(error) = bans::enforce(&service, player).await
                && failed.insert(player)
            {
                tracing::warn!(%error, %player, "a banned player is still in their games and events");
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
