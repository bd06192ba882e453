//! Keeping slow work, such as a search, a parse or a drawing, from holding up anybody else.
//!
//! It must run neither on an async thread nor while its task has a write transaction open. Debug
//! builds, and so all tests, panic at the second: see [`assert_no_write_transaction`].

use std::panic::resume_unwind;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::task;

/// Runs work on a thread that may block. Its panic is the caller's.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    assert_no_write_transaction();
    match task::spawn_blocking(work).await {
        Ok(done) => done,
        Err(error) if error.is_panic() => resume_unwind(error.into_panic()),
        // The runtime is shutting down, and is about to drop this task too.
        Err(_) => std::future::pending().await,
    }
}

/// The tasks that have a write transaction open. Only debug builds fill it.
fn writing_tasks() -> MutexGuard<'static, Vec<task::Id>> {
    static TASKS: Mutex<Vec<task::Id>> = Mutex::new(Vec::new());
    TASKS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watched_task() -> Option<task::Id> {
    task::try_id().filter(|_| cfg!(debug_assertions))
}

/// Whatever hands slow work to another thread calls this first.
pub(crate) fn assert_no_write_transaction() {
    let is_writing = watched_task().is_some_and(|task| writing_tasks().contains(&task));
    assert!(!is_writing, "slow work inside a write transaction");
}

/// Marks the current task as one that has a write transaction open, until it is dropped.
pub(crate) struct Writing(Option<task::Id>);

impl Writing {
    pub(crate) fn begin() -> Self {
        Self(watched_task().inspect(|&task| writing_tasks().push(task)))
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        if let Some(own) = self.0 {
            let mut tasks = writing_tasks();
            if let Some(index) = tasks.iter().position(|&task| task == own) {
                tasks.swap_remove(index);
            }
        }
    }
}
