//! Keeps the explorer's index up to date, older games and uploads included.
//!
//! Games are replayed on a thread that gives way to all others, and written a few pages at a time
//! at a low priority, so that a move waits for at most one short write. The indexer rests after each
//! piece of work, so that few moves meet even that.

use std::time::Duration;

use tokio::time::Instant;

use super::context::wait_for_work;
use crate::game::Subject;
use crate::priority::{Priority, ThreadPool};
use crate::store::{Build, Page, Result, Signal, Store, StoreError, Tx, Unindexed};

/// Read by one statement, so that the few readers are soon free again.
const GAMES_A_READ: usize = 200;
const PAGES_A_WRITE: usize = 6;
/// A rest is this many times as long as the work before it, which is slower on a busy machine.
const REST: u32 = 7;
const LONGEST_REST: Duration = Duration::from_millis(100);
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);

struct Indexer {
    store: Store,
    thread: ThreadPool,
    busy_since: Instant,
}

pub(super) async fn run(store: Store) {
    let mut unindexed = store.subscribe(Signal::Unindexed);
    let mut indexer = Indexer {
        store,
        thread: ThreadPool::in_background("explorer"),
        busy_since: Instant::now(),
    };
    loop {
        unindexed.mark_unchanged();
        match indexer.step().await {
            Ok(true) | Err(StoreError::Conflict) => {}
            Ok(false) => {
                wait_for_work(&mut unindexed).await;
                indexer.busy_since = Instant::now();
            }
            Err(error) => {
                tracing::warn!(%error, "games could not be indexed for the explorer");
                tokio::time::sleep(AFTER_A_FAILURE).await;
            }
        }
    }
}

impl Indexer {
    /// Does a little of each kind of work, and says whether there was any.
    async fn step(&mut self) -> Result<bool> {
        let work = self.store.read().await?.explorer().work().await?;
        if work.game.is_some() {
            let mut tx = self.begin().await?;
            let has_more = tx.explorer().queue_games().await?;
            tx.commit().await?;
            // A backlog is queued whole first, so that each owner's share is built only once.
            if has_more {
                return Ok(true);
            }
        }
        if let Some(upload) = work.upload {
            let mut tx = self.begin().await?;
            tx.explorer().queue_upload(upload).await?;
            tx.commit().await?;
        }
        if let Some(owner) = work.waiting {
            self.build(owner).await?;
        }
        if work.dropped.is_some() {
            let mut tx = self.begin().await?;
            tx.explorer().sweep().await?;
            tx.commit().await?;
        }
        Ok(!work.is_done())
    }

    async fn rest(&mut self) {
        tokio::time::sleep(LONGEST_REST.min(REST * self.busy_since.elapsed())).await;
        self.busy_since = Instant::now();
    }

    async fn begin(&mut self) -> Result<Tx> {
        self.rest().await;
        self.store.begin_unsynced_at(Priority::Background).await
    }

    async fn build(&mut self, owner: Subject) -> Result<()> {
        let plan = self.store.read().await?.explorer().plan(owner).await?;
        let Some(build) = plan else { return Ok(()) };
        let mut tx = self.begin().await?;
        tx.explorer().begin(&build).await?;
        tx.commit().await?;
        let written = self.write(&build).await;
        if !matches!(written, Ok(true)) {
            let mut tx = self.begin().await?;
            tx.explorer().abandon(&build).await?;
            tx.commit().await?;
        }
        written.map(drop)
    }

    /// Gives false if the build has been overtaken.
    async fn write(&mut self, build: &Build) -> Result<bool> {
        let pages = self.pages(build).await?;
        let mut tx = self.begin().await?;
        for (index, some) in pages.chunks(PAGES_A_WRITE).enumerate() {
            if index > 0 {
                tx.commit().await?;
                tx = self.begin().await?;
            }
            if !tx.explorer().add_pages(build, some).await? {
                return Ok(false);
            }
        }
        let is_current = tx.explorer().finish(build).await?;
        if is_current {
            tx.commit().await?;
        }
        Ok(is_current)
    }

    async fn pages(&mut self, build: &Build) -> Result<Vec<Page>> {
        let mut records = Vec::new();
        for skip in (0..build.size()).step_by(GAMES_A_READ) {
            self.rest().await;
            let mut tx = self.store.read().await?;
            let games = tx.explorer().games(build, skip, GAMES_A_READ).await;
            drop(tx);
            let games = or_none_if_damaged(games)?;
            let replay = |game: &Unindexed| or_none_if_damaged(game.records());
            let replayed =
                self.compute(move || games.iter().map(replay).collect::<Result<Vec<_>>>());
            records.extend(replayed.await??.concat());
        }
        self.compute(move || Page::all_of(records)).await
    }

    async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let done = self.thread.run(Priority::Background, work).await;
        done.ok_or_else(|| StoreError::broken("indexing has panicked"))
    }
}

/// A damaged game would fail again at every try, and keep all the others out of the index.
fn or_none_if_damaged<T>(read: Result<Vec<T>>) -> Result<Vec<T>> {
    match read {
        Err(error @ StoreError::Broken(_)) => {
            tracing::warn!(%error, "damaged games are left out of the explorer");
            Ok(Vec::new())
        }
        read => read,
    }
}
