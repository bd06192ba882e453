//! The other processes on a PostgreSQL database: waking them, and noticing that one has died.
//!
//! Each process keeps one connection on which it listens, and holds an advisory lock named after
//! itself. The server drops the lock with the connection, so the leases of a killed process are
//! taken back at once. Those of a machine that falls silent run out in their own time.

use std::convert::Infallible;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::sync::Notify;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Result, Signal, Store};

const CHANNEL: &str = "damka";
/// The first half of every process's lock: "damk" in ASCII.
const LOCK_CLASS: i32 = 0x6461_6d6b;
const BETWEEN_NOTIFICATIONS: Duration = Duration::from_millis(20);
const BETWEEN_ROLL_CALLS: Duration = Duration::from_millis(500);
/// After the server restarts, every process needs a moment to take its lock again.
const TIME_TO_RETURN: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Peers {
    /// The signals that the others have not been sent yet.
    untold: AtomicU8,
    news: Notify,
    pub leaving: CancellationToken,
}

/// Opens the connection that shows this process to be alive.
pub(super) async fn join(url: &str, process: i32) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    // A connection that came back by itself would be without the lock.
    listener.eager_reconnect(false);
    let lock = sqlx::query("SELECT pg_advisory_lock_shared($1, $2)");
    lock.bind(LOCK_CLASS)
        .bind(process)
        .execute(&mut listener)
        .await?;
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

impl Peers {
    pub(super) fn tell(&self, signal: Signal) {
        self.untold.fetch_or(signal.bit(), Ordering::AcqRel);
        self.news.notify_one();
    }

    pub(super) async fn keep_in_touch(&self, store: &Store, url: &str, mut listener: PgListener) {
        let mut grace = Duration::ZERO;
        loop {
            tokio::select! {
                () = listen(store, listener) => {}
                never = self.notify(store) => match never {},
                never = call_the_roll(store, grace) => match never {},
            }
            grace = TIME_TO_RETURN;
            listener = loop {
                sleep(BETWEEN_ROLL_CALLS).await;
                match join(url, store.process).await {
                    Ok(listener) => break listener,
                    Err(error) => tracing::debug!(%error, "not listening to other processes"),
                }
            };
        }
    }

    /// PostgreSQL commits the transactions that notify one at a time. So signals go out after
    /// their commits, and many together.
    async fn notify(&self, store: &Store) -> Infallible {
        loop {
            self.news.notified().await;
            let signals = self.untold.swap(0, Ordering::AcqRel);
            let notify = sqlx::query("SELECT pg_notify($1, $2)")
                .bind(CHANNEL)
                .bind(format!("{} {signals}", store.process));
            if let Err(error) = notify.execute(&store.pool).await {
                tracing::debug!(%error, "other processes were not woken");
            }
            sleep(BETWEEN_NOTIFICATIONS).await;
        }
    }
}

/// Passes on the signals of other processes, until the connection is lost.
async fn listen(store: &Store, mut listener: PgListener) {
    while let Ok(Some(notification)) = listener.try_recv().await {
        let (sender, signals) = notification.payload().split_once(' ').unwrap_or_default();
        let signals: u8 = signals.parse().unwrap_or(0);
        for signal in Signal::ALL {
            if signals & signal.bit() != 0 && sender.parse() != Ok(store.process) {
                store.signals.raise(signal);
            }
        }
    }
}

async fn call_the_roll(store: &Store, grace: Duration) -> Infallible {
    sleep(grace).await;
    loop {
        if let Err(error) = release_the_dead(store).await {
            tracing::debug!(%error, "leases were not checked");
        }
        sleep(BETWEEN_ROLL_CALLS).await;
    }
}

async fn release_the_dead(store: &Store) -> Result<()> {
    // In this order, a process that starts meanwhile is never taken for dead.
    let mut holders = store.other_lease_holders().await?;
    if !holders.is_empty() {
        let alive: Vec<i64> = sqlx::query_scalar(
            "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1",
        )
        .bind(i64::from(LOCK_CLASS))
        .fetch_all(&store.pool)
        .await?;
        holders.retain(|holder| !alive.contains(holder));
    }
    store.release_leases(&holders).await
}
