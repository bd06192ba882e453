//! What every adapter is given, and what it gives back.

use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio_util::sync::CancellationToken;

use crate::chat::Dispatcher;
use crate::health::Health;
use crate::outbox::Messenger;
use crate::service::people::links::BoardLinks;
use crate::store::Store;

/// What an adapter is given.
#[derive(Clone)]
pub(crate) struct AdapterContext {
    pub dispatcher: Arc<Dispatcher>,
    /// For what a platform keeps of its own: Telegram's inbox, and the browser chat's messages.
    pub store: Store,
    pub health: Arc<Health>,
    /// Where the routes are served.
    pub address: SocketAddr,
    /// None if there is no live board to lead to.
    pub board_links: Option<BoardLinks>,
    /// False when `RATE_LIMITS` is off.
    pub paced: bool,
    pub stop: CancellationToken,
}

/// A platform, ready to run. Making one touches no network.
pub(crate) struct Adapter {
    pub messenger: Arc<dyn Messenger>,
    pub routes: axum::Router,
    /// Connects, and gives events to the dispatcher until [`AdapterContext::stop`]. It reports the
    /// connection's state to [`Health`], and retries while the platform is out of reach. It fails
    /// only for what the operator must mend, in one line that says how.
    pub listener: BoxFuture<'static, anyhow::Result<()>>,
}
