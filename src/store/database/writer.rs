//! SQLite's one writer, with group commit.
//!
//! Transactions take turns on one connection, the most urgent first. Those that are already waiting
//! when a turn ends join the same SQLite transaction, each behind a savepoint of its own, so that one
//! sync of the disk serves them all. Nobody hears that their work is done before that sync, so a
//! group takes in nobody less urgent than those who need the sync.
//!
//! A second connection copies the log into the main file, so that no commit waits long for that.

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use crate::priority::{Priority, PriorityQueue};
use crate::store::{Result, StoreError};

/// A group takes in nobody new once its first member has waited this long.
const GROUP_WINDOW: Duration = Duration::from_millis(10);
/// A locked file fails the whole queue within seconds, so this ends only a wait for a stuck disk.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(15);
/// A commit's sync can wait behind a checkpoint's, which takes longer the more pages it scatters.
const GROUPS_A_CHECKPOINT: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) enum Durability {
    Synced,
    Unsynced,
}

type CommitAck = oneshot::Sender<Result<()>>;

#[derive(Clone)]
pub(in crate::store) struct Writer {
    queue: mpsc::UnboundedSender<Request>,
    closing: CancellationToken,
}

struct Request {
    priority: Priority,
    durability: Durability,
    lend: oneshot::Sender<Result<Turn>>,
}

/// The use of the connection. Dropping it undoes what was written in it.
pub(in crate::store) struct Turn {
    pub connection: OwnedMutexGuard<AnyConnection>,
    keep: oneshot::Sender<CommitAck>,
}

fn closed<E>(_: E) -> StoreError {
    StoreError::unavailable("it has been closed")
}

impl Turn {
    pub(in crate::store) async fn commit(self) -> Result<()> {
        drop(self.connection);
        let (ack, committed) = oneshot::channel();
        self.keep.send(ack).map_err(closed)?;
        committed.await.map_err(closed)?
    }
}

impl Writer {
    /// `file` is the main file, open for writing. Closing it would drop SQLite's locks, so it is
    /// kept until the connections are closed.
    pub(in crate::store) fn start(
        connection: AnyConnection,
        checkpointer: AnyConnection,
        file: File,
    ) -> Self {
        let (queue, requests) = mpsc::unbounded_channel();
        let closing = CancellationToken::new();
        let task = GroupCommit {
            connection: Arc::new(Mutex::new(connection)),
            requests,
            waiting: PriorityQueue::default(),
            durability: None,
        };
        tokio::spawn(task.run(checkpointer, file.into(), closing.clone()));
        Self { queue, closing }
    }

    pub(in crate::store) async fn turn(
        &self,
        priority: Priority,
        durability: Durability,
    ) -> Result<Turn> {
        let wait = async {
            let (lend, lent) = oneshot::channel();
            let request = Request {
                priority,
                durability,
                lend,
            };
            self.queue.send(request).map_err(closed)?;
            lent.await.map_err(closed)?
        };
        let turn = tokio::time::timeout(QUEUE_TIMEOUT, wait).await;
        turn.map_err(|_| StoreError::unavailable("earlier writes have not finished"))?
    }

    /// Finishes the group in hand, and closes the connection.
    pub(in crate::store) async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}

struct GroupCommit {
    connection: Arc<Mutex<AnyConnection>>,
    requests: mpsc::UnboundedReceiver<Request>,
    waiting: PriorityQueue<Request>,
    /// What the connection is set to, if that is known.
    durability: Option<Durability>,
}

impl GroupCommit {
    async fn run(
        mut self,
        mut checkpointer: AnyConnection,
        file: Arc<File>,
        closing: CancellationToken,
    ) {
        let log_is_long = Notify::new();
        let checkpoints = async {
            loop {
                log_is_long.notified().await;
                let checkpoint = sqlx::raw_sql("PRAGMA wal_checkpoint(PASSIVE)");
                if let Err(error) = checkpoint.execute(&mut checkpointer).await {
                    tracing::debug!(%error, "the log was not copied into the database");
                }
                // SQLite leaves out this sync whenever a commit has come in meanwhile. Under load the
                // copied pages would pile up for one long sync, which commits wait behind.
                let file = Arc::clone(&file);
                if let Ok(Err(error)) = spawn_blocking(move || file.sync_data()).await {
                    tracing::warn!(%error, "the database could not be synced");
                }
            }
        };
        tokio::select! {
            () = self.serve(&closing, &log_is_long) => {}
            () = checkpoints => {}
        }
        let _ = checkpointer.close().await;
        if let Some(connection) = Arc::into_inner(self.connection) {
            let _ = connection.into_inner().close().await;
        }
    }

    async fn serve(&mut self, closing: &CancellationToken, log_is_long: &Notify) {
        let mut groups = 0;
        while let Some(Some(first)) = closing.run_until_cancelled(self.next()).await {
            if let Err(error) = self.begin(first.durability).await {
                // Each of the others would wait for the same lock in turn.
                let others = std::iter::from_fn(|| self.next_waiting(Priority::LOWEST));
                for Request { lend, .. } in std::iter::once(first).chain(others) {
                    let _ = lend.send(Err(StoreError::unavailable(error.to_string())));
                }
                continue;
            }
            let mut acks = Vec::new();
            let outcome = self.serve_group(first, &mut acks).await;
            if outcome.is_err() {
                // Fails if SQLite has rolled back by itself, as it may when the disk is full.
                let _ = self.execute("ROLLBACK").await;
            }
            let outcome = outcome.map_err(|error| error.to_string());
            for ack in acks {
                let _ = ack.send(outcome.clone().map_err(StoreError::unavailable));
            }
            groups = (groups + 1) % GROUPS_A_CHECKPOINT;
            if groups == 0 {
                log_is_long.notify_one();
            }
        }
    }

    async fn next(&mut self) -> Option<Request> {
        match self.next_waiting(Priority::LOWEST) {
            None => self.requests.recv().await,
            waiting => waiting,
        }
    }

    /// The request whose turn it is, unless it is less urgent than `lowest`.
    fn next_waiting(&mut self, lowest: Priority) -> Option<Request> {
        let now = Instant::now();
        while let Ok(request) = self.requests.try_recv() {
            self.waiting.push(request.priority, request, now);
        }
        self.waiting.peek(now).filter(|&next| next <= lowest)?;
        self.waiting.pop(now)
    }

    /// A deferred transaction that reads first can fail to get the write lock at all, so this one
    /// is immediate.
    async fn begin(&mut self, durability: Durability) -> sqlx::Result<()> {
        if self.durability.take() == Some(durability) {
            self.execute("BEGIN IMMEDIATE").await?;
        } else {
            let switch = sqlx::raw_sql(match durability {
                Durability::Synced => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
                Durability::Unsynced => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
            });
            switch.execute(&mut *self.connection.lock().await).await?;
        }
        self.durability = Some(durability);
        Ok(())
    }

    async fn serve_group(&mut self, first: Request, kept: &mut Vec<CommitAck>) -> sqlx::Result<()> {
        let (opened, durability) = (Instant::now(), first.durability);
        let mut priority = first.priority;
        match self.lend(first).await {
            Some(ack) => kept.push(ack),
            None => return self.execute("ROLLBACK").await,
        }
        while durability == Durability::Synced
            && opened.elapsed() < GROUP_WINDOW
            && let Some(next) = self.next_waiting(priority)
        {
            // Every commit of a crowd wakes the scheduler. If its round ended the next group, each
            // of the crowd would need a sync of their own.
            if next.durability == Durability::Synced {
                priority = next.priority;
            }
            self.execute("SAVEPOINT turn").await?;
            match self.lend(next).await {
                Some(ack) => kept.push(ack),
                None => self.execute("ROLLBACK TO turn").await?,
            }
        }
        self.execute("COMMIT").await
    }

    /// Gives an acknowledgement to send, if the borrower wants its work kept.
    async fn lend(&self, request: Request) -> Option<CommitAck> {
        let connection = Arc::clone(&self.connection).lock_owned().await;
        let (keep, kept) = oneshot::channel();
        request.lend.send(Ok(Turn { connection, keep })).ok()?;
        kept.await.ok()
    }

    async fn execute(&self, statement: &'static str) -> sqlx::Result<()> {
        let mut connection = self.connection.lock().await;
        sqlx::query(statement).execute(&mut *connection).await?;
        Ok(())
    }
}
