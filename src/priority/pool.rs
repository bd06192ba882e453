//! Threads for work that would block the async ones.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

use super::{Priority, PriorityQueue};
use crate::blocking::assert_no_write_transaction;

/// Enough for a search in an unoptimised build. Only the pages that are touched take memory.
const STACK_BYTES: usize = 16 << 20;

type Work = Box<dyn FnOnce() + Send>;

/// Lets everything else on the machine go before this thread and those that it starts.
pub(crate) fn lower_thread_priority() {
    let low = 20
        .try_into()
        .map_or(ThreadPriority::Min, ThreadPriority::Crossplatform);
    if let Err(error) = set_current_thread_priority(low) {
        tracing::debug!(%error, "a background thread keeps its normal priority");
    }
}

/// Dropping it ends its threads, once they have finished the work in hand.
pub(crate) struct ThreadPool(Arc<Shared>);

struct Shared {
    /// `None` once the pool is dropped.
    queue: Mutex<Option<PriorityQueue<Work>>>,
    changed: Condvar,
}

impl ThreadPool {
    pub(crate) fn new(name: &str, threads: usize) -> Self {
        Self::start(name, threads, || {})
    }

    /// One thread, which gives way to all others.
    pub(crate) fn in_background(name: &str) -> Self {
        Self::start(name, 1, lower_thread_priority)
    }

    fn start(name: &str, threads: usize, set_up: fn()) -> Self {
        let pool = Arc::new(Shared {
            queue: Mutex::new(Some(PriorityQueue::default())),
            changed: Condvar::new(),
        });
        for _ in 0..threads {
            let pool = Arc::clone(&pool);
            let serve = move || {
                set_up();
                while let Some(work) = pool.next() {
                    drop(catch_unwind(AssertUnwindSafe(work)));
                }
            };
            let thread = std::thread::Builder::new()
                .name(name.to_owned())
                .stack_size(STACK_BYTES);
            thread.spawn(serve).expect("the system can start a thread");
        }
        Self(pool)
    }

    /// Queues the work at once. It is skipped if the future is dropped before its turn, and gives
    /// nothing if it panics.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> impl Future<Output = Option<T>> {
        assert_no_write_transaction();
        let (answer, answered) = oneshot::channel();
        let work = Box::new(move || {
            if !answer.is_closed() {
                drop(answer.send(work()));
            }
        });
        if let Some(queue) = &mut *self.0.lock() {
            queue.push(priority, work, Instant::now());
        }
        self.0.changed.notify_one();
        async { answered.await.ok() }
    }
}

impl Drop for ThreadPool {
    fn drop(&mut self) {
        *self.0.lock() = None;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Option<PriorityQueue<Work>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<Work> {
        let mut queue = self.lock();
        loop {
            if let Some(work) = queue.as_mut()?.pop(Instant::now()) {
                return Some(work);
            }
            queue = (self.changed.wait(queue)).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_board_passes_waiting_work_and_unwanted_work_is_skipped() {
        let pool = ThreadPool::new("test", 1);
        let (release, held) = mpsc::channel();
        let (log, done) = mpsc::channel();
        let run = |priority, name| {
            let log = log.clone();
            pool.run(priority, move || log.send(name).unwrap())
        };
        let busy = pool.run(Priority::TimedBoard, move || held.recv().unwrap());
        let answer = run(Priority::Answer, "answer");
        let board = run(Priority::Board, "board");
        drop(run(Priority::Board, "unwanted"));
        release.send(()).unwrap();
        tokio::join!(busy, answer, board);
        assert_eq!(done.try_iter().collect::<Vec<_>>(), ["board", "answer"]);
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_work() {
        let pool = ThreadPool::in_background("test");
        assert_eq!(pool.run(Priority::Answer, || panic!()).await, None::<()>);
        assert_eq!(pool.run(Priority::Answer, || 1).await, Some(1));
    }
}
