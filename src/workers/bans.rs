//! Carries out new bans. The command line only writes their rows, and cannot wake the bot.

use std::time::Duration;

use crate::service::GameService;
use crate::service::people::bans;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub(super) async fn run(service: GameService) {
    loop {
        match bans::enforce_next(&service).await {
            Ok(true) => continue,
            Ok(false) => {}
            Err(error) => tracing::debug!(%error, "new bans were not carried out"),
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
