//! The other processes on a PostgreSQL database: hearing from them, and noticing that one has died.
//!
//! Each process keeps one connection on which it listens. That and all its other connections hold
//! an advisory lock named after the process. The server drops a lock with its connection, so the
//! leases of a killed process are soon taken back, while one that has merely lost a connection
//! keeps them. If a whole machine stops answering, its leases are left to expire.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::postgres::PgListener;
use sqlx::{AssertSqlSafe, Executor};
use tokio::time::{Instant, sleep, timeout};

use super::connection::within;
use super::notifier::{CHANNEL, Notification, Notifier};
use crate::model::Announcement;
use crate::store::{Result, Store};

/// The first half of every process's lock: "damk" in ASCII.
const LOCK_CLASS: i32 = 0x6461_6d6b;
const CHECK_EVERY: Duration = Duration::from_millis(500);
/// How long a process's lock must be missing. One that is alive reconnects sooner than this.
const DEAD_AFTER: Duration = Duration::from_secs(1);
/// After the server restarts, every process needs a moment to take its lock again.
const RECONNECT_GRACE: Duration = Duration::from_secs(3);
/// A quiet connection looks just like a dead one, until it is asked something.
const PING_AFTER: Duration = Duration::from_secs(2);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
const JOIN_TIMEOUT: Duration = Duration::from_secs(10);

/// The statements by which a new connection shows its process to be alive. The keepalives let the
/// server end it once the other end has gone.
pub(in crate::store) fn sign_of_life(process: i32) -> String {
    format!(
        "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
         DO $$ BEGIN PERFORM pg_advisory_lock_shared({LOCK_CLASS}, {process}); END $$"
    )
}

/// Opens the connection on which this process hears the others.
pub(in crate::store) async fn join(url: &str, process: i32) -> sqlx::Result<PgListener> {
    let connect = async {
        let mut listener = PgListener::connect(url).await?;
        // A connection that came back by itself would hide that notifications were lost.
        listener.eager_reconnect(false);
        let setup = AssertSqlSafe(sign_of_life(process));
        listener.execute(setup).await?;
        listener.listen(CHANNEL).await?;
        Ok(listener)
    };
    within(JOIN_TIMEOUT, connect).await
}

/// Exchanges notifications with the other processes, and takes back the leases of dead ones.
pub(in crate::store) async fn run(
    store: &Store,
    notifier: &Notifier,
    url: &str,
    mut listener: PgListener,
) {
    let mut grace = Duration::ZERO;
    loop {
        tokio::select! {
            () = listen(store, listener) => {}
            never = notifier.run(&store.pool, store.process) => match never {},
            never = watch_for_deaths(store, grace) => match never {},
        }
        grace = RECONNECT_GRACE;
        let rejoined = (|| join(url, store.process))
            .retry(
                ConstantBuilder::new()
                    .with_delay(CHECK_EVERY)
                    .without_max_times(),
            )
            .notify(|error, _| tracing::debug!(%error, "not listening to other processes"));
        listener = rejoined.await.expect("it is tried without end");
        store.signals.announce(Announcement::Gap);
    }
}

/// Passes on what other processes have committed, until the connection is lost.
async fn listen(store: &Store, mut listener: PgListener) {
    loop {
        let received = match timeout(PING_AFTER, listener.try_recv()).await {
            Ok(Ok(Some(received))) => received,
            Err(_quiet) if answers(&mut listener).await => continue,
            _ => return,
        };
        let read = Notification::read(received.payload());
        let Some((_, news)) = read.filter(|&(sender, _)| sender != store.process) else {
            continue;
        };
        news.signals()
            .for_each(|signal| store.signals.raise(signal));
        for &event in &news.events {
            store.signals.tell(event);
        }
        for game in news.games {
            store.signals.announce(Announcement::Changed(game));
        }
    }
}

async fn answers(listener: &mut PgListener) -> bool {
    // Listening twice changes nothing, and leaves the connection's job in `pg_stat_activity`.
    let ping = listener.execute(AssertSqlSafe(format!("LISTEN {CHANNEL}")));
    within(ANSWER_TIMEOUT, ping).await.is_ok()
}

async fn watch_for_deaths(store: &Store, grace: Duration) -> Infallible {
    sleep(grace).await;
    let mut missing_since = HashMap::new();
    loop {
        if let Err(error) = release_the_dead(store, &mut missing_since).await {
            tracing::debug!(%error, "leases were not checked");
            missing_since.clear();
        }
        sleep(CHECK_EVERY).await;
    }
}

async fn release_the_dead(store: &Store, missing_since: &mut HashMap<i64, Instant>) -> Result<()> {
    // In this order, a process that starts meanwhile is never taken for dead.
    let mut missing = store.other_lease_holders().await?;
    if !missing.is_empty() {
        let alive: Vec<i64> = sqlx::query_scalar(
            "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1",
        )
        .bind(i64::from(LOCK_CLASS))
        .fetch_all(store.read().await?.db())
        .await?;
        missing.retain(|holder| !alive.contains(holder));
    }
    missing_since.retain(|holder, _| missing.contains(holder));
    missing.retain(|&holder| {
        let since = missing_since.entry(holder).or_insert_with(Instant::now);
        since.elapsed() >= DEAD_AFTER
    });
    store.release_leases(&missing).await
}
