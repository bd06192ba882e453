//! What the workers share.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::sync::watch;

use crate::health::Health;
use crate::metrics::Metrics;
use crate::service::GameService;
use crate::service::study::uploads::FileSource;

/// How often a worker looks for work when no signal comes.
const POLL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct WorkerContext {
    pub service: GameService,
    pub health: Arc<Health>,
    pub metrics: Arc<Metrics>,

    pub files: Arc<dyn FileSource>,
    /// How many deep searches may run at once.
    pub threads: usize,
    /// Whether the bot pauses before a quick move. It does not while game time stands still.
    pub bot_pauses: bool,
    /// Set it after dropping the workers, to end the searches that they left running.
    pub stop: Arc<AtomicBool>,
}

/// Waits for a signal, or for the next look without one.
pub(super) async fn wait_for_work(signal: &mut watch::Receiver<()>) {
    let _ = tokio::time::timeout(POLL, signal.changed()).await;
}
